"""What a game must offer, with core/state.py and widgets/scene.py. Each protocol is met by one of its parts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from knobel.core.crib import CRIB_BOT
from knobel.core.dice import DiceSet
from knobel.core.moves import Move
from knobel.core.options import Option
from knobel.core.seats import Outlook
from knobel.core.state import State

BOTS = ("novice", "casual", "steady", "sharp", "expert")  # the ladder, the weakest first
BOT_NAMES = (*BOTS, CRIB_BOT)


S = TypeVar("S", bound=State)
S_co = TypeVar("S_co", bound=State, covariant=True)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)


@dataclass(frozen=True)
class Hint:
    """A legal move, its exact chance for its own aim, and the estimated chance to win the game after it."""

    move: str
    chance: float | None
    win: float


@dataclass(frozen=True)
class Appraisal:
    """A hint, with every seat's chance to win."""

    move: Move
    chance: float | None
    outlook: Outlook

    def hint_for(self, seat: int) -> Hint:
        return Hint(str(self.move), self.chance, self.outlook[seat])


class Rules(Protocol[S_co]):
    """This part begins a game. It may use only the standard library."""

    DICE: DiceSet
    OPTIONS: tuple[Option, ...]  # the house rules

    def new_game(self, seats: int, first: int, rules: Mapping[str, Any]) -> S_co:
        """Returns the position before anything has happened. Raises KnobelError for a bad set-up."""


class Strategy(Protocol[S_contra]):
    """This part has the bots and the estimates. They get the state alone: never the seed or the order of the deck."""

    def choose(self, bot: str, state: S_contra) -> Move:
        """Returns the move of one of `BOTS`, and of `CRIB_BOT` if the game has a crib card."""

    def appraise(self, state: S_contra) -> list[Appraisal]:
        """Lists every legal move with its chances, the expert's choice first."""

    def outlook(self, state: S_contra) -> Outlook:
        """Estimates each seat's chance to win in any position, the last included."""
