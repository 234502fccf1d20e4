"""Draws the board of Bidding Dice, and says what its buttons do."""

from dataclasses import replace

import htpy as h

from knobel.bidding.board import words
from knobel.bidding.board.bid_track import bid_track
from knobel.bidding.board.calls import invitation
from knobel.bidding.board.lesson import ROUNDS_TAUGHT
from knobel.bidding.board.picking import is_hopeless
from knobel.bidding.board.reveal import reveal
from knobel.bidding.board.seat_sheet import seat_sheet as seat_sheet
from knobel.bidding.board.suggestions import suggestions_to_take
from knobel.bidding.board.tableau import tableau
from knobel.bidding.board.task_card import task_card
from knobel.bidding.board.teams import teams
from knobel.bidding.board.throwing import throwing
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.dice import Hand
from knobel.core.moves import DRAW_CARD, DRAW_THROW, AndThrow
from knobel.core.state import Due
from knobel.widgets.controls import Control, move_control
from knobel.widgets.language import _, ngettext
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene


def title(scene: Scene[State]) -> str:
    round_ = max(scene.state.round, 0) + 1
    rounds = ROUNDS_TAUGHT if scene.is_a_lesson and round_ <= ROUNDS_TAUGHT else scene.state.rules.rounds
    return _("Round {round} of {rounds}", round=round_, rounds=rounds)


def table(scene: Scene[State]) -> h.Node:
    state = scene.state
    draw = bid_track if state.task is None or state.due is Decision.BID else throwing
    odds = invitation(scene) if state.awaits_the_first_throw else reveal(scene)
    is_revealing = bool(odds and state.thrown) and state.attempts_left + 1 == state.lowest_bid
    looks = {"either-side": _picks_a_side(scene), "with-odds": bool(odds), "revealing": is_revealing}
    felt = h.div(class_=["bidding-table", _moment(state), looks])[
        teams(scene),
        suggestions_to_take(scene),
        tableau(scene),
        odds,
        task_card(scene),
        part("arena", h.div(".arena")[draw(scene)]),
    ]
    return part("bidding-table", felt)


def _picks_a_side(scene: Scene[State]) -> bool:
    """Says whether the two buttons are to join and to bet against, which then look like equals."""
    return scene.acting and scene.state.due is Decision.BID and scene.state.lowest_bid is not None


def _moment(state: State) -> str:
    if state.task is None or state.due is Decision.BID:
        return "auction"
    if state.due in (Due.THROW, Decision.KEEP):
        return "at-stake" if state.attempts_left == 1 else "attempting"
    return ("is-made" if state.made_it else "is-missed") + ("" if state.attempts_left else " at-the-last")


def controls(scene: Scene[State]) -> tuple[Control | None, Control | None]:
    state, seat = scene.state, scene.viewer
    if state.due is Due.CARD:
        return move_control(_("Next round"), seat, DRAW_CARD), None
    if state.due is Due.THROW:
        label = ngettext("Throw {n} die", "Throw {n} dice", state.to_throw[0]) if state.kept else _("Throw all six")
        return move_control(label, seat, DRAW_THROW), None
    if state.due is Decision.BID:
        return _bidding_controls(scene)
    return _keeping_controls(scene)


def _keeping_controls(scene: Scene[State]) -> tuple[Control, Control]:
    """Both buttons are always there, so that neither moves under the thumb as dice are picked."""
    kept, none = scene.state.dice.picked(scene.picked), _keeping(scene, DICE.empty)
    if not kept:
        return Control(_("Pick dice"), why_not=_("Tap the dice that you want to keep.")), none
    if len(kept) == DICE.size:
        return Control(_("Leave one to throw"), why_not=_("At least one die must be thrown again.")), none
    if is_hopeless(scene.state, kept):
        anyway = replace(_keeping(scene, kept), label=_("Keep anyway"))
        return Control(_("Pick other dice"), why_not=words.hopeless()), anyway
    return _keeping(scene, kept), none


def _keeping(scene: Scene[State], kept: Hand) -> Control:
    count = len(kept)
    if scene.throws_at_once:
        label = _("Keep {kept}, throw {rest}", kept=count, rest=DICE.size - count) if kept else _("Throw all six")
        return move_control(label, scene.viewer, AndThrow(Keep(kept)))
    label = ngettext("Keep {n} die", "Keep {n} dice", count) if kept else _("Keep none")
    return move_control(label, scene.viewer, Keep(kept))


def _bidding_controls(scene: Scene[State]) -> tuple[Control | None, Control | None]:
    """The lower bids are on the track."""
    state, seat = scene.state, scene.viewer
    if (lowest := state.lowest_bid) is None:
        return None, None
    against = move_control(words.move_name(state, DropOut()), seat, DropOut())
    if lowest not in state.allowed_bids:
        why_not = _("You cannot stand still. Tap a lower number, or bet against.")
        return Control(_("You are on {bid}", bid=lowest), why_not=why_not), against
    return move_control(words.move_name(state, Bid(lowest)), seat, Bid(lowest)), against
