"""Draws the team's attempts: the dice that were kept, those just thrown, and how it ended."""

import htpy as h

from knobel.bidding.board import words
from knobel.bidding.board.bid_track import countdown, forced_notice
from knobel.bidding.board.picking import is_hopeless
from knobel.bidding.board.reveal import meter
from knobel.bidding.board.suggestions import die_to_suggest, faces_at
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.state import Due
from knobel.widgets.dice import die_button, lying_die, waiting_dice
from knobel.widgets.language import _, ngettext, percent
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene

_SURPRISE = 0.3


def throwing(scene: Scene[State]) -> h.Node:
    state = scene.state
    if state.due in (Due.CARD, Due.OVER):
        return [_verdict(state), _last_odds(scene), _dice(scene)]
    if (
        scene.acting
        and state.due is Decision.KEEP
        and len(scene.picked) < DICE.size
        and is_hopeless(state, state.dice.picked(scene.picked))
    ):
        above: h.Node = h.p(".warning", id="warning", role="alert")[words.hopeless()]
    else:
        above = countdown(state.lowest_bid or 0, state.attempts_left, state.still_in)
    return [
        state.awaits_the_first_throw and forced_notice(scene),
        above,
        meter(scene),
        scene.keys or part("tray", _dice(scene)),
    ]


def _last_odds(scene: Scene[State]) -> h.Node:
    """They are told only if the outcome was a surprise. With a single throw, the reveal has said it all."""
    state, figures = scene.state, scene.hindsight.figures if scene.hindsight else {}
    if not figures or state.attempts_left + 1 == state.lowest_bid:
        return None
    before = figures["before"]
    if (before if state.made_it else 1 - before) > _SURPRISE:
        return None
    return h.p(".caption.upset", id="upset")[_("A throw ago, the chance was {chance}!", chance=percent(before))]


def _verdict(state: State) -> h.Element:
    if not state.made_it:
        return h.p(".verdict.missed", id=f"verdict-{state.round}")[_("Missed!")]
    spare = state.attempts_left
    at_the_end = _("in a single throw") if state.lowest_bid == 1 else _("on the last throw")
    how = ngettext("with {n} throw to spare", "with {n} throws to spare", spare) if spare else at_the_end
    return h.p(".verdict.made", id=f"verdict-{state.round}")[_("Made it!"), " ", h.small[how]]


def _dice(scene: Scene[State]) -> h.Element:
    state, dice = scene.state, scene.state.dice
    useful = state.current_task.useful(dice) if state.made_it else frozenset()  # earlier, a tick would be a hint
    choosing = scene.acting and state.due is Decision.KEEP

    def drawn(at: int) -> h.Node:
        if choosing:
            return die_button(at, DICE, 0, dice.faces[at], at in useful, at in scene.picked)
        if scene.suggester is not None:
            return die_to_suggest(scene, scene.suggester, at)
        return lying_die(DICE, 0, dice.faces[at], at in useful)

    def spot(at: int, css: str) -> h.Element:
        is_watched = at in scene.picked and state.due is Decision.KEEP and not choosing  # picked on another phone
        return h.span(id=f"throw-{scene.throws}-{at}-{css}", class_=[css, {"picked": is_watched}])[
            drawn(at), faces_at(scene, at)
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
