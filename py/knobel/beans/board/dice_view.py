"""The bean field, and the dice that were just thrown."""

import htpy as h
from markupsafe import Markup

from knobel.beans.board.moments import gains_of
from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.moves import Wait
from knobel.beans.rules.state import Decision, State
from knobel.core.dice import DiceSet, Hand
from knobel.core.moves import Stand
from knobel.widgets.controls import button, icon, move_control
from knobel.widgets.dice import die_button, lying_die, waiting_dice
from knobel.widgets.language import _, per_language
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar
from knobel.widgets.scene import Picked, Scene


def counting_dice(scene: Scene[State]) -> tuple[Picked, Picked]:
    """The placed and the thrown dice that count for the viewer's next order, or for the one that a harvest opens."""
    state = scene.state
    farm = state.farms[scene.viewer]
    if not farm.cover or state.over:
        return frozenset(), frozenset()
    asked = state.due is Decision.ANSWER and state.to_move == scene.viewer
    order = farm.cover[0] if asked else farm.next_order
    rolls = scene.viewer == state.roller
    # Only the roller can build on the dice. For anyone else they meet the order as they lie, or not at all.
    can_be_met = not state.order_is_out_of_reach if rolls and not asked else order.met_by(state.checked_dice)
    if not can_be_met:
        return frozenset(), frozenset()
    return useful_dice(order, state.field if rolls else state.dice_set.empty, state.thrown)


def stage(scene: Scene[State]) -> h.Node:
    state = scene.state
    on_field, among_thrown = counting_dice(scene)
    field = _field(state.dice_set, state.field, on_field, scene.players[state.roller], scene.sheet("dice"))
    if state.last_field and not (state.field or state.thrown or scene.acting):
        field = _last_field(scene)
    if not (scene.acting and state.due is Decision.ANSWER):
        return [field, _thrown(scene, among_thrown)]
    wait = Wait(scene.viewer)
    standing = move_control(_("Don't ask again until my card changes"), scene.viewer, Stand(wait))
    return [
        _thrown(scene, among_thrown) if state.thrown else field,
        state.answer_stands(wait, state) and button(standing, "standing"),
    ]


def _last_field(scene: Scene[State]) -> Markup:
    """Onlookers see how the last turn ended, under its owner's name. Whoever is to throw sees their own field."""
    owner = scene.players[scene.state.roller - 1]
    served = frozenset(at for order in gains_of(owner.seat, scene.past).met for at in order.counting)
    return _field(scene.state.dice_set, scene.state.last_field, served, owner, scene.sheet("dice"), "whose")


@per_language
def _field(
    dice: DiceSet, field: Hand, counting: Picked, roller: Player, address: str, caption_class: str = "unseen"
) -> Markup:
    seen: list[tuple[int, str]] = []
    plots = []
    for at, (kind, face) in enumerate(field):
        seen.append((kind, face))
        # The id stays with the die, so that only a newly placed one slides in.
        plot = h.span(".slide", id=f"plot-{kind}-{face}-{seen.count((kind, face))}")
        plots.append(plot[lying_die(dice, kind, face, at in counting)])
    return part(
        "field",
        h.a(".field", id="field", href=address)[
            h.span(class_=caption_class)[_("Bean field of {name}", name=roller.name)],
            h.span(aria_hidden="true")[avatar(roller)],
            h.span(".plots")[plots, [h.span(".plot")] * (dice.size - len(field))],
            icon("info"),
            h.span(".unseen")[_("Faces")],
        ],
    )


def _thrown(scene: Scene[State], counting: Picked) -> h.Node:
    state, dice = scene.state, scene.state.dice_set
    choosing = scene.acting and state.due is Decision.PLACE
    spots = []
    for at, (kind, face) in enumerate(state.thrown):
        counts, picked = at in counting, at in scene.picked
        drawn = die_button(at, dice, kind, face, counts, picked) if choosing else lying_die(dice, kind, face, counts)
        spots.append(h.span(".tumble", id=f"throw-{scene.throws}-{at}")[drawn])
    waiting = [] if state.thrown or state.over else waiting_dice(dice, state.to_throw)
    tray = h.div(".tray.one-row", role="group", aria_label=_("Dice"))[
        spots, (h.span(".spot")[each] for each in waiting)
    ]
    return part("tray", tray)
