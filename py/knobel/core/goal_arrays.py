"""Goals and dice as numpy arrays: what both games' odds are built from."""

from collections.abc import Sequence
from functools import reduce
from math import nextafter
from typing import Any

import numpy as np

from knobel.core.dice import DiceSet, Faces
from knobel.core.goal import COMPARISONS, TALLY_BITS, Clause, Every, Goal, Pattern, covers, tally

# Spelled out, because numpy.typing is not shipped to the browser.
Floats = np.ndarray[tuple[Any, ...], np.dtype[np.float64]]
Ints = np.ndarray[tuple[Any, ...], np.dtype[np.int32]]
Bools = np.ndarray[tuple[Any, ...], np.dtype[np.bool_]]


def tallies(dice: DiceSet, hands: Sequence[Faces]) -> Ints:
    return np.array([tally(dice, hand) for hand in hands], dtype=np.int32)


def chance_against(miss: float) -> float:
    """The solvers work on the chance to miss, so that a near certainty is never rounded up to a certainty."""
    return min(1.0 - float(miss), nextafter(1.0, 0.0)) if miss else 1.0


def meets(goal: Goal, hands: Ints) -> Bools:
    """Says for each of these tallies whether it meets the goal, in an array of their shape."""
    options = (reduce(np.logical_and, (_holds(clause, hands) for clause in option)) for option in goal.options)
    return reduce(np.logical_or, options, np.zeros(hands.shape, dtype=np.bool_))


def _holds(clause: Clause, hands: Ints) -> Bools:
    dice = clause.dice
    if isinstance(clause, Pattern):
        needs = np.array(clause.needs, dtype=np.int32).reshape(-1, *[1] * hands.ndim)
        return np.asarray(covers(hands, needs).any(axis=0))
    # 16 is 1 modulo 15, so a tally modulo 15 is its number of dice.
    complete: Bools = hands % 15 == dice.size
    if isinstance(clause, Every):
        forbidden = 7 * tally(dice, tuple(set(dice.faces) - clause.allowed))
        return np.asarray(complete & (hands & forbidden == 0))
    counts = hands[..., None] >> TALLY_BITS * np.arange(len(dice.faces), dtype=np.int32) & 7  # [..., face]
    pips = np.array([int(face) for face in dice.faces], dtype=np.int32)
    if clause.word == "sum":
        measured = counts @ pips
    else:
        measured = np.where(counts, pips, pips[0]).max(axis=-1) - np.where(counts, pips, pips[-1]).min(axis=-1)
    return np.asarray(complete & COMPARISONS[clause.comparison](measured, clause.number))
