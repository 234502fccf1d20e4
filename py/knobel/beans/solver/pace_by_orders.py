"""The rounds that a player still needs, added up order by order."""

from functools import lru_cache
from itertools import pairwise
from math import exp, log1p
from typing import NamedTuple

from knobel.beans.rules.edition import Edition
from knobel.beans.solver.turn import solver_for
from knobel.beans.solver.typical import HOPELESS_ROUNDS, first_and_later, typical_card
from knobel.beans.solver.weights import OrderWeights
from knobel.core.goal import Card, Goal


@lru_cache(maxsize=2048)
def _chances(edition: Edition, order: Goal) -> tuple[float, float]:
    """Returns the order's chance on a first throw, and on a typical later one."""
    first, later = first_and_later(edition).dot(solver_for(edition.dice).met_by_tally(order)).tolist()
    return first, later


@lru_cache(maxsize=2048)
def _chance_along_with(edition: Edition, order: Goal, before: Goal) -> float:
    """Returns the chance that a first throw which meets the order before meets this one too."""
    turn = solver_for(edition.dice)
    both = first_and_later(edition)[0].dot(turn.met_by_tally(order) & turn.met_by_tally(before))
    return float(both and both / _chances(edition, before)[0])


class _Rounds(NamedTuple):
    """Each list has the rounds for every number of orders done on a card."""

    waiting: list[float]  # when the dice have been checked
    arriving: list[float]  # when an order was only just met, so that the same dice may meet the next


class PaceByOrders:
    def __init__(self, edition: Edition, seats: int, target: int, weights: OrderWeights) -> None:
        self.edition = edition
        self._typical_card = typical_card(edition)
        self.seats = seats
        self.weights = weights
        self._steps = lru_cache(maxsize=256)(self._rounds_by_order)
        self._to_go = lru_cache(maxsize=2048)(self._rounds_to_go)
        self._by_typical_cards: dict[int, _Rounds] = {}  # by the Taler still needed
        for needed in range(1, target + 1):
            self._by_typical_cards[needed] = self._rounds_to_go(self._typical_card, self._typical_card, needed)

    def rounds(self, card: Card, cover: Card, needed: int) -> list[float]:
        """Returns the rounds for so many more Taler, by the orders done."""
        return self._to_go(card, cover, needed).waiting

    def _rounds_to_go(self, card: Card, cover: Card, needed: int) -> _Rounds:
        """Works from the top of the card down. A ripe card goes on or is harvested, at best onto dice for the next."""
        top = min(self.edition.orders, needed + self.edition.ripe_at - 1)
        steps, first_of_cover = self._steps(card), self._steps(cover).waiting[0]
        rounds = _Rounds([0.0] * (top + 1), [0.0] * (top + 1))
        for done in range(top, -1, -1):
            if needed <= self.edition.taler_for(done):
                continue
            if done < self.edition.ripe_at:
                for to_go, step in zip(rounds, steps, strict=True):
                    to_go[done] = step[done] + rounds.arriving[done + 1]
                continue
            harvested = self._with_a_new_card(cover, needed - self.edition.taler_for(done))
            for to_go, step, new_card in zip(rounds, steps, harvested, strict=True):
                to_go[done] = new_card[0]
                if done < self.edition.orders:
                    going_on = step[done] + rounds.arriving[done + 1]
                    odds = self.weights.second_card * step[done] / first_of_cover  # that the cover's order comes first
                    saved = max(going_on - harvested.arriving[1], 0) * odds / (1 + odds)
                    to_go[done] = self._best(going_on - saved, new_card[0])
        return rounds

    def _with_a_new_card(self, card: Card, needed: int) -> _Rounds:
        return (
            self._by_typical_cards[needed]
            if card is self._typical_card
            else self._to_go(card, self._typical_card, needed)
        )

    def _rounds_by_order(self, card: Card) -> _Rounds:
        weights = self.weights
        factor = weights.unknown_card if card == self._typical_card else 1
        alone = [factor * self._rounds_for(order) for order in card]
        along = [_chances(self.edition, card[0])[0]]
        along += (_chance_along_with(self.edition, order, before) for before, order in pairwise(card))
        pairs = zip(alone, along, strict=True)
        return _Rounds(alone, [rounds / (1 + weights.head_start + weights.same_dice * both) for rounds, both in pairs])

    def _rounds_for(self, order: Goal) -> float:
        first, later = _chances(self.edition, order)
        if not first:
            return HOPELESS_ROUNDS
        weights = self.weights
        turns = weights.own_turns(first)
        by_myself = 1 / (turns if later else turns * weights.whole_field)
        by_others = (self.seats - 1) * weights.from_another(first, later)
        return 1 / (by_myself + by_others)

    def _best(self, one: float, other: float) -> float:
        """Returns a little less than the lesser. The nearer the other is, the likelier the dice may yet favour it."""
        softness = self.weights.choice / self.seats
        return min(one, other) - softness * log1p(exp(-abs(one - other) / softness))
