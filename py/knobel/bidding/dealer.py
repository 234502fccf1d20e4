"""Turns up the task cards."""

from collections.abc import Sequence

from knobel.bidding.rules import ROUNDS, State
from knobel.core.contract import Shuffle
from knobel.core.package_files import packaged_deck


def own_deck() -> tuple[str, ...]:
    return packaged_deck("knobel.bidding")


def smallest_deck(seats: int) -> int:
    return ROUNDS


def next_card(history: Sequence[State], deck: Sequence[str], shuffle: Shuffle) -> str:
    """The top card of the shuffled deck that this game has not seen, wherever its earlier cards came from."""
    pile = [deck[card] for card in shuffle(0, range(len(deck)))]
    seen = {str(state.task) for state in history}
    # A deck of the player's own may repeat so many cards that no new one is left.
    return next((card for card in pile if card not in seen), pile[(history[-1].round + 1) % len(pile)])
