"""Exact odds for a task, by dynamic programming over the 924 multisets of up to six dice."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from knobel.bidding.rules import DICE
from knobel.core.contract import Card, Study
from knobel.core.dice import Hand
from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Goal
from knobel.core.goal_arrays import Floats, chance_against, meets, tallies

TOO_EASY = 0.9
MOST_ATTEMPTS = 1000
_CHART_ATTEMPTS = 12

_HANDS = [list(combinations_with_replacement(DICE.faces, size)) for size in range(DICE.size + 1)]
_INDEX = {hand: index for hands in _HANDS for index, hand in enumerate(hands)}
_FULL_HANDS = tallies(DICE, _HANDS[-1])
# By size, [face, hand]: that hand with one more die.
_WITH_A_DIE = [
    np.array([[_INDEX[tuple(sorted((*hand, face)))] for hand in hands] for face in DICE.faces], dtype=np.int32)
    for hands in _HANDS[:-1]
]
# By size from 1, [die, hand]: that hand without that die.
_WITHOUT_A_DIE = [
    np.array([[_INDEX[hand[:die] + hand[die + 1 :]] for hand in hands] for die in range(size)], dtype=np.int32)
    for size, hands in enumerate(_HANDS[1:], start=1)
]


class Solution:
    """The chance to miss some tasks under the best play, worked out one more attempt at a time."""

    def __init__(self, tasks: Sequence[Goal]) -> None:
        self._unmet = np.stack([~meets(task, _FULL_HANDS) for task in tasks], axis=1).astype(np.float64)
        self._on_table = self._unmet  # [hand, task], with as many attempts left as are worked out
        self._after_keeping: list[list[Floats]] = []  # by attempts from 1, by size: [kept, task]

    def miss(self, kept: Hand, attempts: int) -> Floats:
        """By task, when the other dice are about to be thrown."""
        while len(self._after_keeping) < attempts:
            self._add_an_attempt()
        misses: Floats = self._after_keeping[attempts - 1][len(kept)][_INDEX[kept.faces]]
        return misses

    def _add_an_attempt(self) -> None:
        # Throwing n dice is throwing one, n times over.
        by_size = [self._on_table]
        for with_a_die in reversed(_WITH_A_DIE):
            by_size.insert(0, by_size[0][with_a_die].sum(axis=0) / len(DICE.faces))
        self._after_keeping.append(by_size[:-1])
        # The best keep from a hand is the hand itself, or the best from the hand less one die.
        best = by_size[0]
        for without_a_die, all_kept in zip(_WITHOUT_A_DIE[:-1], by_size[1:-1], strict=True):
            best = np.minimum(all_kept, best[without_a_die].min(axis=0))
        self._on_table = self._unmet * best[_WITHOUT_A_DIE[-1]].min(axis=0)


@lru_cache(maxsize=16)
def _solution(task: Goal) -> Solution:
    return Solution([task])


def miss(task: Goal, attempts: int, kept: Hand = DICE.empty) -> float:
    return float(_solution(task).miss(kept, attempts)[0])


def chance(task: Goal, attempts: int, kept: Hand = DICE.empty) -> float:
    return chance_against(miss(task, attempts, kept))


def ranked_keeps(task: Goal, dice: Hand, attempts: int) -> list[tuple[Hand, float]]:
    """Best first; of equals, the one that keeps more."""
    keeps = [(part, chance(task, attempts, part)) for part in dice.parts() if len(part) < DICE.size]
    return sorted(keeps, key=lambda keep: (-round(keep[1], 12), -len(keep[0])))


def _chance_from(task: Goal, dice: Hand, attempts: int) -> float:
    if task.met_by(dice):
        return 1.0
    if not attempts:
        return 0.0
    return ranked_keeps(task, dice, attempts)[0][1] if dice else chance(task, attempts)


def first_throw(goals: Card) -> float:
    return chance(goals[0], 1)


def study(goals: Card, aside: Hand, thrown: Hand, throws: int) -> Study:
    task, dice = _checked(goals, aside + thrown)
    curve = [_chance_from(task, dice, attempts) for attempts in range(1, max(throws, _CHART_ATTEMPTS) + 1)]
    choices = ranked_keeps(task, dice, throws) if dice and not task.met_by(dice) else []
    return Study(curve, curve[throws - 1], choices)


def report(goals: Card, attempts: int | None, dice: Hand | None) -> dict[str, float]:
    task, dice = _checked(goals, dice or DICE.empty)
    fewest = 0 if dice else 1
    if attempts is None or not fewest <= attempts <= MOST_ATTEMPTS:
        raise KnobelError(N_("Give --attempts, from {lowest} to {highest}."), lowest=fewest, highest=MOST_ATTEMPTS)
    return {"chance": _chance_from(task, dice, attempts)}


def _checked(goals: Card, dice: Hand) -> tuple[Goal, Hand]:
    if len(goals) != 1:
        raise KnobelError(N_("A task is one goal. Write it as one text, with commas between its conditions."))
    if len(dice) not in (0, DICE.size):
        raise KnobelError(N_("Give all six dice on the table, or none."))
    return goals[0], dice
