"""In “Spot it yourself”, what another's throw meets stays hidden until its owner taps their card, or play goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from knobel.beans.rules.events import CardDealt, Harvested, NearedTheTarget, OrderMet, Placed, Repeated, Waited
from knobel.beans.rules.state import Decision, State
from knobel.core.events import Event, Thrown
from knobel.widgets.actions import MakeGuess
from knobel.widgets.scene import Scene

KIND = "spot"
FOUND, WRONG_TAP = 1, 0
_ONE_FOR_EACH_MOVE = (CardDealt, Thrown, Placed, Repeated, Harvested, Waited)


@dataclass(frozen=True)
class Sight:
    """Holds the table as the people at it know it."""

    scene: Scene[State]  # without what is hidden
    step: int = 0  # the number of moves up to the last throw, which names a find
    looking: frozenset[int] = frozenset()  # the seats that may tap their card
    hidden: tuple[Event, ...] = ()
    missed: tuple[OrderMet, ...] = ()  # those that were shown only because play went on
    found: frozenset[int] = frozenset()  # the seats that have spotted an order in the last throw

    def find(self, seat: int) -> MakeGuess:
        return MakeGuess(self.step, seat, FOUND if self.hides(seat) else WRONG_TAP, KIND)

    def hides(self, seat: int) -> bool:
        return any(isinstance(event, OrderMet) and seat in event.seats for event in self.hidden)


def sight_of(scene: Scene[State]) -> Sight:
    state, throws = scene.state, list(islice(_throws(scene), 2))
    if not _spotters(scene) or state.over or not throws:
        return Sight(scene)
    step, events = throws[0]
    if not state.thrown:
        return Sight(scene, missed=_unspotted(scene, step, events))
    asked = set(state.checkers[:1])  # a question gives it away
    met = [order for order in _unspotted(scene, step, events) if order.seats[0] not in asked]
    seats = {order.seats[0] for order in met}
    hidden = (*met, *(each for each in events if isinstance(each, NearedTheTarget) and seats & set(each.seats)))
    looking = (_spotters(scene) & scene.here) - {state.roller} - asked - _who_knows(scene, step, events)
    is_the_same_turn = len(throws) > 1 and bool(state.field or state.tries_used)
    missed = _unspotted(scene, *throws[1]) if is_the_same_turn else ()
    return Sight(_without(scene, hidden, met), step, looking, hidden, missed, _finders(scene, step))


def _spotters(scene: Scene[State]) -> frozenset[int]:
    return scene.spotters_elsewhere | (scene.here if scene.spots_it else frozenset())


def _throws(scene: Scene[State]) -> Iterator[tuple[int, Sequence[Event]]]:
    """Gives the step after each throw and what happened until the next one, the latest first."""
    step, end = scene.step, len(scene.past)
    for at in reversed(range(end)):
        if isinstance(scene.past[at], Thrown):
            yield step, scene.past[at:end]
            end = at
        step -= isinstance(scene.past[at], _ONE_FOR_EACH_MOVE)


def _finders(scene: Scene[State], step: int) -> frozenset[int]:
    return frozenset(each.seat for each in scene.guesses if (each.step, each.kind, each.value) == (step, KIND, FOUND))


def _who_knows(scene: Scene[State], step: int, events: Sequence[Event]) -> frozenset[int]:
    """Returns those who have found their order, have harvested, or were stopped by a question."""
    rolls_here = events[0].seats[0] in scene.here
    return _finders(scene, step) | {
        event.seats[0]
        for event in events
        if isinstance(event, Harvested) or (isinstance(event, Waited) and not (event.could_pass and rolls_here))
    }


def _unspotted(scene: Scene[State], step: int, events: Sequence[Event]) -> tuple[OrderMet, ...]:
    unaware = _spotters(scene) - _who_knows(scene, step, events)
    return tuple(met for met in events if isinstance(met, OrderMet) and met.seats[0] in unaware - {met.roller})


def _without(scene: Scene[State], hidden: Sequence[Event], met: Sequence[OrderMet]) -> Scene[State]:
    if not hidden:
        return scene
    seats = [order.seats[0] for order in met]
    farms = tuple(replace(farm, done=farm.done - seats.count(seat)) for seat, farm in enumerate(scene.state.farms))
    left_out = set(map(id, hidden))
    return replace(
        scene,
        state=replace(scene.state, farms=farms),
        past=[event for event in scene.past if id(event) not in left_out],
        open_questions=scene.open_questions - set(seats),
    )


def hidden(scene: Scene[State]) -> Sequence[Event]:
    return sight_of(scene).hidden


def is_worth_a_look(state: State) -> bool:
    return state.due is Decision.PLACE and len(state.thrown) > 1


def accepts(states: Sequence[State], step: int, seat: int, kind: str, value: int) -> bool:
    """A tap is noted while the dice of that step lie there. It is wrong only once everyone has checked them."""
    if kind != KIND or not 0 < step < len(states) or states[step - 1].thrown:
        return False
    since = states[step:]
    if not all(state.thrown for state in since):
        return False
    if any(met.seat == seat for state in since for met in state.just_met):
        return value == FOUND
    return value == WRONG_TAP and not since[-1].checkers


def sheet(scene: Scene[Any], seat: int) -> None:
    return None
