"""Throw three dice, and stop or throw once more. Each star is a point, and the first to the target wins."""

from dataclasses import dataclass, replace
from enum import StrEnum

from knobel.core import state as core
from knobel.core.dice import DiceSet, DieKind, Hand
from knobel.core.errors import IllegalMove
from knobel.core.moves import Move, MoveReader, Throw
from knobel.core.options import Option, check_seating, checked_rules
from knobel.core.seats import replaced
from knobel.core.state import Due

DICE = DiceSet((DieKind("night", ("moon", "moon", "star", "sun"), 3, "night die"),))
OPTIONS = (Option("target", "Stars that win", 5, 1, 20),)


class Decision(StrEnum):
    STOP_OR_GO = "stop or go"


@dataclass(frozen=True)
class Stop(Move):
    VERB = "stop"


@dataclass(frozen=True)
class Again(Move):
    VERB = "again"


_read_move = MoveReader(
    {"roll": lambda text: Throw(DICE.read_some(text)), "stop": lambda _: Stop(), "again": lambda _: Again()}
)


@dataclass(frozen=True)
class State(core.State):
    game = "sky"
    dice_set = DICE
    sprites_package = "knobel.sky"
    to_throw = (DICE.size,)

    target: int
    scores: tuple[int, ...]
    thrower: int
    due: StrEnum = Due.THROW
    dice: Hand = DICE.empty
    is_second_throw: bool = False

    @property
    def actors(self):
        return () if self.over else (self.thrower,)

    def choices(self):
        return (Stop(), Again()) if self.due is Decision.STOP_OR_GO else ()

    def read_move(self, text):
        return _read_move(text)

    def after(self, move):
        match self.due, move:
            case Due.THROW, Throw(dice) if dice.sizes == self.to_throw:
                thrown = replace(self, dice=dice, due=Decision.STOP_OR_GO)
                return thrown._scored() if self.is_second_throw else thrown
            case Decision.STOP_OR_GO, Stop():
                return self._scored()
            case Decision.STOP_OR_GO, Again():
                return replace(self, due=Due.THROW, is_second_throw=True)
        raise IllegalMove("That is not due.")

    def _scored(self):
        score = self.scores[self.thrower] + self.dice.faces.count("star")
        due = Due.OVER if score >= self.target else Due.THROW
        following = (self.thrower + 1) % self.seats
        return State(self.target, replaced(self.scores, self.thrower, score), following, due, self.dice)


def new_game(seats, first, rules):
    check_seating(seats, first)
    return State(checked_rules(OPTIONS, rules)["target"], (0,) * seats, first)
