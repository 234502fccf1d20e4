"""Draws the bean field, and the dice that were just thrown."""

from dataclasses import replace

import htpy as h
from markupsafe import Markup

from knobel.beans.board.last_harvest import ending_of
from knobel.beans.board.moments import gains_of, is_on_the_second_try
from knobel.beans.board.picking import gives_up_the_order
from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.moves import Repeat
from knobel.beans.rules.state import Decision, State
from knobel.core.dice import DiceSet, Hand
from knobel.core.moves import AndThrow
from knobel.widgets.controls import icon, move_control, wired
from knobel.widgets.dice import die_button, lying_die, waiting_dice
from knobel.widgets.language import _, per_language_briefly, percent
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar
from knobel.widgets.scene import Picked, Scene


def stage(scene: Scene[State]) -> h.Node:
    state = scene.state
    on_field, among_thrown = _counting_dice(scene)
    last_roller = (state.roller - 1) % state.seats
    if state.last_field and state.is_before_a_turn and (not scene.acting or scene.open_questions):
        field = _last_field(scene, scene.players[last_roller])
    else:
        caption = _caption(scene)
        field = _field(state.dice_set, state.field, on_field, scene.players[state.roller], scene.sheet("dice"), caption)
    return [field, _thrown(scene, among_thrown)]


def _caption(scene: Scene[State]) -> str:
    if gives_up_the_order(scene):
        return _("This puts your order out of reach")
    if scene.state.tries_used and is_on_the_second_try(scene.past):
        return _("Second try: {name}", name=scene.names[scene.state.roller])
    return ""


def _counting_dice(scene: Scene[State]) -> tuple[Picked, Picked]:
    """Returns the planted and the thrown dice that get a tick. To see which dice fit is the roller's own job."""
    state, none = scene.state, frozenset[int]()
    farm = state.farms[scene.viewer]
    if state.cover_fits(scene.viewer):
        return useful_dice(farm.cover[0], state.dice_set.empty if state.thrown else state.field, state.thrown)
    if scene.viewer != state.roller or not farm.cover or state.over or state.checkers or state.order_is_out_of_reach:
        return none, none
    return useful_dice(farm.next_order, state.field, state.dice_set.empty)


def _last_field(scene: Scene[State], owner: Player) -> Markup:
    """Draws how the last turn ended, for onlookers and for as long as its owner could still harvest on it."""
    served = frozenset(at for order in gains_of(owner.seat, scene.past).met for at in order.counting)
    caption = _("Bean field of {name}", name=owner.name)
    return _field(scene.state.dice_set, scene.state.last_field, served, owner, scene.sheet("dice"), caption)


@per_language_briefly
def _field(dice: DiceSet, field: Hand, counting: Picked, roller: Player, address: str, caption: str) -> Markup:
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
            h.span(".whose")[caption] if caption else h.span(".unseen")[_("Bean field of {name}", name=roller.name)],
            h.span(aria_hidden="true")[avatar(replace(roller, mood=""))],
            h.span(".plots")[plots, [h.span(".plot")] * (dice.size - len(field))],
            icon("info"),
            h.span(".unseen")[_("Faces")],
        ],
    )


def _thrown(scene: Scene[State], counting: Picked) -> h.Node:
    state, dice = scene.state, scene.state.dice_set
    if ending := ending_of(scene):
        return part("tray", h.div(".tray.one-row")[h.p(".last-harvest", id="last-harvest")[ending.in_words]])
    choosing = scene.acting and state.due is Decision.PLACE
    spots = []
    for at, (kind, face) in enumerate(state.thrown):
        counts, picked = at in counting, at in scene.picked
        drawn = die_button(at, dice, kind, face, counts, picked) if choosing else lying_die(dice, kind, face, counts)
        is_watched = picked and state.due is Decision.PLACE and not choosing  # picked on another phone
        spots.append(h.span(id=f"throw-{scene.throws}-{at}", class_=["tumble", {"picked": is_watched}])[drawn])
    waiting = [] if state.thrown or state.over else waiting_dice(dice, state.to_throw)
    tray = h.div(".tray.one-row", role="group", aria_label=_("Dice"))[
        spots, (h.span(".spot")[each] for each in waiting), _second_try(scene, choosing)
    ]
    return part("tray", tray)


def _second_try(scene: Scene[State], choosing: bool) -> h.Node:
    """Draws the second try by the dice. Once used it is struck out, so that no die moves into its place."""
    state = scene.state
    if not (state.dice_set.second_tries and state.thrown):
        return None
    if not state.tries_left:
        return h.span(".second-try.used")[icon("again"), h.s[_("2nd try")], h.span(".unseen")[_("used up")]]
    chance = scene.chances.get(Repeat())
    face = h.span(".sign")[icon("again"), chance is not None and percent(chance)], h.span[_("2nd try")]
    if not choosing:
        return h.span(".second-try")[face]
    control = move_control("", scene.viewer, AndThrow(Repeat()) if scene.throws_at_once else Repeat())
    return part("second-try", wired(control, "second-try", "second-try")[face])
