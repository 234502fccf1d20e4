"""Solves one turn exactly, for any worth of the full field.

An array has a row for each multiset of dice of the first kind, and a column for each of the second. With up to four
white and three beige dice, that is 126 by 35. The worth of a turn has one such array for each number of second tries
that are used.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, pairwise, product

import numpy as np

from knobel.core.dice import DiceSet, DieKind, Faces, Hand
from knobel.core.goal import Goal
from knobel.core.goal_arrays import Bools, Floats, Ints, meets, tallies

_Choices = list[tuple[Faces, int]]
_Part = tuple[float, Faces, Faces]  # the worth of a placement, and its dice of each kind


def _ranked(parts: list[_Part], decimals: int) -> list[tuple[Hand, float]]:
    """The best come first. Of those whose worth is the same to so many decimals, the largest does."""
    placements = ((Hand((first, second)), worth) for worth, first, second in parts)
    return sorted(placements, key=lambda placed: (-round(placed[1], decimals), -len(placed[0])))


def _with_a_die(layouts: list[tuple[Faces, Faces]], fuller: list[tuple[Faces, Faces]]) -> Ints:
    index = {layout: number for number, layout in enumerate(fuller)}
    rows = [
        [index[tuple(sorted((*field, face))), thrown[:die] + thrown[die + 1 :]] for die, face in enumerate(thrown)]
        for field, thrown in layouts
    ]
    return np.array(rows, dtype=np.int32).T.copy()


class _Kind:
    """The multisets of one kind of dice, smallest first."""

    def __init__(self, dice: DiceSet, die: DieKind) -> None:
        self.count = die.count
        by_size = [list(combinations_with_replacement(die.faces, size)) for size in range(die.count + 1)]
        hands = [hand for same_size in by_size for hand in same_size]
        self.index = {hand: index for index, hand in enumerate(hands)}
        self.choices = lru_cache(maxsize=2048)(self._choices)
        self.tallies = tallies(dice, hands)
        self.of_size = [slice(self.index[same[0]], self.index[same[-1]] + 1) for same in by_size]
        self.ways = np.array([die.ways_to_throw(hand) for hand in hands], dtype=np.float64)
        # [size, hand]: the chance that so many dice show that hand.
        self.chances = np.zeros((die.count + 1, len(hands)), dtype=np.float64)
        for size, span in enumerate(self.of_size):
            self.chances[size, span] = self.ways[span] / len(die.sides) ** size
        # By dice on the field: the ways to throw the others, and the layouts, which are each field with each throw.
        self.ways_of_the_rest = [self.ways[span] for span in reversed(self.of_size)]
        self.ways_in_all = [len(die.sides) ** left for left in range(die.count, -1, -1)]
        layouts = [list(product(*pair)) for pair in zip(by_size, reversed(by_size), strict=True)]
        # By dice on the field, [die, layout]: the layout once that die of the throw is placed.
        self.with_a_die = [_with_a_die(*pair) for pair in pairwise(layouts)]

    def _choices(self, field: Faces, thrown: Faces) -> _Choices:
        """Lists each different part of the throw, with the index of the field that it would make."""
        parts = dict.fromkeys(part for size in range(len(thrown) + 1) for part in combinations(thrown, size))
        return [(part, self.index[tuple(sorted(field + part))]) for part in parts]


class TurnSolver:
    def __init__(self, dice: DiceSet) -> None:
        self.dice = dice
        self._first, self._second = (_Kind(dice, die) for die in dice.kinds)
        hands: Ints = self._first.tallies[:, None] + self._second.tallies
        # No order asks which kind of die shows a bean, so hands with the same beans are tried only once.
        self._tallies = np.array(sorted(set(hands.ravel().tolist())), dtype=np.int32)
        self._tally_of_hand = np.searchsorted(self._tallies, hands)
        self.shape = hands.shape
        self.full = (self._first.of_size[-1], self._second.of_size[-1])  # where an array has the full fields
        self.met_by_tally = lru_cache(maxsize=512)(self._met_by_tally)

    def at(self, hand: Hand) -> tuple[int, int]:
        return self._first.index[hand.groups[0]], self._second.index[hand.groups[1]]

    def placements(
        self, worth: Floats, field: Hand, thrown: Hand, tries_used: int, decimals: int = 12
    ) -> list[tuple[Hand, float]]:
        """Ranks the dice that may be placed, by the worth of the field with them. No dice stand for the second try."""
        return _ranked(self._parts(worth, field, thrown, tries_used), decimals)

    def best_placement(
        self, worth: Floats, field: Hand, thrown: Hand, tries_used: int, decimals: int = 12
    ) -> tuple[Hand, float]:
        """Returns the first of `placements`. Not ranking the rest saves a tenth of the time of a game among bots."""
        parts = self._parts(worth, field, thrown, tries_used)
        nearly_best = max(parts)[0] - 10.0**-decimals
        return _ranked([part for part in parts if part[0] >= nearly_best], decimals)[0]

    def _parts(self, worth: Floats, field: Hand, thrown: Hand, tries_used: int) -> list[_Part]:
        firsts = self._first.choices(field.groups[0], thrown.groups[0])
        seconds = self._second.choices(field.groups[1], thrown.groups[1])
        now = worth[tries_used]
        _no_dice, *parts = [
            (now.item(row, column), first, second) for first, row in firsts for second, column in seconds
        ]
        if tries_used < self.dice.second_tries:
            parts.append((worth.item(tries_used + 1, *self.at(field)), (), ()))
        return parts

    def _met_by_tally(self, order: Goal) -> Bools:
        return meets(order, self._tallies)

    def met(self, order: Goal) -> Bools:
        return self.met_by_tally(order).take(self._tally_of_hand)

    def chances_by_tally(self, first: int, second: int) -> Floats:
        """Returns the chance of each tally in one throw of so many dice of each kind."""
        thrown = self._stage(first, second)
        chances = np.zeros(len(self._tallies), dtype=np.float64)
        np.add.at(
            chances,
            self._tally_of_hand[thrown],
            (self._first.chances[first, :, None] * self._second.chances[second])[thrown],
        )
        return chances

    def by_throw(self, worth: Floats) -> Floats:
        """Averages the worth over a throw, as an array [dice thrown of the first kind, of the second]."""
        return self._first.chances @ worth @ self._second.chances.T

    def share_of_throws(self, met: Bools, first: int, second: int) -> float:
        """Returns the chance that one throw of so many dice of each kind shows a hand for which `met` is true."""
        rows, columns = self._stage(first, second)
        first_ways, second_ways = self._first.ways[rows], self._second.ways[columns]
        return float(first_ways @ met[rows, columns] @ second_ways / (first_ways.sum() * second_ways.sum()))

    def solve(self, full_fields: Floats, throw_costs: Floats | None = None) -> Floats:
        """Returns the worth of every field before its next throw. `throw_costs` is indexed like `by_throw`."""
        worth = self.with_no_throw(full_fields, -np.inf)
        for used in reversed(range(len(worth))):
            for first, second, average in self._averages(worth[used], worth[used + 1 :]):
                cost = 0 if throw_costs is None else throw_costs[self._first.count - first, self._second.count - second]
                worth[used][self._stage(first, second)] = average - cost
        return worth

    def with_no_throw(self, full_fields: Floats, unfinished: float) -> Floats:
        worth = np.full((self.dice.second_tries + 1, *self.shape), unfinished, dtype=np.float64)
        worth[:, self.full[0], self.full[1]] = full_fields
        return worth

    def with_one_more_throw(self, before: Floats) -> Floats:
        known, worth = self.with_no_throw(before[0][self.full], -np.inf), before.copy()
        for used in range(len(worth)):
            for first, second, average in self._averages(known[used], before[used + 1 :]):
                stage = self._stage(first, second)
                known[used][stage], worth[used][stage] = before[used][stage], average
        return worth

    def _stage(self, first: int, second: int) -> tuple[slice, slice]:
        return self._first.of_size[first], self._second.of_size[second]

    def _averages(self, worth: Floats, tried_again: Floats) -> Iterator[tuple[int, int, Floats]]:
        """Yields the average worth of a throw's best placement for each size of field, the fullest first.

        Each stage of `worth` must be -inf until it is yielded, which rules out placing nothing, and be filled in then.
        The best choice from a throw is none, or one die and the best choice from the rest. `tried_again` begins with
        the worth after a second try, or is empty if none is left.
        """
        # [second layout, first field], choosing in the second kind alone
        best = worth.T[self._second.of_size[-1]].copy()
        for second in range(self._second.count, 0, -1):
            yield from self._averages_by_first(worth, tried_again, second, np.ascontiguousarray(best.T))
            with_none = worth.T[self._second.of_size[second]].repeat(len(self._second.ways_of_the_rest[second]), axis=0)
            best = np.maximum(best, with_none).take(self._second.with_a_die[second - 1], axis=0).max(axis=0)
        yield from self._averages_by_first(worth, tried_again, 0, np.ascontiguousarray(best.T))

    def _averages_by_first(
        self, worth: Floats, tried_again: Floats, second: int, with_second_alone: Floats
    ) -> Iterator[tuple[int, int, Floats]]:
        second_ways, second_layouts = self._second.ways_of_the_rest[second], with_second_alone.shape[1]
        best = with_second_alone[self._first.of_size[-1], None]  # [first field, first throw, second layout]
        for first in range(self._first.count, -1, -1):
            first_ways = self._first.ways_of_the_rest[first]
            if first < self._first.count:
                with_none = worth[self._stage(first + 1, second)].repeat(len(second_ways), axis=1)
                fuller = np.maximum(best, with_none[:, None], out=best).reshape(-1, second_layouts)
                best = (
                    fuller.take(self._first.with_a_die[first], axis=0)
                    .max(axis=0)
                    .reshape(-1, len(first_ways), second_layouts)
                )
                np.maximum(best, with_second_alone[self._first.of_size[first], None], out=best)
            if first + second < self.dice.size:
                ways = self._first.ways_in_all[first] * self._second.ways_in_all[second]
                chosen = best
                if len(tried_again):
                    again = tried_again[0][self._stage(first, second)].repeat(len(second_ways), axis=1)
                    chosen = np.maximum(best, again[:, None])
                # Whole-number weights keep a certainty exact.
                total = (first_ways @ chosen).reshape(-1, len(second_ways)) @ second_ways
                yield first, second, total.reshape(len(best), -1) / ways


@cache
def solver_for(dice: DiceSet) -> TurnSolver:
    return TurnSolver(dice)
