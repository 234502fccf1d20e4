"""What each move of Bean Dice did."""

from dataclasses import dataclass

from knobel.beans.rules.moves import Harvest, Place, Repeat, Wait
from knobel.beans.rules.state import State
from knobel.core.dice import Hand
from knobel.core.events import Event, Thrown
from knobel.core.goal import Goal
from knobel.core.moves import Deal, Move, Throw


@dataclass(frozen=True)
class CardDealt(Event):
    """`seats` have drawn a card."""


@dataclass(frozen=True)
class TenseThrow(Thrown):
    """This throw was made while someone was about to win."""


@dataclass(frozen=True)
class NearedTheTarget(Event):
    """`seats` are about to win now, and were not before."""


@dataclass(frozen=True)
class Placed(Event):
    dice: Hand


@dataclass(frozen=True)
class Repeated(Event):
    """`seats` have taken the second try."""


@dataclass(frozen=True)
class LastDicePlaced(Event):
    """The roller's last dice went on the field with no move, as the game is ending."""

    dice: Hand


@dataclass(frozen=True)
class OrderMet(Event):
    order: Goal
    step: int  # of the card, from 0 at the bottom
    checked: Hand  # another's throw, or the roller's own full field
    counting: frozenset[int]  # the positions among them of the dice that meet it
    roller: int

    @property
    def dice(self) -> Hand:
        return self.checked.picked(self.counting)


@dataclass(frozen=True)
class Harvested(Event):
    taler: int

    @property
    def gains(self) -> dict[int, int]:
        return dict.fromkeys(self.seats, self.taler)


@dataclass(frozen=True)
class LastHarvest(Harvested):
    """This harvest was paid with no move, as the game ended."""


@dataclass(frozen=True)
class Waited(Event):
    could_pass: bool = False  # the question need not have stopped the game


@dataclass(frozen=True)
class TurnEnded(Event):
    next_roller: int


def events_of(before: State, move: Move, after: State) -> list[Event]:
    met = [
        OrderMet((met.seat,), met.order, met.step, met.dice, met.order.useful(met.dice), before.roller)
        for met in after.just_met
    ]
    events = [_the_move_itself(before, move), *(each for each in met if before.roller not in each.seats)]
    if len(after.field) > len(before.field) and not isinstance(move, Place):
        events.append(LastDicePlaced((before.roller,), after.field - before.field))
    events += (each for each in met if before.roller in each.seats)
    if after.over:
        gains = enumerate(now - was for was, now in zip(before.scores, after.scores, strict=True))
        events += (LastHarvest((seat,), taler) for seat, taler in gains if taler)
    if near := tuple(seat for seat in after.about_to_win if seat not in before.about_to_win):
        events.append(NearedTheTarget(near))
    if after.roller != before.roller:
        events.append(TurnEnded((before.roller,), after.roller))
    return events


def _the_move_itself(state: State, move: Move) -> Event:
    match move:
        case Deal():
            return CardDealt((state.short_of_a_card or 0,))
        case Throw(dice):
            return (TenseThrow if state.about_to_win else Thrown)((state.roller,), dice, state.field)
        case Place(dice):
            return Placed((state.roller,), dice)
        case Repeat():
            return Repeated((state.roller,))
        case Harvest(seat):
            return Harvested((seat,), state.farms[seat].pays)
        case Wait(seat):
            return Waited((seat,), could_pass=state.passing_answer() is not None)
    raise TypeError(move)
