"""What each move of Bidding Dice did."""

from dataclasses import dataclass

from knobel.bidding.rules.moves import Bid, Keep
from knobel.bidding.rules.state import Decision, State
from knobel.core.dice import Hand
from knobel.core.events import Event, Thrown
from knobel.core.goal import Goal
from knobel.core.moves import Deal, Move, Throw
from knobel.core.state import Due


@dataclass(frozen=True)
class TaskTurnedUp(Event):
    round: int  # from 0
    task: Goal


@dataclass(frozen=True)
class Opened(Event):
    bid: int


@dataclass(frozen=True)
class Joined(Event):
    bid: int
    former: int | None  # where the bidder's stone stood


@dataclass(frozen=True)
class Undercut(Event):
    bid: int
    former: int | None


@dataclass(frozen=True)
class DroppedOut(Event):
    was_forced: bool = False  # their stone stood on 1, and no bid is lower


@dataclass(frozen=True)
class TeamsFormed(Event):
    """`seats` throw, and the dropouts hope for a miss."""

    dropouts: tuple[int, ...]
    bid: int


@dataclass(frozen=True)
class Kept(Event):
    dice: Hand


@dataclass(frozen=True)
class LastAttempt(Event):
    """The team's next throw decides the round."""


@dataclass(frozen=True)
class RoundEnded(Event):
    """Each of `seats` scores."""

    round: int
    task: Goal
    dice: Hand
    points: int
    on_the_first_throw: bool

    @property
    def gains(self) -> dict[int, int]:
        return dict.fromkeys(self.seats, self.points)


@dataclass(frozen=True)
class Made(RoundEnded):
    """`seats` are the team."""


@dataclass(frozen=True)
class Missed(RoundEnded):
    """`seats` are those who bet against."""


def events_of(before: State, move: Move, after: State) -> list[Event]:
    team = after.still_in
    match move:
        case Deal():
            return [TaskTurnedUp(team, after.round, after.current_task)]
        case Throw(dice):
            thrown = Thrown(team, dice, before.kept, is_first=before.awaits_the_first_throw)
            return [thrown] if after.due is Decision.KEEP else [thrown, _round_ended(after)]
        case Keep(dice):
            events: list[Event] = [Kept(team, dice)]
        case _:
            events = [_said_in_the_bidding(before, move)]
            if after.due is Due.THROW:
                events.append(TeamsFormed(team, tuple(sorted(after.dropouts)), after.attempts_left))
    return [*events, LastAttempt(team)] if after.attempts_left == 1 else events


def _said_in_the_bidding(state: State, move: Move) -> Event:
    bidder, former = (state.bidder,), state.stones[state.bidder]
    if not isinstance(move, Bid):
        return DroppedOut(bidder, was_forced=not state.allowed_bids)
    if state.lowest_bid is None:
        return Opened(bidder, move.attempts)
    kind = Joined if move.attempts == state.lowest_bid else Undercut
    return kind(bidder, move.attempts, former)


def _round_ended(state: State) -> RoundEnded:
    kind = Made if state.made_it else Missed
    is_first = state.attempts_left + 1 == state.lowest_bid
    return kind(state.scorers, state.round, state.current_task, state.dice, state.points_scored, is_first)
