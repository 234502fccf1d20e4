"""Draws what team-mates suggest: their faces at the dice, and the buttons with which the thrower takes their pick."""

import htpy as h

from knobel.bidding.rules.state import DICE, State
from knobel.widgets.actions import Suggest, TakeSuggestion
from knobel.widgets.controls import Control, wired
from knobel.widgets.dice import die, die_name, hand_picture, sprite
from knobel.widgets.language import _, listed
from knobel.widgets.players import Player
from knobel.widgets.scene import Picked, Scene


def die_to_suggest(scene: Scene[State], seat: int, at: int) -> h.Element:
    face = scene.state.dice.faces[at]
    return h.button(
        ".spot.suggesting",
        id=f"suggest-{at}",
        type="button",
        data_action=str(Suggest(seat, at)),
        aria_pressed=str(at in scene.suggestions.get(seat, ())).lower(),
        aria_label=_("Suggest: {die}", die=die_name(DICE, 0, face)),
    )[die(DICE.kinds[0].name, face)]


def faces_at(scene: Scene[State], at: int) -> h.Node:
    if not (players := [scene.players[seat] for seat, picked in scene.suggestions.items() if at in picked]):
        return None
    label = _("Suggested by {names}", names=listed([player.name for player in players]))
    return h.span(".suggested", id=f"suggested-{at}", role="img", aria_label=label)[map(_face, players)]


def suggestions_to_take(scene: Scene[State]) -> h.Node:
    """Those who suggest the same dice share a button."""
    if not (scene.acting and scene.suggestions):
        return None
    backers: dict[Picked, list[Player]] = {}
    for seat, picked in scene.suggestions.items():
        backers.setdefault(picked, []).append(scene.players[seat])
    return h.div(".suggestions")[(_button(scene, picked, players) for picked, players in backers.items())]


def _button(scene: Scene[State], picked: Picked, players: list[Player]) -> h.Element:
    seat, names = players[0].seat, listed([player.name for player in players])
    return wired(Control("", TakeSuggestion(seat)), f"take-suggestion-{seat}", "button")[
        h.span(".unseen")[_("Suggested by {names}", names=names)],
        h.span(".backers")[map(_face, players)],
        h.span(".verb")[_("Pick these") if picked else _("Keep none")],
        bool(picked) and hand_picture(DICE, scene.state.dice.picked(picked)),
    ]


def _face(player: Player) -> h.Element:
    return h.span(class_=["backer", f"seat-{player.seat}"])[sprite("face", f"avatar-{player.face}")]
