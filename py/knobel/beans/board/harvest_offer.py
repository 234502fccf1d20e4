"""Offers the harvest on its owner's seat."""

from dataclasses import dataclass, replace

import htpy as h
from markupsafe import Markup

from knobel.beans.board import words
from knobel.beans.board.spotting import Sight
from knobel.beans.rules.moves import Harvest
from knobel.widgets.controls import Control, move_control, wired
from knobel.widgets.language import _, per_language


@dataclass(frozen=True)
class Offer:
    taler: int
    control: Control | None = None
    matters_now: bool = False  # its owner is asked, or will have waited once play goes on
    is_waiting: bool = False


def offer_to(sight: Sight, seat: int) -> Offer | None:
    scene, harvest = sight.scene, Harvest(seat)
    state, farm = scene.state, scene.state.farms[seat]
    if not farm.is_ripe or state.over:
        return None
    if harvest in scene.wished:
        return Offer(farm.pays, is_waiting=True)
    is_asked = harvest in state.choices()
    comes_too_late = state.target_is_reached and not is_asked
    if harvest not in scene.wishes_offered or comes_too_late:
        return Offer(farm.pays)
    control = move_control(_("Harvest {taler}", taler=words.score(farm.pays)), seat, harvest)
    if sight.hides(seat):  # the card is worth more than it shows, and its owner must know that first
        return Offer(farm.pays, Control(control.label, sight.find(seat)))
    is_choosing = seat == state.to_move
    is_made_at_once = harvest in state.out_of_turn() and (is_choosing or not scene.open_questions)
    if not (is_asked or is_made_at_once or scene.open_questions == {seat}):
        control = replace(control, move=None)
    return Offer(farm.pays, control, matters_now=is_asked or seat in scene.open_questions)


@per_language
def harvest_button(offer: Offer | None, element_id: str) -> Markup | None:
    if offer is None:
        return None
    taler = words.score(offer.taler)
    if offer.is_waiting:
        promise = _("Harvests {taler} next, if the game goes on", taler=taler)
        short = h.span(aria_hidden="true")[_("Harvest is waiting")]
        return Markup(h.span(".harvest.waiting", id=element_id)[short, h.span(".unseen")[promise]])
    if offer.control is None:
        return Markup(h.span(".harvest.worth")[_("Worth {taler}", taler=taler)])
    css = "harvest button gold now" if offer.matters_now else "harvest button"
    return Markup(wired(offer.control, element_id, css)[_("Harvest"), " ", h.small[taler]])
