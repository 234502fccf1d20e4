"""The moves of Bean Dice, besides its cards and throws."""

from dataclasses import dataclass
from functools import cache

from knobel.beans.rules.edition import Edition
from knobel.core import limits
from knobel.core.dice import Hand
from knobel.core.errors import N_, MalformedMove
from knobel.core.moves import Deal, Move, MoveReader, SetAside, Throw, read_number


@dataclass(frozen=True)
class Place(SetAside):
    VERB = "place"


@dataclass(frozen=True)
class Repeat(Move):
    """The second try: the dice just thrown are thrown again."""

    VERB = "repeat"
    ASKS_FOR_A_THROW = True


@dataclass(frozen=True)
class Harvest(Move):
    VERB = "harvest"
    seat: int


@dataclass(frozen=True)
class Wait(Move):
    VERB = "wait"
    seat: int


def planting(dice: Hand) -> Place | Repeat:
    """Returns the move that plants these dice. To plant none is to take the second try."""
    return Place(dice) if dice else Repeat()


def _read_repeat(text: str) -> Repeat:
    if text:
        raise MalformedMove(N_("“{verb}” stands alone."), verb=Repeat.VERB)
    return Repeat()


def _read_seat(text: str) -> int:
    if (seat := read_number(text)) >= limits.MOST_SEATS:
        raise MalformedMove(N_("There is no seat {seat}."), seat=seat)
    return seat


@cache
def move_reader(edition: Edition) -> MoveReader:
    return MoveReader(
        {
            Deal.VERB: lambda text: Deal(edition.read_card(text)),
            Throw.VERB: lambda text: Throw(edition.dice.read_some(text)),
            Place.VERB: lambda text: Place(edition.dice.read_some(text)),
            **({Repeat.VERB: _read_repeat} if edition.dice.second_tries else {}),
            Harvest.VERB: lambda text: Harvest(_read_seat(text)),
            Wait.VERB: lambda text: Wait(_read_seat(text)),
        }
    )
