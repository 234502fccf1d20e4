"""A table as the people at this device see it: whose side is shown, what is picked, what they have been told."""

from typing import Any

from knobel.coach.review import Decision, judge
from knobel.coach.words import cost
from knobel.core.contract import Hint
from knobel.core.moves import split_move, write_move
from knobel.screens.address import link
from knobel.screens.card_entry import CardEntry
from knobel.screens.log import Log
from knobel.screens.reviewing import Reviewing
from knobel.screens.screen import Visit
from knobel.table.table import CHANCE, Table
from knobel.widgets.controls import Control
from knobel.widgets.language import _, estimate, listed, ngettext
from knobel.widgets.scene import Scene


class Play:
    def __init__(self, visit: Visit, game_id: str, table: Table) -> None:
        self.visit = visit
        self.id = game_id
        self.address = link("game", id=game_id)
        self.paused = False
        self.viewer = (table.setup.humans or (0,))[0]
        self.log = Log(table)
        self.card_entry = CardEntry(table.game)
        self._last_said: tuple[str, str] = ("", "")
        self.follow(table)

    def follow(self, table: Table) -> None:
        self.table = self.log.table = table
        self.settle()

    def settle(self) -> None:
        """Start afresh at the table's present position."""
        state = self.table.state
        human = self.table.human_at(state)
        self.acting = human is not None
        self.is_asked = self.acting and self.table.foregone_move() is None
        if human is not None:
            self.viewer = human
        elif state.actors and not self.table.setup.humans:
            self.viewer = state.actors[0]
        self.picked = self.table.game.view.first_picks(state) if self.acting else frozenset()
        self.chances: dict[str, float | None] = {}
        self.best: Hint | None = None
        self.objection: Decision | None = None
        self.entered = self.table.game.rules.DICE.empty
        self.card_entry.clear()
        # The end of a round stays on the board until someone asks for the next.
        self.enters_card = state.due == "card" and self.table.is_entered(state) and not self.acting

    @property
    def enters_throw(self) -> bool:
        return self.table.state.due == "roll" and self.table.is_entered(self.table.state)

    def undo_step(self) -> int | None:
        step = self.table.last_decision()
        return self.table.last_entry() if step is None else step

    def undo_control(self) -> Control:
        if self.undo_step() is None:
            return Control(
                _("Undo"), why_not=_("Only your own choice can be undone, and not once a throw or a card has followed.")
            )
        return Control(_("Undo"), "undo")

    def offer_for_correction(self, move: str) -> None:
        """Put an entered throw or card back into the keys."""
        verb, rest = split_move(move)
        if verb == "roll":
            self.entered = self.table.game.rules.DICE.read(rest)
        elif verb == "card":
            self.enters_card, self.card_entry.text = True, rest

    def sheet(self, name: str, **facts: object) -> str:
        return link("game", id=self.id, sheet=name, **facts)

    @property
    def shows_hints(self) -> bool:
        return self.is_asked and self.table.state.to_move is not None and self.visit.settings["hints"] != "off"

    @property
    def shows_best(self) -> bool:
        return self.shows_hints and self.visit.settings["hints"] == "best"

    @property
    def lacks_hints(self) -> bool:
        return self.visit.odds_ready and (
            (self.shows_hints and not self.chances) or (self.shows_best and not self.best)
        )

    def work_out_hints(self) -> None:
        """The odds follow the board by one paint, and the best move by two, so that a tap waits for neither."""
        if self.chances:
            self.best = self.table.game.hints(self.table.state)[0]
        else:
            self.chances = self.table.game.odds.chances(self.table.state)

    def may_tap(self, move: str) -> bool:
        """Whether this move is a human's to make."""
        state = self.table.state
        if move in CHANCE:
            return self.acting and move == state.due
        if split_move(move)[0] in CHANCE:
            return self.table.is_entered(state)
        if move in state.anytime_moves():
            return state.mover(move) in self.table.setup.humans
        return self.acting and state.to_move is not None

    def tutor_objects(self, move: str) -> bool:
        if self.visit.settings["tutor"] == "on" and self.visit.odds_ready:
            decision = judge(self.table.game, self.table.state, move, self.viewer)
            self.objection = decision if decision and decision.is_costly else None
        return self.objection is not None

    def unfinished_review(self) -> Reviewing | None:
        """A finished game is reviewed unasked, so that the list of games can show how its people are doing."""
        setup = self.table.setup
        if not (self.table.state.over and setup.humans and self.visit.odds_ready) or "losses" in setup.notes:
            return None
        return Reviewing.of(self.table)

    def scene(self) -> Scene[Any]:
        table = self.table
        chances = self.chances if self.shows_hints else {}
        return Scene(
            table.state,
            table.setup.names,
            self.viewer,
            self.sheet,
            table.step,
            table.throws,
            self.acting,
            table.setup.humans,
            self.picked,
            chances,
        )

    def controls(self) -> tuple[Control, Control | None]:
        if self.objection:
            return Control(_("Choose again"), "reconsider"), Control(
                _("Play it anyway"), "insist", self.objection.chosen.move
            )
        if self.enters_throw:
            return self._entry_control(), Control(_("Let Knobel throw"), move="roll")
        if self.acting:
            return self.table.game.view.controls(self.scene())
        return Control(_("Go on") if self.paused else _("Pause"), "pause"), None

    def _entry_control(self) -> Control:
        if missing := sum(self.table.state.to_throw) - len(self.entered):
            label = ngettext("Tap {n} more die", "Tap {n} more dice", missing)
            return Control(label, why_not=_("Tap the face of each die that you threw."))
        return Control(_("Take this throw"), move=write_move("roll", self.entered))

    def prompt(self) -> str:
        state, words, names = self.table.state, self.table.game.words, self.table.setup.names
        if state.over:
            winners = [names[seat] for seat in state.winners]
            return ngettext("{names} wins!", "{names} share the win!", len(winners), names=listed(winners))
        if self.objection:
            return cost(self.table.game, state, self.objection)
        if self.enters_card:
            return words.card_wanted(state, names)
        if self.enters_throw:
            return _("{name}, throw and tap the dice in.", name=names[self.viewer])
        if self.acting:
            return words.prompt(state, names[self.viewer])
        return _("The game is paused.") if self.paused else words.status(state, names)

    def odds_of_the_pick(self) -> str:
        if not self.shows_hints:
            return ""
        if not self.chances:
            return "…" if self.visit.odds_ready else _("The odds are still loading…")
        move = self.controls()[0].move
        if move not in self.chances:
            return _("Pick dice to see their odds.")
        return (
            "" if (chance := self.chances[move]) is None else self.table.game.words.odds(self.table.state, move, chance)
        )

    def best_move(self) -> str:
        if not (self.best and self.shows_best):
            return ""
        move = self.table.game.words.move_name(self.table.state, self.best.move)
        return _("Best: {move} (wins about {chance})", move=move, chance=estimate(self.best.win))

    def news(self) -> tuple[list[str], str]:
        """What a screen reader has not heard yet, and the sound that goes with it."""
        told, cue = self.log.take_news()
        prompt = (
            self.prompt()
            if self.acting or self.paused or self.objection or self.enters_card or self.table.state.over
            else ""
        )
        advice = f"{self.odds_of_the_pick()} {self.best_move()}".strip() if self.chances and not self.objection else ""
        now = (prompt, advice)
        fresh = [text for text, before in zip(now, self._last_said, strict=True) if text and (told or text != before)]
        self._last_said = now
        return [*told, *fresh], cue
