"""What a goal is, and which dice meet it."""

import operator
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import prod
from typing import Any

from knobel.core.dice import DiceSet, DieKind, Face, Faces, Hand, first_positions

COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}

# A tally counts dice by face in one integer, four bits to a face. A count is at most MOST_DICE, so the top bit of
# each four is spare: set it, subtract another tally, and it survives wherever there were enough dice.
TALLY_BITS = 4
SPARE_BITS = 0x8888888


@lru_cache(maxsize=4096)
def tally(dice: DiceSet, faces: Faces) -> int:
    return sum(1 << TALLY_BITS * dice.faces.index(face) for face in faces)


def covers(have: Any, need: Any) -> Any:
    """Says whether one tally has every die of another. Works on integers and on arrays of them."""
    return ((have | SPARE_BITS) - need) & SPARE_BITS == SPARE_BITS


@dataclass(frozen=True)
class AnyOf:
    """A die that shows any one of these faces. `names` are the parts between the slashes, as written."""

    names: tuple[str, ...]
    faces: frozenset[Face]

    def __str__(self) -> str:
        return "/".join(self.names)


@dataclass(frozen=True)
class Letter:
    """A die that shows the letter's face, or the face `step` above it."""

    name: str
    step: int = 0

    def __str__(self) -> str:
        return f"{self.name}+{self.step}" if self.step else self.name


@dataclass(frozen=True)
class Pattern:
    """Slots that each need a die of their own."""

    slots: tuple[AnyOf | Letter, ...]
    dice: DiceSet = field(repr=False)

    def __str__(self) -> str:
        return " ".join(map(str, self.slots))

    @cached_property
    def needs(self) -> tuple[int, ...]:
        """Lists the tally of every way to fill the slots."""
        if len(self.slots) > self.dice.size:
            return ()
        needs = self._letter_needs()
        for slot in self.slots:
            if isinstance(slot, AnyOf):
                one_die = [tally(self.dice, (face,)) for face in slot.faces]
                needs = {need + die for need in needs for die in one_die}
        return tuple(sorted(needs))

    def _letter_needs(self) -> set[int]:
        faces = self.dice.faces
        only_choices = (slot.faces for slot in self.slots if isinstance(slot, AnyOf) and len(slot.faces) == 1)
        named = frozenset(faces.index(face) for choice in only_choices for face in choice)
        letters = [slot for slot in self.slots if isinstance(slot, Letter)]
        ways = {(named, 0)}  # the faces that are taken, and the tally so far
        for name in {letter.name for letter in letters}:
            steps = [letter.step for letter in letters if letter.name == name]
            shape = sum(1 << TALLY_BITS * step for step in steps)
            ways = {
                (taken | {face}, need + (shape << TALLY_BITS * face))
                for taken, need in ways
                for face in range(len(faces) - max(steps))
                if face not in taken
            }
        return {need for _, need in ways}

    def faces_of(self, need: int) -> Faces:
        """Spells out one of `needs`."""
        return tuple(face for at, face in enumerate(self.dice.faces) for _die in range(need >> TALLY_BITS * at & 7))

    def met_by(self, faces: Faces) -> bool:
        if len(faces) < len(self.slots):
            return False
        have = tally(self.dice, faces)
        return any(covers(have, need) for need in self.needs)

    def progress(self, faces: Faces) -> tuple[Faces, int]:
        """Returns the dice that fill the most slots, and how many slots stay open."""
        have = [(face, faces.count(face), TALLY_BITS * self.dice.faces.index(face)) for face in dict.fromkeys(faces)]
        fillings = (
            [face for face, count, shift in have for _ in range(min(count, need >> shift & 7))] for need in self.needs
        )
        best = max(fillings, key=len, default=[])
        return tuple(best), len(self.slots) - len(best)


@dataclass(frozen=True)
class Every:
    """`all` or `no`: every die of the full set must show an allowed face."""

    word: str
    choice: AnyOf
    dice: DiceSet = field(repr=False)

    def __str__(self) -> str:
        return f"{self.word} {self.choice}"

    @cached_property
    def allowed(self) -> frozenset[Face]:
        return self.choice.faces if self.word == "all" else frozenset(self.dice.faces) - self.choice.faces

    def met_by(self, faces: Faces) -> bool:
        return len(faces) == self.dice.size and self.allowed.issuperset(faces)

    def progress(self, faces: Faces) -> tuple[Faces, int]:
        useful = tuple(face for face in faces if face in self.allowed)
        return useful, self.dice.size - len(useful)


@dataclass(frozen=True)
class Measure:
    """`sum` or `spread` of the full set's pips, compared with a number."""

    word: str
    comparison: str
    number: int
    dice: DiceSet = field(repr=False)

    def __str__(self) -> str:
        return f"{self.word} {self.comparison} {self.number}"

    def value_of(self, faces: Faces) -> int:
        pips = [int(face) for face in faces] or [0]
        return sum(pips) if self.word == "sum" else max(pips) - min(pips)

    def met_by(self, faces: Faces) -> bool:
        return len(faces) == self.dice.size and COMPARISONS[self.comparison](self.value_of(faces), self.number)

    def progress(self, faces: Faces) -> tuple[Faces, int]:
        """Short of the goal, a die is useful if it pulls its weight in the sum, or lies within the spread."""
        if self.met_by(faces):
            return faces, 0
        compare = COMPARISONS[self.comparison]
        useful: Faces = ()
        if self.word == "sum" and self.comparison != "=":
            useful = tuple(face for face in faces if compare(int(face) * self.dice.size, self.number))
        elif self.word == "spread" and self.comparison.startswith("<"):
            windows = (tuple(f for f in faces if f >= low and compare(int(f) - int(low), self.number)) for low in faces)
            useful = max(windows, key=len, default=())
        return useful, self.dice.size - len(useful)


Clause = Pattern | Every | Measure
GoalOption = tuple[Clause, ...]  # what stands between two “or”


@dataclass(frozen=True)
class Goal:
    """A task or an order: any one option is enough, and an option needs all its clauses."""

    text: str
    options: tuple[GoalOption, ...] = field(compare=False, repr=False)
    dice: DiceSet = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def met_by(self, hand: Hand) -> bool:
        faces = hand.faces
        return any(all(clause.met_by(faces) for clause in option) for option in self.options)

    def useful(self, hand: Hand) -> frozenset[int]:
        """Returns the positions of the dice that count toward the option that is nearest to being met."""
        faces = hand.faces
        progress = (_progress(option, faces) for option in self.options)
        return min(progress, key=lambda found: found[1], default=(frozenset[int](), 0))[0]


Card = tuple[Goal, ...]


def _progress(option: GoalOption, faces: Faces) -> tuple[frozenset[int], int]:
    """Returns the useful dice and the distance from the goal. A die that one clause forbids is no use to another."""
    wanted: Counter[Face] = Counter()
    distance = 0
    for clause in option:
        useful, short = clause.progress(faces)
        wanted |= Counter(useful)
        distance += short + (not clause.met_by(faces))
    bans = [clause.allowed for clause in option if isinstance(clause, Every)]
    return first_positions(faces, (f for f in wanted.elements() if all(f in allowed for allowed in bans))), distance


@lru_cache(maxsize=64)
def within_reach(goal: Goal, fixed: Hand) -> bool:
    """Says whether any faces of the other dice would meet the goal together with these."""
    return any(goal.met_by(fixed + rest) for rest in goal.dice.throws_of(goal.dice.missing_from(fixed)))


@lru_cache(maxsize=512)
def chance_in_one_throw(goal: Goal, fixed: Hand) -> float:
    """Returns the chance that the other dice meet the goal together with these.

    It needs no numpy, so a card can print it at once. For a whole deck, a game's solver is much quicker.
    """
    throws = _ways_by_faces(goal.dice, goal.dice.missing_from(fixed))
    return sum(ways for faces, ways in throws.items() if goal.met_by(Hand((fixed.faces, faces)))) / throws.total()


@lru_cache(maxsize=8)
def _ways_by_faces(dice: DiceSet, sizes: tuple[int, ...]) -> Counter[Faces]:
    ways: Counter[Faces] = Counter()
    for throw in dice.throws_of(sizes):
        ways[tuple(sorted(throw.faces))] += prod(map(DieKind.ways_to_throw, dice.kinds, throw.groups))
    return ways
