"""What the expert expects of the cards and throws that it has not seen yet."""

from functools import cache

import numpy as np

from knobel.beans.rules.edition import Edition
from knobel.beans.solver.turn import solver_for
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats
from knobel.core.partial_card import NotEntered, entered_part

HOPELESS_ROUNDS = 100.0  # for an order that no throw meets


@cache
def typical_card(edition: Edition) -> Card:
    """It stands for any card that is not turned up yet."""
    return edition.read_card(edition.typical_card)


def as_expected(edition: Edition, card: Card) -> Card:
    """A real card may be entered only in part. The typical orders stand for the rest."""
    if not card:
        return typical_card(edition)
    if not isinstance(card[-1], NotEntered):
        return card
    known = entered_part(card)
    return known + typical_card(edition)[len(known) :]


@cache
def first_and_later(edition: Edition) -> Floats:
    """Returns the chance of each tally, in one row for a first throw and one for a typical later throw."""
    turn = solver_for(edition.dice)
    first = turn.chances_by_tally(*edition.dice.sizes)
    return np.stack([first, np.mean([turn.chances_by_tally(*dice) for dice in edition.later_throws], axis=0)])
