"""Dice that show what a goal means, and what a throw still lacks. For dice with pips."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement

from knobel.core.dice import Face, Faces
from knobel.core.goal import Every, Goal, GoalOption, Letter, Measure, Pattern


@dataclass(frozen=True)
class DiceRow:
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
class Progress:
    rows: tuple[DiceRow, ...]
    readings: tuple[Reading, ...]

    @property
    def distance(self) -> int:
        return sum(len(row.lacking) for row in self.rows) + sum(abs(reading.off) for reading in self.readings)


@lru_cache(maxsize=256)
def example(option: GoalOption) -> Faces:
    """Returns dice that only just meet the option, if any can. A lone pattern shows no more dice than it needs."""
    first = option[0]
    if len(option) == 1 and isinstance(first, Pattern):
        return _pattern_example(first) if first.needs else ()
    measures = [clause for clause in option if isinstance(clause, Measure)]
    hands = combinations_with_replacement(sorted(allowed_faces(option)), first.dice.size)
    return min(
        (hand for hand in hands if all(clause.met_by(hand) for clause in option)),
        key=lambda hand: (
            sum(abs(each.value_of(hand) - each.number) for each in measures),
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
        return run.faces_of(run.needs[0]) + tuple(faces[-1 - at // 2 % len(faces)] for at, faces in enumerate(choices))
    return pattern.faces_of(pattern.needs[len(pattern.needs) // 2])


@lru_cache(maxsize=64)
def progress_toward(goal: Goal, faces: Faces) -> Progress:
    """Compares the dice with the option that is nearest to being met. Sums and spreads are read off these dice."""
    return min((_progress(option, faces) for option in goal.options), key=lambda found: found.distance)


def _progress(option: GoalOption, faces: Faces) -> Progress:
    allowed = allowed_faces(option)
    usable = tuple(face for face in faces if face in allowed)
    rows = [_pattern_row(clause, usable, allowed) for clause in option if isinstance(clause, Pattern)]
    if any(isinstance(clause, Every) for clause in option):
        rows[:1] = [_filled_up(rows[0] if rows else DiceRow((), ()), usable, allowed, option[0].dice.size)]
    return Progress(tuple(rows), tuple(_reading(clause, faces) for clause in option if isinstance(clause, Measure)))


def allowed_faces(option: GoalOption) -> frozenset[Face]:
    return frozenset(option[0].dice.faces).intersection(*(each.allowed for each in option if isinstance(each, Every)))


@lru_cache(maxsize=64)
def fillings(pattern: Pattern, allowed: frozenset[Face]) -> list[Faces]:
    return [faces for need in pattern.needs if allowed.issuperset(faces := pattern.faces_of(need))]


def _pattern_row(pattern: Pattern, faces: Faces, allowed: frozenset[Face]) -> DiceRow:
    ways = fillings(pattern, allowed)
    if not ways:
        return DiceRow((), ((),) * min(len(pattern.slots), pattern.dice.size + 1))
    nearest = Counter(max(ways, key=lambda way: sum(min(way.count(f), faces.count(f)) for f in set(faces))))
    lacking = []
    for missing in (nearest - Counter(faces)).elements():
        others = tuple((nearest - Counter([missing])).elements())
        lacking.append(tuple(face for face in sorted(allowed) if pattern.met_by((*others, face))))
    return DiceRow(tuple((nearest & Counter(faces)).elements()), tuple(lacking))


def _filled_up(row: DiceRow, usable: Faces, allowed: frozenset[Face], size: int) -> DiceRow:
    """The dice that a pattern leaves over must show allowed faces too."""
    room = max(size - len(row.there) - len(row.lacking), 0)
    spare = tuple((Counter(usable) - Counter(row.there)).elements())[:room]
    return DiceRow(row.there + spare, row.lacking + (tuple(sorted(allowed)),) * (room - len(spare)))


def _reading(measure: Measure, faces: Faces) -> Reading:
    now = measure.value_of(faces)
    off = now - measure.number - {"<": -1, ">": 1}.get(measure.comparison, 0)
    if measure.comparison != "=":
        off = max(off, 0) if measure.comparison.startswith("<") else min(off, 0)
    return Reading(measure, now, off)
