"""Draws the board of Bean Dice, and says what its buttons do."""

from dataclasses import replace

import htpy as h

from knobel.beans.board import words
from knobel.beans.board.card_view import card_sheet, open_card
from knobel.beans.board.dice_view import stage
from knobel.beans.board.moments import is_tense, since_the_throw
from knobel.beans.board.picking import gives_up_the_order
from knobel.beans.board.seat_view import ShownSeat, seat_tile
from knobel.beans.board.spotting import sight_of
from knobel.beans.rules.moves import Harvest, Place, Wait
from knobel.beans.rules.state import Decision, State
from knobel.core.dice import Hand
from knobel.core.events import LeadChanged, ahead
from knobel.core.moves import DRAW_THROW, AndThrow
from knobel.core.seats import clockwise
from knobel.core.state import Due
from knobel.widgets.controls import Control, move_control
from knobel.widgets.language import _, ngettext
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene


def title(scene: Scene[State]) -> str:
    scene = sight_of(scene).scene
    state, leaders = scene.state, ahead(scene.state.scores)
    if state.over:
        return _("Game over")
    if state.is_in_the_last_harvest:
        return _("Last harvest!")
    if near := state.about_to_win:
        return words.about_to_win([scene.names[seat] for seat in near])
    if len(leaders) == 1 and any(isinstance(event, LeadChanged) for event in since_the_throw(scene.past)):
        return _("{name} takes the lead!", name=scene.names[leaders[0]])
    target = words.score(state.rules.target)
    return _("Race to {taler}", taler=target) if state.edition.has_last_harvest else _("First to {taler}", taler=target)


def table(scene: Scene[State]) -> h.Node:
    """No seat ever moves. Only the open card changes hands, where several people share the screen."""
    sight = sight_of(scene)
    scene, is_alone = sight.scene, scene.here == {scene.viewer} and not scene.is_for_the_room
    seats = clockwise(scene.viewer, scene.state.seats)[1:] if is_alone else range(scene.state.seats)
    layout = f"rivals-{len(seats)}" if is_alone else f"all-seats seats-{len(seats)}"
    looks = {"tense": is_tense(scene.state, scene.past), "with-keys": scene.keys is not None}
    farms = h.div(class_=["farms", layout, looks])[
        h.ul(".rivals", aria_label=_("Players"))[(seat_tile(ShownSeat.at(sight, seat)) for seat in seats)],
        not scene.is_for_the_room and open_card(sight, is_their_seat=is_alone),
        scene.keys or part("stage", h.div(".stage")[stage(scene)]),
    ]
    return part("farms", farms)


def seat_sheet(scene: Scene[State], seat: int) -> h.Node:
    return card_sheet(sight_of(scene), seat)


def controls(scene: Scene[State]) -> tuple[Control | None, Control | None]:
    state, seat = scene.state, scene.viewer
    if state.due is Due.THROW:
        return move_control(ngettext("Throw {n} die", "Throw {n} dice", sum(state.to_throw)), seat, DRAW_THROW), None
    if state.due is Decision.ANSWER:
        harvest = _("Harvest {taler}", taler=words.score(state.farms[seat].pays))
        # The roller's thumb is on the main button, so another's harvest is on their seat alone.
        interrupts = seat != state.roller and state.roller in scene.here
        main = None if interrupts else move_control(harvest, seat, Harvest(seat))
        return main, move_control(_("Wait"), seat, Wait(seat))
    dice = state.thrown.picked(scene.picked)
    if state.needs_the_second_try:
        # It is never the main button, where the second half of a double tap on “Throw” would land.
        pointer = Control(_("Tap “2nd try”"), why_not=_("The second try lies beside the dice."))
        return pointer, replace(
            _plant(scene, dice or state.thrown), label=_("Plant anyway") if dice else _("Plant all")
        )
    if not dice:
        why_not = _("At least one die must go on the field.")
        if state.tries_left:
            why_not = _("Plant at least one die, or take your second try.")
        main = Control(_("Tap a die first"), why_not=why_not)
        return main, _plant(scene, state.thrown)
    if gives_up_the_order(scene):
        anyway = replace(_plant(scene, dice), label=_("Plant anyway"))
        return Control(_("Pick other dice"), why_not=_("This puts your order out of reach")), anyway
    return _plant(scene, dice), None if dice == state.thrown else _plant(scene, state.thrown)


def _plant(scene: Scene[State], dice: Hand) -> Control:
    count, left = len(dice), len(scene.state.thrown) - len(dice)
    if not left:
        return move_control(_("Plant all"), scene.viewer, Place(dice))
    if scene.throws_at_once:
        label = _("Plant {count}, throw {left}", count=count, left=left)
        return move_control(label, scene.viewer, AndThrow(Place(dice)))
    return move_control(_("Plant {count}", count=count), scene.viewer, Place(dice))
