"""The rounds that a player still needs, from all that one check can do for both their cards.

With few dice, it matters most which orders the same dice can meet together. So this goes through the hands.
"""

from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from knobel.beans.rules.edition import Edition
from knobel.beans.solver.turn import solver_for
from knobel.beans.solver.typical import HOPELESS_ROUNDS, first_and_later, typical_card
from knobel.beans.solver.weights import Weights
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats, Ints


class _Check(NamedTuple):
    done: int  # on the card, after it
    on_cover: int  # orders that it meets after a harvest
    first: float  # its chance on a first throw
    later: float  # and on a typical later one


@lru_cache(maxsize=256)
def _in_a_row(edition: Edition, card: Card) -> Ints:
    """Counts the further orders that the dice meet in a row, as an array [orders done, tally]."""
    met = [solver_for(edition.dice).met_by_tally(order) for order in card]
    counts = np.zeros((len(card) + 1, len(met[0])), dtype=np.int32)
    for done in reversed(range(len(card))):
        counts[done] = met[done] * (1 + counts[done + 1])
    return counts


def _summed(chances: Floats, outcomes: Ints) -> list[float]:
    """Adds up the chances of each outcome. The browser's numpy has no `bincount`."""
    sums = np.zeros(outcomes.max() + 1, dtype=np.float64)
    np.add.at(sums, outcomes, chances)
    return [float(each) for each in sums]


@lru_cache(maxsize=4096)
def _checks(edition: Edition, card: Card, cover: Card) -> list[list[_Check]]:
    """Lists the checks that gain something, for each number of orders done."""
    counts, on_cover = edition.orders + 1, _in_a_row(edition, cover)[0]
    checks = []
    for done, more in enumerate(_in_a_row(edition, card)[:-1]):
        outcomes = (done + more) * counts + on_cover * (done + more >= edition.ripe_at)
        chances = zip(*(_summed(by_tally, outcomes) for by_tally in first_and_later(edition)), strict=True)
        checks.append(
            [
                _Check(*divmod(outcome, counts), first, later)
                for outcome, (first, later) in enumerate(chances)
                if first and outcome > done * counts
            ]
        )
    return checks


class PaceByChecks:
    def __init__(self, edition: Edition, seats: int, target: int, weights: Weights) -> None:
        self._edition = edition
        self._typical_card = typical_card(edition)
        self._others = seats - 1
        self._weights = weights
        self.rounds = lru_cache(maxsize=2048)(self._rounds)
        self._by_typical_cards: dict[int, list[float]] = {}  # by the Taler still needed
        for needed in range(1, target + 1):
            self._by_typical_cards[needed] = self._rounds(self._typical_card, self._typical_card, needed)

    def _rounds(self, card: Card, cover: Card, needed: int) -> list[float]:
        """Returns the rounds for so many more Taler, by the orders done. It works from the top of the card down."""
        edition, checks = self._edition, _checks(self._edition, card, cover)
        a_round = self._weights.unknown_card if card == self._typical_card else 1
        harvested = {
            done: self._with_a_new_card(cover, needed - pay) for done, pay in edition.pay.items() if pay < needed
        }
        rounds = [0.0] * (edition.orders + 1)
        for done in range(edition.orders, -1, -1):
            if needed <= edition.taler_for(done):
                continue
            rounds[done] = harvested[done][0] if done in harvested else inf
            if done < edition.orders:
                gains = [
                    (min(rounds[after], harvested[after][on_cover]) if after in harvested else rounds[after], *chances)
                    for after, on_cover, *chances in checks[done]
                ]
                waiting = self._waiting_for(sorted(gains), a_round) if gains else HOPELESS_ROUNDS + rounds[done + 1]
                rounds[done] = min(rounds[done], waiting)
        return rounds

    def _with_a_new_card(self, card: Card, needed: int) -> list[float]:
        if card is self._typical_card:
            return self._by_typical_cards[needed]
        return self.rounds(card, self._typical_card, needed)

    def _waiting_for(self, gains: list[tuple[float, ...]], a_round: float) -> float:
        """Each gain is the rounds left after a check, and its two chances. The best come first.

        A player takes the best few, and waits for them as for one order that any of their hands would meet.
        """
        rounds, total = inf, a_round
        first = later = rate = 0.0
        for left, its_first, its_later in gains:
            if left >= rounds:
                break
            first, later, before = first + its_first, later + its_later, rate
            rate = 1 / self._weights.own_turns(first) + self._others * self._weights.from_another(first, later)
            total += (rate - before) * left
            rounds = total / rate
        return rounds
