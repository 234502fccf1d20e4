"""Exact odds for a task, by dynamic programming over the 924 multisets of up to six dice."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, combinations_with_replacement

import numpy as np

from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import DICE, Decision, State, keeps_from
from knobel.core.dice import DiceSet, Hand
from knobel.core.errors import N_, KnobelError
from knobel.core.extras import LabPosition, Study
from knobel.core.goal import Card, Goal
from knobel.core.goal_arrays import Floats, chance_against, meets, tallies
from knobel.core.moves import Move
from knobel.core.options import checked_number

_MOST_ATTEMPTS_ASKED = 1000
_CHART_ATTEMPTS = 12
_LISTED_ATTEMPTS = 6
_DECIMALS = 12  # beyond them, two chances differ only by rounding


class _Hands:
    """The multisets of a set's dice, by size, and how they hang together."""

    def __init__(self, dice: DiceSet) -> None:
        by_size = [list(combinations_with_replacement(dice.faces, size)) for size in range(dice.size + 1)]
        index = {hand: number for hands in by_size for number, hand in enumerate(hands)}
        self.row = {hand: row for row, hand in enumerate(chain(*by_size[:-1]))}  # of each hand that can be kept
        self.full = tallies(dice, by_size[-1])
        # By size, [face, hand]: that hand with one more die.
        self.with_a_die = [
            np.array([[index[tuple(sorted((*hand, face)))] for hand in hands] for face in dice.faces], dtype=np.int32)
            for hands in by_size[:-1]
        ]
        # By size from 1, [die, hand]: that hand without that die.
        self.without_a_die = [
            np.array([[index[hand[:die] + hand[die + 1 :]] for hand in hands] for die in range(size)], dtype=np.int32)
            for size, hands in enumerate(by_size[1:], start=1)
        ]


_hands_of = cache(_Hands)
_hands_of(DICE)  # now, rather than at the first hint


class TaskSolver:
    """The chance to miss some tasks under the best play, worked out one more attempt at a time."""

    def __init__(self, tasks: Sequence[Goal]) -> None:
        self._hands = _hands_of(tasks[0].dice)
        self._unmet = np.stack([~meets(task, self._hands.full) for task in tasks], axis=1).astype(np.float64)
        self._on_table = self._unmet  # [hand, task], with as many attempts left as are worked out
        self._after_keeping: list[Floats] = []  # by attempts from 1: [kept, task]

    def miss(self, kept: Hand, attempts: int) -> Floats:
        """Returns the chance to miss each task, when the dice that are not kept are about to be thrown."""
        misses: Floats = self.by_keep(attempts)[self._hands.row[kept.faces]]
        return misses

    def by_keep(self, attempts: int) -> Floats:
        """Returns `miss` for all that can be kept, as an array [kept, task]."""
        while len(self._after_keeping) < attempts:
            self._add_an_attempt()
        return self._after_keeping[attempts - 1]

    def _add_an_attempt(self) -> None:
        # Throwing n dice is throwing one, n times over.
        by_size = [self._on_table]
        for with_a_die in reversed(self._hands.with_a_die):
            by_size.insert(0, by_size[0].take(with_a_die, axis=0).sum(axis=0) / len(with_a_die))
        self._after_keeping.append(np.concatenate(by_size[:-1]))
        # The best keep from a hand is the hand itself, or the best from the hand less one die.
        best = by_size[0]
        for without_a_die, all_kept in zip(self._hands.without_a_die[:-1], by_size[1:-1], strict=True):
            best = np.minimum(all_kept, best.take(without_a_die, axis=0).min(axis=0))
        self._on_table = self._unmet * best.take(self._hands.without_a_die[-1], axis=0).min(axis=0)


@lru_cache(maxsize=16)
def _solution(task: Goal) -> TaskSolver:
    return TaskSolver([task])


def miss(task: Goal, attempts: int, kept: Hand = DICE.empty) -> float:
    return float(_solution(task).miss(kept, attempts)[0])


def chance(task: Goal, attempts: int, kept: Hand = DICE.empty) -> float:
    return chance_against(miss(task, attempts, kept))


def chances(state: State) -> dict[Move, float | None]:
    task = state.current_task
    if state.due is Decision.KEEP:
        return {Keep(kept): odds for kept, odds in ranked_keeps(task, state.dice, state.attempts_left)}
    found: dict[Move, float | None] = {Bid(bid): chance(task, bid) for bid in state.allowed_bids}
    return {**found, DropOut(): miss(task, state.lowest_bid)} if state.lowest_bid else found


def ranked_keeps(task: Goal, dice: Hand, attempts: int) -> list[tuple[Hand, float]]:
    """Lists every keep with its chance, the best first. Of equals, the one that keeps more comes first."""
    keeps, rows = _largest_first(dice)
    chances = map(chance_against, _solution(task).by_keep(attempts).take(rows).tolist())
    return sorted(zip(keeps, chances, strict=True), key=lambda keep: -round(keep[1], _DECIMALS))


def best_keep(task: Goal, dice: Hand, attempts: int) -> Hand:
    """Returns the first of `ranked_keeps`. Not ranking the rest saves a tenth of the time of a game among bots."""
    keeps, rows = _largest_first(dice)
    misses = _solution(task).by_keep(attempts).take(rows).tolist()
    nearly_least = min(misses) + 2 * 10.0**-_DECIMALS
    contenders = (keep for keep in zip(keeps, misses, strict=True) if keep[1] <= nearly_least)
    return max(contenders, key=lambda keep: round(chance_against(keep[1]), _DECIMALS))[0]


@lru_cache(maxsize=512)
def _largest_first(dice: Hand) -> tuple[list[Hand], list[int]]:
    """Lists what can be kept of these dice, and the row of each in a solution."""
    keeps = sorted((keep.dice for keep in keeps_from(dice)), key=len, reverse=True)
    return keeps, [_hands_of(DICE).row[kept.faces] for kept in keeps]


def _chance_from(task: Goal, dice: Hand, attempts: int) -> float:
    """Six dice are those on the table, before a keep. Fewer are those that were kept."""
    if len(dice) < DICE.size:
        return chance(task, attempts, dice)
    if task.met_by(dice):
        return 1.0
    return ranked_keeps(task, dice, attempts)[0][1] if attempts else 0.0


def first_throw(goals: Card) -> float:
    return chance(goals[0], 1)


def card_chances(card: Card) -> list[float]:
    return [chance(card[0], attempts) for attempts in range(1, _LISTED_ATTEMPTS + 1)]


def study(position: LabPosition) -> Study:
    task, dice, throws = _only(position.goals), position.aside + position.thrown, position.throws
    curve = [_chance_from(task, dice, attempts) for attempts in range(1, max(throws, _CHART_ATTEMPTS) + 1)]
    choices = ranked_keeps(task, dice, throws) if len(dice) == DICE.size and not task.met_by(dice) else []
    return Study(curve, curve[throws - 1], choices)


def report(goals: Card, attempts: int | None, dice: Hand | None) -> dict[str, float]:
    task, dice = _only(goals), dice or DICE.empty
    if 0 < len(dice) < DICE.size:
        raise KnobelError(N_("Give all six dice on the table, or none."))
    attempts = checked_number("attempts", attempts, 0 if dice else 1, _MOST_ATTEMPTS_ASKED)
    return {"chance": _chance_from(task, dice, attempts)}


def _only(goals: Card) -> Goal:
    if len(goals) != 1:
        raise KnobelError(N_("A task is one goal. Write it as one text, with commas between its conditions."))
    return goals[0]


def check_deck(start: State, bots: Sequence[str | None], deck: Sequence[Card]) -> None:
    """The rounds always end, whatever their tasks."""
