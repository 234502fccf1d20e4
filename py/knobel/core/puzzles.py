"""What a game must offer to have puzzles. Its `puzzles.py` meets the protocol, and may use numpy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Generic, Protocol, TypeVar

from knobel.core.contract import S, S_contra
from knobel.core.dice import DiceSet, Hand
from knobel.core.moves import Move, Throw
from knobel.core.repeatable_chance import repeatable_chance

T = TypeVar("T")
SEATS = 2
SOLVER = 0  # the seat that a day's puzzle asks
_DECIMALS_THAT_COUNT = 9  # machines differ in the last bits of a sum


class SeededDraws:
    """Draws that follow from a name alone, on every machine and in every version of Python."""

    def __init__(self, name: str) -> None:
        self._name, self._numbers = name, count()

    def one_of(self, items: Sequence[T]) -> T:
        return items[int(repeatable_chance(self._name, next(self._numbers)) * len(items))]

    def throw(self, dice: DiceSet, sizes: Sequence[int]) -> Throw:
        kinds = zip(dice.kinds, sizes, strict=True)
        return Throw(Hand.of([self.one_of(die.sides) for _ in range(size)] for die, size in kinds))


@dataclass(frozen=True)
class Playthrough(Generic[S]):
    """A state, and how a record gets there."""

    state: S
    first: int
    rules: Mapping[str, Any] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()

    def after(self, *moves: Move) -> "Playthrough[S]":
        state = self.state
        for move in moves:
            state = state.after(move)
        return replace(self, state=state, moves=self.moves + moves)


@dataclass(frozen=True)
class Solution:
    figures: Mapping[Move, float]  # of every legal move, the best first
    best: tuple[Move, ...]  # all that count as right
    margin: float  # how far the nearest wrong move is from being right
    tempting: Move | None


def settled(figure: float) -> float:
    """Fit for comparing."""
    return round(figure, _DECIMALS_THAT_COUNT)


def highest_of(figures: Mapping[Move, float], tempting: Move | None = None) -> Solution:
    top = max(figures.values())
    behind = {move: settled(top - figure) for move, figure in figures.items()}
    ranked = sorted(figures, key=behind.__getitem__)
    best = tuple(move for move in ranked if not behind[move])
    return Solution(
        {move: figures[move] for move in ranked}, best, min(filter(None, behind.values()), default=0), tempting
    )


class Aim(Protocol[S_contra]):
    """Something to play for whose odds are exact, which the chance to win is not."""

    def solve(self, state: S_contra) -> Solution | None:
        """None where it does not apply."""

    def question(self, state: S_contra) -> str:
        """It states the aim, so that it has one answer."""

    def figure(self, state: S_contra, move: Move, figure: float) -> str:
        """With its unit."""

    def why(self, state: S_contra, solution: Solution, wrong: Move) -> str:
        """One sentence on what sets the best move apart from that one."""


class Puzzles(Protocol[S]):
    """The days' puzzles follow from `KINDS` and `positions`, so what those give must never change."""

    KINDS: Mapping[str, Aim[S]]  # no two games have the same name
    AIMS: Sequence[Aim[S]]  # for a player's own mistakes, the plainest first

    def positions(self, kind: str, draws: SeededDraws) -> Iterator[Playthrough[S]]:
        """Without end: games of `SEATS` in which `SOLVER` must choose."""

    def facts(self, state: S) -> list[str]:
        """What one must know to answer without a board, in the notation."""
