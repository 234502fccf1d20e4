"""What a game must offer to have puzzles. Its `puzzles.py` meets the protocol, and may use numpy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from knobel.core.contract import S, S_contra
from knobel.core.crib import CribRule
from knobel.core.dice import DiceSet, Hand
from knobel.core.moves import Move, Throw
from knobel.core.repeatable_chance import repeatable_chance

if TYPE_CHECKING:
    import htpy as h

    from knobel.widgets.extras import CallQuestion

T = TypeVar("T")
SEATS = 2
SOLVER = 0  # the seat that a day's puzzle asks
THROWS_A_DEAL = 16  # so many positions in a row share their cards, whose odds are then solved only once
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


def dealt_by(kind: str, number: int) -> tuple[SeededDraws, SeededDraws]:
    """Returns the draws for the cards of that position, and those for its last throws."""
    return SeededDraws(f"{kind} cards {number // THROWS_A_DEAL}"), SeededDraws(f"{kind} throws {number}")


@dataclass(frozen=True)
class CalledChance(Move):
    """The answer to a puzzle that asks for a chance. It is never in a record."""

    VERB = "call"
    percent: int

    @property
    def chance(self) -> float:
        return self.percent / 100


CALLS = tuple(map(CalledChance, (10, 30, 50, 70, 90)))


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
    tempting: Move | None  # what a player would do without a thought. It may be right
    close: tuple[Move, ...] = ()  # wrong, but not by much
    is_exact: bool = True
    rule: CribRule | None = None  # the one that finds the answer, if the broken ones would not say it


def settled(figure: float) -> float:
    """Rounds a figure so that every machine compares it alike."""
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
    """What a puzzle asks for, and how it ranks and explains the answers."""

    def solve(self, state: S_contra) -> Solution | None:
        """Returns None where this aim does not apply."""

    def question(self, state: S_contra) -> str:
        """It states the aim in at most 15 words, so that it has one answer."""

    def figure(self, state: S_contra, move: Move, figure: float) -> str:
        """Writes the figure of that move with its unit."""

    def why(self, state: S_contra, solution: Solution, wrong: Move) -> str:
        """Says what sets the best move apart from that one. Each line is a paragraph."""


class DailyAim(Aim[S_contra], Protocol[S_contra]):
    """The aim of a daily puzzle has exact odds, which the chance to win has not."""

    def can_be_counted(self, state: S_contra, best: Move, wrong: Move) -> bool:
        """Says whether a player can tell by counting that the one move is better."""


class Puzzles(Protocol[S]):
    """The book of daily puzzles names positions by number. Whoever changes `position` must choose the book anew."""

    KINDS: Mapping[str, DailyAim[S]]

    def position(self, kind: str, cards: SeededDraws, throws: SeededDraws) -> Playthrough[S] | None:
        """Returns a game in which `SOLVER` is next, or None if these draws lead to none."""

    def call_card(self, state: S) -> "CallQuestion | None":
        """Returns what the kind `call` shows in place of the board."""

    def picture(self, kind: str, state: S) -> "h.Node":
        """Draws what a player needs for that question and the board does not show."""

    def facts(self, state: S) -> list[str]:
        """Lists what one must know to answer without a board, in the notation."""
