"""What the expert expects of the cards and throws that it has not seen yet."""

from functools import cache

import numpy as np

from knobel.beans.rules.edition import Edition
from knobel.beans.solver.turn import solver_for
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats

HOPELESS_ROUNDS = 100.0  # for an order that no throw meets


@cache
def typical_card(edition: Edition) -> Card:
    """It stands for any card that is not turned up yet."""
    return edition.read_card(edition.typical_card)


@cache
def first_and_later(edition: Edition) -> Floats:
    """[a first throw or a typical later one, tally]: its chance."""
    turn = solver_for(edition.dice)
    first = turn.chances_by_tally(*(die.count for die in edition.dice.kinds))
    return np.stack([first, np.mean([turn.chances_by_tally(*dice) for dice in edition.later_throws], axis=0)])
