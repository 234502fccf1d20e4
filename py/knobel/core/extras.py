"""What a game may offer besides core/contract.py. Each protocol but Pile is met by one of its parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from knobel.core.contract import S_contra
from knobel.core.dice import Hand
from knobel.core.goal import Card

Shuffle = Callable[[int, Sequence[int]], list[int]]  # the n-th shuffle of the game, applied to these cards


class Pile(Protocol):
    def next_card(self) -> str:
        """Returns the card that is due now. To ask is not to deal it."""


class Dealer(Protocol[S_contra]):
    """This part reads and deals the cards of a game that has any."""

    GOALS_ON_A_CARD: int

    def read_card(self, text: str) -> Card:
        """Raises MalformedGoal."""

    def own_deck(self) -> tuple[str, ...]:
        """Returns Knobel's cards. Stored games are verified against them, so they never change."""

    def smallest_deck(self, start: S_contra) -> int:
        """Returns the fewest cards that a game with these seats and rules needs."""

    def check_own_deck(self, start: S_contra, bots: Sequence[str | None]) -> None:
        """Does for our deck what `Odds.check_deck` does, so that a usual game starts before numpy is there."""

    def pile_for(self, history: Sequence[S_contra], deck: Sequence[str], shuffle: Shuffle) -> Pile:
        """The pile holds on to `history`, all the positions of the game, and is right as long as that only grows."""


@dataclass(frozen=True)
class Gap:
    """The game has reached a goal that is not entered yet."""

    seat: int
    dealt_at: int  # the place of the card among the moves
    entered: Card


@dataclass(frozen=True)
class LabPosition:
    """Holds what the odds lab takes from a game."""

    goals: Card
    aside: Hand
    thrown: Hand
    throws: int
    done: int = 0  # of the goals
    tries_used: int = 0  # of the turn's second tries


@dataclass(frozen=True)
class Study:
    """The exact odds of a position in the lab."""

    curve: Sequence[float]  # the chance with 1, 2, … more throws
    chance: float  # with the throws that the position has
    choices: Sequence[tuple[Hand, float]]  # the dice to set aside, best first. On a field, none are the second try


class Odds(Protocol[S_contra]):
    """The exact odds of goals, which the lab, the players' own decks and `knobel odds` need. It may use numpy."""

    def first_throw(self, goals: Card) -> float:
        """Returns the chance that one throw of all the dice meets all these goals."""

    def card_chances(self, card: Card) -> list[float]:
        """Returns the figures that a list shows beside this card. `Decks.chances_caption` says what they are."""

    def check_deck(self, start: S_contra, bots: Sequence[str | None], deck: Sequence[Card]) -> None:
        """Refuses a game with these seats and cards that may not end before its record is full."""

    def study(self, position: LabPosition) -> Study:
        """Works out the lab's odds, for all the goals of the position together."""

    def report(self, goals: Card, attempts: int | None, dice: Hand | None) -> dict[str, float]:
        """Returns the figures of `knobel odds`."""
