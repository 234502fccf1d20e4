"""Bean Dice as a race: how many rounds each player still needs, and the chances to win that follow."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from math import exp, log, log1p
from typing import NamedTuple

import numpy as np

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.solver.turn import solver_for
from knobel.core.goal import Card, Goal
from knobel.core.goal_arrays import Floats
from knobel.core.package_files import packaged
from knobel.core.seats import Outlook

_HOPELESS_ROUNDS = 100.0
# Among those who can end the game, one Taler more all but settles it. It is not sure, so that the one who would lose
# in the last harvest plays on.
_ODDS_FOR_A_TALER = 30.0


@dataclass(frozen=True)
class Weights:
    """All positive. scripts/fit_bean_weights.py fits them to self-play."""

    turns_per_order: float  # of one's own turns, for any order
    turns_per_rarity: float  # more of them, by the logarithm of its chance
    first_throws: float  # what another player's first throw gives, by that chance
    later_throws: float  # and their smaller throws
    choice: float  # what it is worth to have several good points to harvest at
    tempo: float  # what it costs to wait a whole round for the dice
    doubt: float  # how little a lead of one round means
    late_doubt: float  # the same, at the very end
    doubt_power: float  # how it grows with the rounds to go
    doubt_per_seat: float  # and by what factor with each seat past two
    rarity_power: float  # how much faster than that logarithm one's own turns grow
    whole_field: float  # a factor on one's own turns, for an order that needs all the dice
    head_start: float  # how much sooner an order comes for following another: a turn is played for both
    same_dice: float  # the same, by the chance that the dice for the one also meet the other
    second_card: float  # how well the cover card's first order is served while a ripe card waits
    unknown_card: float  # a factor on the rounds of the typical card


@cache
def fitted_weights(edition: Edition) -> Weights:
    return Weights(**json.loads(packaged(edition.package, "weights.json")))


@cache
def typical_card(edition: Edition) -> Card:
    """It stands for any card that is not turned up yet."""
    return edition.read_card(edition.typical_card)


@cache
def _first_and_later(edition: Edition) -> Floats:
    """[a first throw or a typical later one, tally]: its chance."""
    turn = solver_for(edition.dice)
    first = turn.chances_by_tally(*(die.count for die in edition.dice.kinds))
    return np.stack([first, np.mean([turn.chances_by_tally(*dice) for dice in edition.later_throws], axis=0)])


@lru_cache(maxsize=2048)
def _chances(edition: Edition, order: Goal) -> tuple[float, float]:
    """On a first throw, and on a typical later one."""
    first, later = _first_and_later(edition).dot(solver_for(edition.dice).met_by_tally(order)).tolist()
    return first, later


@lru_cache(maxsize=2048)
def _chance_along_with(edition: Edition, order: Goal, before: Goal) -> float:
    """That a first throw which meets the order before meets this one too."""
    turn = solver_for(edition.dice)
    both = _first_and_later(edition)[0].dot(turn.met_by_tally(order) & turn.met_by_tally(before))
    return float(both and both / _chances(edition, before)[0])


def _shares(weights: Sequence[float]) -> Outlook:
    return tuple(weight / sum(weights) for weight in weights)


class _Rounds(NamedTuple):
    """By the orders done on a card."""

    waiting: list[float]  # when the dice have been checked
    arriving: list[float]  # when an order was only just met, so that the same dice may meet the next


class Race:
    def __init__(self, edition: Edition, seats: int, target: int, weights: Weights) -> None:
        self.edition = edition
        self._typical_card = typical_card(edition)
        self.seats = seats
        self.target = target
        self.weights = weights
        self._steps = lru_cache(maxsize=256)(self._rounds_by_order)
        self._to_go = lru_cache(maxsize=2048)(self._rounds_to_go)
        self._by_typical_cards: dict[int, _Rounds] = {}  # by the Taler still needed
        for needed in range(1, target + 1):
            self._by_typical_cards[needed] = self._rounds_to_go(self._typical_card, self._typical_card, needed)

    def rounds_left(self, farm: Farm) -> float:
        """For a player who has reached the target, or could by harvesting, 0 less their surplus."""
        needed = self.target - farm.taler
        if needed <= farm.pays:
            return -farm.surplus(self.target)
        return self._to_go(farm.active, farm.cover or self._typical_card, needed).waiting[farm.done]

    def outlook(self, rounds_left: Sequence[float], next_roller: int) -> Outlook:
        if (least := min(rounds_left)) <= 0:
            return _shares([_ODDS_FOR_A_TALER ** (least - rounds) if rounds <= 0 else 0 for rounds in rounds_left])
        wait = self.weights.tempo / self.seats
        times = [rounds + wait * ((seat - next_roller) % self.seats) for seat, rounds in enumerate(rounds_left)]
        least = min(times)
        weights = self.weights
        doubt = weights.doubt * (max(least, 0) + weights.late_doubt) ** weights.doubt_power
        doubt *= weights.doubt_per_seat ** (self.seats - 2)
        return _shares([exp((least - time) / doubt) for time in times])

    def _rounds_to_go(self, card: Card, cover: Card, needed: int) -> _Rounds:
        """From the top of the card down. A ripe card goes on, or is harvested, at best onto dice that meet the next."""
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
            return _HOPELESS_ROUNDS
        weights = self.weights
        rarity: float = abs(log(first)) ** weights.rarity_power
        turns = weights.turns_per_order + weights.turns_per_rarity * rarity
        by_myself = 1 / (turns if later else turns * weights.whole_field)
        by_others = (self.seats - 1) * (weights.first_throws * first + weights.later_throws * later)
        return 1 / (by_myself + by_others)

    def _best(self, one: float, other: float) -> float:
        """A little less than the lesser, the more so the nearer the other comes: the dice may yet favour it."""
        softness = self.weights.choice / self.seats
        return min(one, other) - softness * log1p(exp(-abs(one - other) / softness))
