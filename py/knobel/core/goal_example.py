"""Dice that show what a goal means, and what a throw still lacks. For dice with pips."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from knobel.core.dice import Face, Faces
from knobel.core.goal import TALLY_BITS, Clause, Every, Goal, Letter, Measure, Pattern

Option = tuple[Clause, ...]


@dataclass(frozen=True)
class Row:
    """The dice that are there, and for each one that is lacking, the faces that would do."""

    there: Faces
    lacking: tuple[Faces, ...]


@dataclass(frozen=True)
class Reading:
    """A sum or a spread as the dice show it. `off` is below 0 while it is too low, and above while too high."""

    measure: Measure
    now: int
    off: int


@dataclass(frozen=True)
class Standing:
    rows: tuple[Row, ...]
    readings: tuple[Reading, ...]

    @property
    def distance(self) -> int:
        return sum(len(row.lacking) for row in self.rows) + sum(abs(reading.off) for reading in self.readings)


@lru_cache(maxsize=256)
def example(option: Option) -> Faces:
    """Dice that only just meet it, or none if none can. A lone pattern shows no more dice than it needs."""
    first = option[0]
    if len(option) == 1 and isinstance(first, Pattern):
        return _pattern_example(first) if first.needs else ()
    measures = [clause for clause in option if isinstance(clause, Measure)]
    hands = combinations_with_replacement(sorted(allowed_faces(option)), first.dice.size)
    return min(
        (hand for hand in hands if all(clause.met_by(hand) for clause in option)),
        key=lambda hand: (
            sum(abs(_measured(each, hand) - each.number) for each in measures),
            sum(map(hand.count, hand)),  # as few alike as can be, lest they seem to matter
        ),
        default=(),
    )


def _pattern_example(pattern: Pattern) -> Faces:
    """Beside dice with a choice, a run comes first and begins at 1, so that the two parts can be told apart."""
    letters = tuple(slot for slot in pattern.slots if isinstance(slot, Letter))
    choices = [sorted(slot.faces) for slot in pattern.slots if not isinstance(slot, Letter)]
    if choices and any(letter.step for letter in letters) and all(len(faces) > 1 for faces in choices):
        run = Pattern(letters, pattern.dice)
        return _faces_of(run, run.needs[0]) + tuple(
            faces[-1 - at // 2 % len(faces)] for at, faces in enumerate(choices)
        )
    return _faces_of(pattern, pattern.needs[len(pattern.needs) // 2])


@lru_cache(maxsize=64)
def standing(goal: Goal, faces: Faces) -> Standing:
    """Toward the option that is nearest to being met. Sums and spreads are read off the dice that are there."""
    return min((_standing(option, faces) for option in goal.options), key=lambda found: found.distance)


def _standing(option: Option, faces: Faces) -> Standing:
    allowed = allowed_faces(option)
    usable = tuple(face for face in faces if face in allowed)
    rows = [_pattern_row(clause, usable, allowed) for clause in option if isinstance(clause, Pattern)]
    if any(isinstance(clause, Every) for clause in option):
        rows[:1] = [_filled_up(rows[0] if rows else Row((), ()), usable, allowed, option[0].dice.size)]
    return Standing(tuple(rows), tuple(_reading(clause, faces) for clause in option if isinstance(clause, Measure)))


def allowed_faces(option: Option) -> frozenset[Face]:
    return frozenset(option[0].dice.faces).intersection(*(each.allowed for each in option if isinstance(each, Every)))


def _faces_of(pattern: Pattern, need: int) -> Faces:
    return tuple(face for at, face in enumerate(pattern.dice.faces) for _die in range(need >> TALLY_BITS * at & 7))


@lru_cache(maxsize=64)
def fillings(pattern: Pattern, allowed: frozenset[Face]) -> list[Faces]:
    return [faces for need in pattern.needs if allowed.issuperset(faces := _faces_of(pattern, need))]


def _pattern_row(pattern: Pattern, faces: Faces, allowed: frozenset[Face]) -> Row:
    ways = fillings(pattern, allowed)
    if not ways:
        return Row((), ((),) * min(len(pattern.slots), pattern.dice.size + 1))
    nearest = Counter(max(ways, key=lambda way: sum(min(way.count(f), faces.count(f)) for f in set(faces))))
    lacking = []
    for missing in (nearest - Counter(faces)).elements():
        others = tuple((nearest - Counter([missing])).elements())
        lacking.append(tuple(face for face in sorted(allowed) if pattern.met_by((*others, face))))
    return Row(tuple((nearest & Counter(faces)).elements()), tuple(lacking))


def _filled_up(row: Row, usable: Faces, allowed: frozenset[Face], size: int) -> Row:
    """The dice that a pattern leaves over must show allowed faces too."""
    room = max(size - len(row.there) - len(row.lacking), 0)
    spare = tuple((Counter(usable) - Counter(row.there)).elements())[:room]
    return Row(row.there + spare, row.lacking + (tuple(sorted(allowed)),) * (room - len(spare)))


def _measured(measure: Measure, faces: Faces) -> int:
    pips = [int(face) for face in faces] or [0]
    return sum(pips) if measure.word == "sum" else max(pips) - min(pips)


def _reading(measure: Measure, faces: Faces) -> Reading:
    now = _measured(measure, faces)
    off = now - measure.number - {"<": -1, ">": 1}.get(measure.comparison, 0)
    if measure.comparison != "=":
        off = max(off, 0) if measure.comparison.startswith("<") else min(off, 0)
    return Reading(measure, now, off)
