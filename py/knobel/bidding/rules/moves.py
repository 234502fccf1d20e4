"""The moves of Bidding Dice, besides its cards and throws."""

from dataclasses import dataclass

from knobel.bidding.rules.dice import DICE
from knobel.core.errors import N_, MalformedMove
from knobel.core.goal_parser import parse_goal
from knobel.core.moves import Deal, Move, MoveReader, SetAside, Throw, read_number


@dataclass(frozen=True)
class Bid(Move):
    VERB = "bid"
    attempts: int


@dataclass(frozen=True)
class DropOut(Move):
    VERB = "out"


@dataclass(frozen=True)
class Keep(SetAside):
    VERB = "keep"


def _read_bid(text: str) -> Bid:
    if attempts := read_number(text):
        return Bid(attempts)
    raise MalformedMove(N_("A bid is at least 1."))


def _read_drop_out(text: str) -> DropOut:
    if text:
        raise MalformedMove(N_("Nothing follows “out”."))
    return DropOut()


def _read_keep(text: str) -> Keep:
    if len(kept := DICE.read(text)) == DICE.size:
        raise MalformedMove(N_("At least one die must be thrown again."))
    return Keep(kept)


read_move = MoveReader(
    {
        Deal.VERB: lambda text: Deal((parse_goal(text, DICE),)),
        Bid.VERB: _read_bid,
        DropOut.VERB: _read_drop_out,
        Throw.VERB: lambda text: Throw(DICE.read_some(text)),
        Keep.VERB: _read_keep,
    }
)
