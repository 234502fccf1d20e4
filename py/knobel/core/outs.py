"""Counts what a player can count at the table: the dice that are missing, and the sides that would bring one."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from knobel.core.dice import DiceSet, Faces, Hand
from knobel.core.goal import Card, tally
from knobel.core.goal_arrays import Bools, Ints, meets, tallies


@dataclass(frozen=True)
class Outs:
    missing: int  # the fewest further dice that meet the goals
    faces: Faces  # what any of those may show
    hits: tuple[int, ...]  # for each die that is thrown, how many of its sides have such a face
    sides: tuple[int, ...]  # and how many sides it has

    @property
    def any_side_may_help(self) -> bool:
        """If so, counting sides tells nothing. A sum or three of a kind takes dice that go together."""
        return self.missing > 1 and self.hits == self.sides

    def beats(self, other: "Outs | None") -> bool:
        """Says whether counting alone speaks for these. To miss more takes more dice, with more hits for each gap."""
        if other is None or self.missing < other.missing:
            return True
        if self.any_side_may_help:
            return False
        has_the_dice = self.missing == other.missing or len(self.hits) > len(other.hits)
        return has_the_dice and sum(self.hits) * other.missing > sum(other.hits) * self.missing


@lru_cache(maxsize=64)
def _throws(dice: DiceSet, sizes: tuple[int, ...]) -> tuple[list[Hand], Ints]:
    """Lists every different throw of so many dice of each kind, and its tally."""
    throws = list(dice.throws_of(sizes))
    return throws, tallies(dice, [throw.faces for throw in throws])


def completing_throws(goals: Card, aside: Hand, sizes: tuple[int, ...]) -> list[Hand]:
    """Returns the throws of so many dice that meet all the goals, together with the dice that are set aside."""
    dice = goals[0].dice
    throws, counted = _throws(dice, sizes)
    met: Bools = np.all([meets(goal, counted + tally(dice, aside.faces)) for goal in goals], axis=0)
    return [throws[at] for at in met.nonzero()[0].tolist()]


def outs_of(goals: Card, aside: Hand) -> Outs | None:
    """Returns None if no throw of the other dice meets the goals."""
    dice = goals[0].dice
    free = dice.missing_from(aside)
    thrown = [die for die, count in zip(dice.kinds, free, strict=True) for _die in range(count)]
    for missing in range(len(thrown) + 1):
        splits = (sizes for sizes in product(*(range(count + 1) for count in free)) if sum(sizes) == missing)
        if ways := [throw for sizes in splits for throw in completing_throws(goals, aside, sizes)]:
            faces = tuple(sorted({face for throw in ways for face in throw.faces}))
            hits = tuple(sum(side in faces for side in die.sides) for die in thrown)
            return Outs(missing, faces, hits, tuple(len(die.sides) for die in thrown))
    return None
