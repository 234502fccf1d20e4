"""What each move of Bidding Dice did."""

from dataclasses import dataclass, field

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
    blue: int
    violet: int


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
    former: int | None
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
    on_the_first_throw: bool = field(default=False, kw_only=True)

    @property
    def gains(self) -> dict[int, int]:
        return dict.fromkeys(self.seats, self.points)


@dataclass(frozen=True)
class Made(RoundEnded):
    counting: frozenset[int]  # the positions of the dice that meet the task


@dataclass(frozen=True)
class Missed(RoundEnded):
    team: tuple[int, ...]


def events_of(before: State, move: Move, after: State) -> list[Event]:
    team = after.still_in
    match move:
        case Deal():
            return [TaskTurnedUp(team, after.round, after.current_task, *after.stakes)]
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
        return DroppedOut(bidder, former, was_forced=not state.allowed_bids)
    if state.lowest_bid is None:
        return Opened(bidder, move.attempts)
    kind = Joined if move.attempts == state.lowest_bid else Undercut
    return kind(bidder, move.attempts, former)


def _round_ended(state: State) -> RoundEnded:
    round_, task, dice = state.round, state.current_task, state.dice
    is_first = state.attempts_left + 1 == state.lowest_bid
    if state.made_it:
        return Made(
            state.still_in, round_, task, dice, state.rules.blue[round_], task.useful(dice), on_the_first_throw=is_first
        )
    return Missed(
        tuple(sorted(state.dropouts)),
        round_,
        task,
        dice,
        state.rules.violet[round_],
        state.still_in,
        on_the_first_throw=is_first,
    )
