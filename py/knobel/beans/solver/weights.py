"""The figures of the expert's estimate. scripts/fit_bean_weights.py fits them to self-play."""

import json
from dataclasses import dataclass
from functools import cache
from math import log

from knobel.beans.rules.edition import Edition
from knobel.core.package_files import packaged


@dataclass(frozen=True)
class Weights:
    """Both estimates need these weights, which are all positive."""

    turns_per_order: float  # of one's own turns, for any order
    turns_per_rarity: float  # more of them, by the logarithm of its chance
    rarity_power: float  # how much faster than that logarithm they grow
    first_throws: float  # what another player's first throw gives, by that chance
    later_throws: float  # and their smaller throws
    unknown_card: float  # a factor on the rounds of the typical card
    tempo: float  # what it costs to wait a whole round for the dice
    doubt: float  # how little a lead of one round means
    late_doubt: float  # the same, at the very end
    doubt_power: float  # how it grows with the rounds to go
    doubt_per_seat: float  # and by what factor with each seat past two

    def own_turns(self, first: float) -> float:
        """Estimates the turns that a player needs for an order which a first throw meets with that chance."""
        rarity: float = abs(log(first)) ** self.rarity_power
        return self.turns_per_order + self.turns_per_rarity * rarity

    def from_another(self, first: float, later: float) -> float:
        """Estimates how often another's turn meets an order, from its chance on a first throw and on a later one."""
        return self.first_throws * first + self.later_throws * later


@dataclass(frozen=True)
class OrderWeights(Weights):
    """An estimate that takes the orders one at a time needs these too, for how they bear on each other."""

    choice: float  # what it is worth to have several good points to harvest at
    whole_field: float  # a factor on one's own turns, for an order that needs all the dice
    head_start: float  # how much sooner an order comes for following another: a turn is played for both
    same_dice: float  # the same, by the chance that the dice for the one also meet the other
    second_card: float  # how well the cover card's first order is served while a ripe card waits


def kind_of_weights(edition: Edition) -> type[Weights]:
    return Weights if edition.is_paced_by_checks else OrderWeights


@cache
def fitted_weights(edition: Edition) -> Weights:
    return kind_of_weights(edition)(**json.loads(packaged(edition.package, "weights.json")))
