"""Solves one turn exactly, for any worth of the full field.

Arrays are [white, beige]: the 126 multisets of up to four white dice by the 35 of up to three beige ones.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, pairwise, product

import numpy as np

from knobel.beans.dice import BEIGE, DICE, WHITE
from knobel.core.dice import Die, Faces, Hand
from knobel.core.goal import Goal
from knobel.core.goal_arrays import Bools, Floats, Ints, meets, tallies, ways_to_throw

_Choices = list[tuple[Faces, int]]


def _with_a_die(layouts: list[tuple[Faces, Faces]], fuller: list[tuple[Faces, Faces]]) -> Ints:
    index = {layout: number for number, layout in enumerate(fuller)}
    rows = [
        [index[tuple(sorted((*field, face))), thrown[:die] + thrown[die + 1 :]] for die, face in enumerate(thrown)]
        for field, thrown in layouts
    ]
    return np.array(rows, dtype=np.int32).T.copy()


class _Colour:
    """The multisets of one colour of dice, smallest first."""

    def __init__(self, die: Die) -> None:
        by_size = [list(combinations_with_replacement(die.faces, size)) for size in range(die.count + 1)]
        hands = [hand for same_size in by_size for hand in same_size]
        self.index = {hand: index for index, hand in enumerate(hands)}
        self.choices = lru_cache(maxsize=2048)(self._choices)
        self.tallies = tallies(DICE, hands)
        self.of_size = [slice(self.index[same[0]], self.index[same[-1]] + 1) for same in by_size]
        self.ways = np.array([ways_to_throw(die, hand) for hand in hands], dtype=np.float64)
        # [size, hand]: the chance that so many dice show that hand.
        self.chances = np.zeros((die.count + 1, len(hands)), dtype=np.float64)
        for size, span in enumerate(self.of_size):
            self.chances[size, span] = self.ways[span] / len(die.sides) ** size
        # By dice on the field: the ways to throw the others, and the layouts, which are each field with each throw.
        self.ways_of_the_rest = [self.ways[span] for span in reversed(self.of_size)]
        layouts = [list(product(*pair)) for pair in zip(by_size, reversed(by_size), strict=True)]
        # By dice on the field, [die, layout]: the layout once that die of the throw is placed.
        self.with_a_die = [_with_a_die(*pair) for pair in pairwise(layouts)]

    def _choices(self, field: Faces, thrown: Faces) -> _Choices:
        """Each different part of the throw, and the index of the field with it."""
        parts = dict.fromkeys(part for size in range(len(thrown) + 1) for part in combinations(thrown, size))
        return [(part, self.index[tuple(sorted(field + part))]) for part in parts]


_WHITE, _BEIGE = _Colour(WHITE), _Colour(BEIGE)
_HANDS: Ints = _WHITE.tallies[:, None] + _BEIGE.tallies
# No order asks which kind of die shows a bean, so hands with the same beans are tried only once.
_TALLIES = np.array(sorted(set(_HANDS.ravel().tolist())), dtype=np.int32)
_TALLY_OF_HAND = np.searchsorted(_TALLIES, _HANDS)
SHAPE = _HANDS.shape
FULL = (_WHITE.of_size[-1], _BEIGE.of_size[-1])


def at(hand: Hand) -> tuple[int, int]:
    return _WHITE.index[hand.groups[0]], _BEIGE.index[hand.groups[1]]


def placements(worth: Floats, field: Hand, thrown: Hand) -> list[tuple[Hand, float]]:
    """The dice that may be placed, and the worth of the field with them."""
    whites, beiges = _choices_by_colour(field, thrown)
    parts = [(Hand((white, beige)), worth.item(row, column)) for white, row in whites for beige, column in beiges]
    return parts[1:]  # the first has no dice


def best_placement(worth: Floats, field: Hand, thrown: Hand, decimals: int) -> tuple[Hand, float]:
    """Of those whose worth is the same to so many decimals, the largest."""
    whites, beiges = _choices_by_colour(field, thrown)
    parts = [(worth.item(row, column), white, beige) for white, row in whites for beige, column in beiges][1:]
    nearly_best = max(parts)[0] - 10.0**-decimals
    contenders = [(Hand((white, beige)), value) for value, white, beige in parts if value >= nearly_best]
    return max(contenders, key=lambda placed: (round(placed[1], decimals), len(placed[0])))


def _choices_by_colour(field: Hand, thrown: Hand) -> tuple[_Choices, _Choices]:
    return _WHITE.choices(field.groups[0], thrown.groups[0]), _BEIGE.choices(field.groups[1], thrown.groups[1])


@lru_cache(maxsize=512)
def met_by_tally(order: Goal) -> Bools:
    return meets(order, _TALLIES)


def met(order: Goal) -> Bools:
    return met_by_tally(order).take(_TALLY_OF_HAND)


def chances_by_tally(white: int, beige: int) -> Floats:
    """Of one throw of so many white and beige dice."""
    thrown = _stage(white, beige)
    chances = np.zeros(len(_TALLIES), dtype=np.float64)
    np.add.at(chances, _TALLY_OF_HAND[thrown], (_WHITE.chances[white, :, None] * _BEIGE.chances[beige])[thrown])
    return chances


def by_throw(worth: Floats) -> Floats:
    """[white dice thrown, beige dice thrown]: the average worth of such a throw."""
    return _WHITE.chances @ worth @ _BEIGE.chances.T


def share_of_throws(full_fields: Floats) -> float:
    """The average worth of one throw of all seven."""
    white_ways, beige_ways = _WHITE.ways[FULL[0]], _BEIGE.ways[FULL[1]]
    return float(white_ways @ full_fields @ beige_ways / (white_ways.sum() * beige_ways.sum()))


def solve(full_fields: Floats, throw_costs: Floats | None = None) -> Floats:
    """The worth of every field, about to be thrown for. `throw_costs` is indexed like `by_throw`."""
    worth = with_no_throw(full_fields, -np.inf)
    for white, beige, average in _averages(worth):
        cost = 0 if throw_costs is None else throw_costs[WHITE.count - white, BEIGE.count - beige]
        worth[_stage(white, beige)] = average - cost
    return worth


def with_no_throw(full_fields: Floats, unfinished: float) -> Floats:
    worth = np.full(SHAPE, unfinished, dtype=np.float64)
    worth[FULL] = full_fields
    return worth


def with_one_more_throw(before: Floats) -> Floats:
    known, worth = with_no_throw(before[FULL], -np.inf), before.copy()
    for white, beige, average in _averages(known):
        stage = _stage(white, beige)
        known[stage], worth[stage] = before[stage], average
    return worth


def _stage(white: int, beige: int) -> tuple[slice, slice]:
    return _WHITE.of_size[white], _BEIGE.of_size[beige]


def _averages(worth: Floats) -> Iterator[tuple[int, int, Floats]]:
    """For so many white and beige dice on a field, the fullest first: the average of the best placement of a throw.

    Each stage of `worth` must be -inf until it is yielded, which rules out placing nothing, and be filled in then.
    The best choice from a throw is none, or one die and the best choice from the rest.
    """
    best = worth.T[_BEIGE.of_size[-1]].copy()  # [beige layout, white field], choosing among the beige dice alone
    for beige in range(BEIGE.count, 0, -1):
        yield from _averages_by_white(worth, beige, np.ascontiguousarray(best.T))
        with_none = worth.T[_BEIGE.of_size[beige]].repeat(len(_BEIGE.ways_of_the_rest[beige]), axis=0)
        best = np.maximum(best, with_none).take(_BEIGE.with_a_die[beige - 1], axis=0).max(axis=0)
    yield from _averages_by_white(worth, 0, np.ascontiguousarray(best.T))


def _averages_by_white(worth: Floats, beige: int, with_beige_alone: Floats) -> Iterator[tuple[int, int, Floats]]:
    beige_ways, beige_layouts = _BEIGE.ways_of_the_rest[beige], with_beige_alone.shape[1]
    best = with_beige_alone[_WHITE.of_size[-1], None]  # [white field, white throw, beige layout]
    for white in range(WHITE.count, -1, -1):
        white_ways = _WHITE.ways_of_the_rest[white]
        if white < WHITE.count:
            with_none = worth[_stage(white + 1, beige)].repeat(len(beige_ways), axis=1)
            fuller = np.maximum(best, with_none[:, None], out=best).reshape(-1, beige_layouts)
            best = fuller.take(_WHITE.with_a_die[white], axis=0).max(axis=0).reshape(-1, len(white_ways), beige_layouts)
            np.maximum(best, with_beige_alone[_WHITE.of_size[white], None], out=best)
        if thrown := DICE.size - white - beige:
            # Whole-number weights keep a certainty exact.
            total = (white_ways @ best).reshape(-1, len(beige_ways)) @ beige_ways
            yield white, beige, total.reshape(len(best), -1) / len(WHITE.sides) ** thrown
