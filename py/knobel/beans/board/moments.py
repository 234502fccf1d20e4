"""Works out what the dice on the table have brought about. That stays in view until the next throw."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from knobel.beans.rules.events import Harvested, OrderMet, Placed, Repeated, TenseThrow
from knobel.beans.rules.state import State
from knobel.core.events import Event, Thrown


class Noticed(Enum):
    """Says who saw that the orders were met."""

    BY_KNOBEL = auto()
    BY_THEIR_OWNER = auto()
    TOO_LATE = auto()  # their owner was to spot them, and play went on


@dataclass(frozen=True)
class Gains:
    met: tuple[OrderMet, ...] = ()
    taler: int = 0
    noticed: Noticed = Noticed.BY_KNOBEL


def since_the_throw(past: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, Thrown), reversed(past)))[::-1]


def is_on_the_second_try(past: Sequence[Event]) -> bool:
    """This holds from the roller's choice of a second try until they plant."""
    return isinstance(next((event for event in reversed(past) if isinstance(event, Placed | Repeated)), None), Repeated)


def is_tense(state: State, past: Sequence[Event]) -> bool:
    """Says whether the dice on the table could have ended the game, or the next ones can."""
    last_throw = next((event for event in reversed(past) if isinstance(event, Thrown)), None)
    return isinstance(last_throw, TenseThrow) or bool(state.about_to_win)


def gains_of(seat: int, past: Sequence[Event], missed: Sequence[OrderMet] = (), was_spotted: bool = False) -> Gains:
    own = [event for event in since_the_throw(past) if seat in event.seats]
    met = tuple(event for event in own if isinstance(event, OrderMet))
    taler = sum(event.taler for event in own if isinstance(event, Harvested))
    own_missed = tuple(event for event in missed if seat in event.seats)
    if own_missed and not taler and met in ((), own_missed):
        return Gains(own_missed, noticed=Noticed.TOO_LATE)
    return Gains(met, taler, Noticed.BY_THEIR_OWNER if was_spotted else Noticed.BY_KNOBEL)
