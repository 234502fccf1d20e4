"""The team's attempts: the dice that were kept, those just thrown, and how it ended."""

import htpy as h

from knobel.bidding.board.bid_track import countdown
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.state import Due
from knobel.widgets.dice import die_button, lying_die, waiting_dice
from knobel.widgets.language import _, ngettext
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene


def throwing(scene: Scene[State]) -> h.Node:
    state = scene.state
    if state.due in (Due.CARD, Due.OVER):
        return [_verdict(state), _dice(scene)]
    return [
        countdown(state.lowest_bid or 0, state.attempts_left, state.still_in),
        scene.keys or part("tray", _dice(scene)),
    ]


def _verdict(state: State) -> h.Element:
    if not state.made_it:
        return h.p(".verdict.missed", id=f"verdict-{state.round}")[_("Missed!")]
    spare = state.attempts_left
    how = (
        ngettext("with {n} attempt to spare", "with {n} attempts to spare", spare)
        if spare
        else _("on the last attempt")
    )
    return h.p(".verdict.made", id=f"verdict-{state.round}")[_("Made it!"), " ", h.small[how]]


def _dice(scene: Scene[State]) -> h.Element:
    state, dice = scene.state, scene.state.dice
    useful = state.current_task.useful(dice) if state.made_it else frozenset()  # earlier, a tick would be a hint
    choosing = scene.acting and state.due is Decision.KEEP

    def spot(at: int, css: str) -> h.Element:
        face = dice.faces[at]
        is_watched = at in scene.picked and state.due is Decision.KEEP and not choosing  # picked on another phone
        return h.span(id=f"throw-{scene.throws}-{at}-{css}", class_=[css, {"picked": is_watched}])[
            die_button(at, DICE, 0, face, at in useful, at in scene.picked)
            if choosing
            else lying_die(DICE, 0, face, at in useful)
        ]

    kept = dice.positions(state.kept)
    waiting = waiting_dice(DICE, state.to_throw) if state.due is Due.THROW else []
    return h.div(".tray.six", role="group", aria_label=_("Dice"))[
        bool(kept) and h.div(".held")[(spot(at, "kept") for at in sorted(kept)), h.span(".label")[_("kept")]],
        h.div(".loose")[
            (spot(at, "tumble") for at in range(len(dice)) if at not in kept),
            (h.span(".shaken")[each] for each in waiting),
        ],
    ]
