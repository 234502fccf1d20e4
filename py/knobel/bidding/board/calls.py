"""Takes the calls: between the last bid and the first throw, anyone may say how likely the team is to make it."""

from collections.abc import Sequence

import htpy as h

from knobel.bidding.rules.events import Kept, TaskTurnedUp
from knobel.bidding.rules.state import State
from knobel.core.events import Thrown
from knobel.widgets.actions import MakeGuess
from knobel.widgets.call_slider import SURE, call_in_words, call_slider
from knobel.widgets.controls import Control, button, icon
from knobel.widgets.dice import sprite
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext
from knobel.widgets.scene import Scene

CALL = "call"


def accepts(states: Sequence[State], step: int, seat: int, kind: str, value: int) -> bool:
    return kind == CALL and 0 <= value <= SURE and step == len(states) - 1 and states[-1].awaits_the_first_throw


def calls_of_the_round(scene: Scene[State]) -> dict[int, int]:
    """Returns each seat's call. They are stored with the step of the round's first throw."""
    step = scene.step
    for event in reversed(scene.past):
        if isinstance(event, TaskTurnedUp):
            break
        step -= isinstance(event, Thrown | Kept)
    return {each.seat: each.value for each in scene.guesses if (each.step, each.kind) == (step, CALL)}


def sheet(scene: Scene[State], seat: int) -> tuple[str, h.Node] | None:
    state = scene.state
    if not state.awaits_the_first_throw:
        return None
    question = ngettext(
        "{task}, in {n} throw: how likely is that?",
        "{task}, in {n} throws: how likely is that?",
        state.attempts_left,
        task=goal_words(state.current_task),
    )
    label = _("Call {call}", call=call_in_words(scene.slider))
    call = Control(label, MakeGuess(scene.step, seat, scene.slider, CALL))
    return _("{name}, your call", name=scene.names[seat]), h.div(".calling")[
        h.p[question], call_slider(scene.slider, question), button(call, "call", "button main")
    ]


def invitation(scene: Scene[State]) -> h.Node:
    """Draws a face for each person here, or on a big screen for all. Their calls stay hidden until the throw."""
    called = calls_of_the_round(scene)

    def chip(seat: int) -> h.Element:
        player = scene.players[seat]
        face: h.Node = [sprite("face", f"avatar-{player.face}"), h.b[icon("check") if seat in called else "?"]]
        if seat not in scene.here:
            has_called = _("{name} has called", name=player.name) if seat in called else player.name
            return h.span(id=f"call-{seat}", class_=f"caller seat-{seat}", role="img", aria_label=has_called)[face]
        label = (
            _("Correct the call of {name}", name=player.name)
            if seat in called
            else _("{name}, your call", name=player.name)
        )
        address = scene.sheet("guess", seat=seat)
        return h.a(id=f"call-{seat}", class_=f"caller seat-{seat}", href=address, aria_label=label)[face]

    words = h.p[_("How likely? Call it!"), scene.goes_on_by_itself and h.span(id="time-left")]
    callers = [each.seat for each in scene.players if not each.level] if scene.is_for_the_room else sorted(scene.here)
    return bool(callers) and h.div(".callers")[words, h.div[map(chip, callers)]]
