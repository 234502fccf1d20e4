"""A state does not know its deck, so the expert takes the cards on the table as a sample of those to come."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import exp, fsum, log

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.solver.race import race_for
from knobel.beans.solver.typical import typical_card
from knobel.beans.solver.weights import Weights
from knobel.core.goal import Card

_FEWEST_CARDS = 3
_TALER = 3  # cards are compared by the rounds for so many
_STEP = 1.15  # few different factors need few races
_MOST_STEPS = 8  # a hopeless card says little about the rest


@lru_cache(maxsize=256)
def slowness(edition: Edition, weights: Weights, card: Card) -> float:
    """Says how many times as long this card takes as the typical one."""
    race, typical = race_for(edition, 2, _TALER, weights), typical_card(edition)
    return race.rounds_left(Farm(edition, 0, card, card)) / race.rounds_left(Farm(edition, 0, typical, typical))


def weights_for(farms: Sequence[Farm], weights: Weights) -> Weights:
    """If these cards are all slow or all quick, more so than ours can be, those to come are taken to be alike."""
    edition = farms[0].edition
    cards = [card for farm in farms for card in (farm.active, farm.cover) if card and card is not typical_card(edition)]
    if len(cards) < _FEWEST_CARDS:
        return weights
    by_card = [slowness(edition, weights, card) for card in cards]
    seen, is_mixed = _geometric_mean(by_card), min(by_card) < 1 < max(by_card)
    if is_mixed or 1 / edition.deck_spread <= seen <= edition.deck_spread:
        return weights
    steps = max(-_MOST_STEPS, min(round(log(seen, _STEP)), _MOST_STEPS))
    return replace(weights, unknown_card=weights.unknown_card * _STEP**steps)


def _geometric_mean(values: Iterable[float]) -> float:
    """The browser's Python has no `statistics`."""
    logarithms = list(map(log, values))
    return exp(fsum(logarithms) / len(logarithms))
