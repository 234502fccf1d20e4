"""Plays whole games through the page's Python as people do, and counts their taps and how long they wait."""

from dataclasses import dataclass, field
from statistics import mean

from knobel.core.moves import move_in, read_submission
from tests.playing import record_json
from tests.screens.page import Page

# What people are taken to need. docs/performance.md explains them.
SECONDS_A_TAP = 1.5
SECONDS_A_DECISION = 6


@dataclass
class Effort:
    taps: int = 0
    idle_taps: int = 0  # those that decide nothing: a throw, the next round, a forced move or a “wait”
    waits: list[float] = field(default_factory=list)  # in seconds, between one question and the next
    decisions: int = 0

    @property
    def seconds(self):
        return self.taps * SECONDS_A_TAP + self.decisions * SECONDS_A_DECISION + sum(self.waits)


def control_for(controls, state, wanted):
    """The button that makes that move; None is a throw or a card."""
    for name, control in controls.items():
        verb, *rest = control.get("data-action", "-").split(" ", 2)
        if verb == "submit" and move_in(read_submission(rest[1], state.read_move)) == wanted:
            return name
    return None


def make_a_move(page, table, level, spent):
    """People decide as that bot does, and tap no more than they must."""
    state, game = table.state, table.game
    while True:
        wanted = None if state.to_move is None else game.strategy.choose(level, state)
        if wanted in table.wishes and (passing := state.passing_answer()):
            wanted = passing  # they have tapped already, and it is made when play goes on
        if wanted is None or wanted != state.passing_answer() or control_for(page.controls, state, wanted):
            break
        state = state.after(wanted)  # it needs no tap
    picks = wanted and game.picking.picks_for(state, wanted)
    while not (button := control_for(controls := page.controls, state, wanted)):
        pressed = {
            int(control["data-action"].split()[1]): (name, control.get("aria-pressed") == "true")
            for name, control in controls.items()
            if control.get("data-action", "").startswith("pick ")
        }
        wrong = [number for number, (_name, is_picked) in pressed.items() if is_picked != (number in picks)]
        page.tap(pressed[max(wrong, key=lambda number: number in picks)][0])
        spent.taps += 1
    page.tap(button)
    spent.taps += 1
    is_idle = wanted is None or len(state.choices()) == 1 or wanted.VERB == "wait"
    spent.idle_taps += is_idle
    spent.decisions += not is_idle


def effort(game, bots, seed, level="steady", **setup):
    settings = {"format": 1, "hints": "off"}
    page = Page({"game:g": record_json(game, bots=bots, seed=seed, **setup), "settings": settings}, "#game?id=g")
    spent = Effort()
    while True:
        waited = 0
        while page.reply["next"] is not None and not page.reply["view"]["game"]["over"]:
            waited += page.reply["next"]
            page.do("proceed")
        spent.waits.append(waited / 1000)
        if page.reply["view"]["game"]["over"]:
            return spent
        make_a_move(page, page.app._screen.play.source.table, level, spent)


def mean_seconds(game, units, people, bots, seeds):
    """Returns how long a game of that length takes at one screen, if all decide as `steady` does."""
    seats, rules = [None] * people + ["steady"] * bots, game.lengths.with_units({}, units)
    return mean(effort(game.key, seats, seed, rules=rules).seconds for seed in seeds)
