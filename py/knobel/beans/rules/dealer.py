"""Deals the harvest cards. Taler are cards too, so the pile depends on every harvest."""

from collections.abc import Sequence
from itertools import pairwise

from knobel.beans.rules.edition import Edition
from knobel.beans.rules.length import check_length
from knobel.beans.rules.state import State
from knobel.core.extras import Shuffle
from knobel.core.goal import Card
from knobel.core.package_files import packaged_deck
from knobel.core.seats import clockwise

OVERVIEW_TALER = 5


class Box:
    """Where each card of the deck lies. Cards are known by their place in the deck."""

    def __init__(self, size: int, seats: int, shuffle: Shuffle) -> None:
        self._shuffle = shuffle
        self._shuffles = 1
        self.pile = shuffle(0, range(size))
        self.hands: list[list[int]] = [[] for _ in range(seats)]
        self.taler: list[list[int]] = [[] for _ in range(seats)]
        self.overviews_turned: set[int] = set()

    def deal(self, seat: int) -> int:
        self.hands[seat].append(self._draw(seat))
        return self.hands[seat][-1]

    def harvest(self, seat: int, taler: int) -> None:
        """The harvested card is the first Taler, and any more come off the pile."""
        self.taler[seat].append(self.hands[seat].pop(0))
        for _ in range(taler - 1):
            card = self._draw(seat)
            self.taler[seat].append(card)

    def top_card(self, seat: int) -> int:
        """Returns the card that this seat is about to draw. An empty pile is refilled for it."""
        if not self.pile:
            self.pile = self._shuffle(self._shuffles, self._returned_cards(seat))
            self._shuffles += 1
        return self.pile[0]

    def _draw(self, seat: int) -> int:
        self.top_card(seat)
        return self.pile.pop(0)

    def _returned_cards(self, harvester: int) -> list[int]:
        """Takes back five Taler cards for an overview card, or all the Taler cards if no overview can be turned."""
        for seat in clockwise(harvester, len(self.taler)):
            cards = self.taler[seat]
            if len(cards) >= OVERVIEW_TALER and seat not in self.overviews_turned:
                self.overviews_turned.add(seat)
                self.taler[seat] = cards[OVERVIEW_TALER:]
                return cards[:OVERVIEW_TALER]
        returned = [card for cards in self.taler for card in cards]
        self.taler = [[] for _ in self.taler]
        return returned


class Pile:
    """Keeps a box in step with a game, and looks at each position once."""

    def __init__(self, history: Sequence[State], deck: Sequence[str], shuffle: Shuffle) -> None:
        self._history = history
        self._deck = deck
        self._step = 0
        self.box = Box(len(deck), history[0].seats, shuffle)

    def next_card(self) -> str:
        for before, after in pairwise(self._history[self._step :]):
            if (seat := before.short_of_a_card) is not None:
                self.box.deal(seat)
            elif (seat := after.short_of_a_card) is not None:
                self.box.harvest(seat, after.farms[seat].taler - before.farms[seat].taler)
        self._step = len(self._history) - 1
        return self._deck[self.box.top_card(self._history[-1].short_of_a_card or 0)]


class Dealer:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.GOALS_ON_A_CARD = edition.orders

    def read_card(self, text: str) -> Card:
        return self._edition.read_card(text)

    def own_deck(self) -> tuple[str, ...]:
        return packaged_deck(self._edition.package)

    def smallest_deck(self, start: State) -> int:
        return 2 * start.seats + 1

    def check_own_deck(self, start: State, bots: Sequence[str | None]) -> None:
        check_length(start, bots)

    def pile_for(self, history: Sequence[State], deck: Sequence[str], shuffle: Shuffle) -> Pile:
        return Pile(history, deck, shuffle)
