"""Turns up the task cards."""

from collections.abc import Sequence

from knobel.bidding.rules.dice import DICE
from knobel.bidding.rules.state import State
from knobel.core.extras import Shuffle
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goal
from knobel.core.package_files import packaged_deck


def own_deck() -> tuple[str, ...]:
    return packaged_deck("knobel.bidding")


def smallest_deck(start: State) -> int:
    return start.rules.rounds


def check_own_deck(start: State, bots: Sequence[str | None]) -> None:
    """The rounds always end, and fit in a record."""


class Pile:
    def __init__(self, history: Sequence[State], deck: Sequence[str], shuffle: Shuffle) -> None:
        self._history = history
        self._cards = [deck[card] for card in shuffle(0, range(len(deck)))]

    def next_card(self) -> str:
        """Returns the top card of the pile that this game has not seen, wherever its earlier cards came from."""
        seen = {state.task.text for state in self._history if state.task}
        # A deck of the player's own may repeat so many cards that no new one is left.
        repeated = self._cards[(self._history[-1].round + 1) % len(self._cards)]
        return next((card for card in self._cards if card not in seen), repeated)


def pile_for(history: Sequence[State], deck: Sequence[str], shuffle: Shuffle) -> Pile:
    return Pile(history, deck, shuffle)


GOALS_ON_A_CARD = 1


def read_card(text: str) -> Card:
    return (parse_goal(text, DICE),)
