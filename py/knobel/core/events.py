"""What a move did, as values. These are the events that games share; each game's `events.py` adds its own."""

from dataclasses import dataclass
from typing import Protocol

from knobel.core.contract import S_contra
from knobel.core.dice import Hand
from knobel.core.moves import Move
from knobel.core.seats import leaders
from knobel.core.state import State


@dataclass(frozen=True)
class Event:
    seats: tuple[int, ...]  # whom it concerns

    @property
    def gains(self) -> dict[int, int]:
        """Returns the points that it gives, by seat. Those of a game's events add up to its scores."""
        return {}


@dataclass(frozen=True)
class Thrown(Event):
    dice: Hand
    aside: Hand  # the dice that stayed where they lay
    is_first: bool = False  # of several for one goal, where a game makes a moment of that


@dataclass(frozen=True)
class HeadStart(Event):
    points: int

    @property
    def gains(self) -> dict[int, int]:
        return dict.fromkeys(self.seats, self.points)


@dataclass(frozen=True)
class LeadChanged(Event):
    """`seats` lead now. Nobody does while all are level."""

    former: tuple[int, ...]


@dataclass(frozen=True)
class Ended(Event):
    """`seats` are the winners."""

    scores: tuple[int, ...]


class Events(Protocol[S_contra]):
    def events_of(self, before: S_contra, move: Move, after: S_contra) -> list[Event]:
        """Lists what the move did, in the order in which it happened. The table adds the lead and the end."""


def lead_and_end(before: State, after: State) -> list[Event]:
    former, now = ahead(before.scores), ahead(after.scores)
    events: list[Event] = [] if now == former else [LeadChanged(now, former)]
    return [*events, Ended(after.winners, after.scores)] if after.over else events


def ahead(scores: tuple[int, ...]) -> tuple[int, ...]:
    return leaders(scores) if len(set(scores)) > 1 else ()
