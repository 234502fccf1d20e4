"""The dice that the crib card says to keep: those that are already part of the nearest way to meet the task."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from knobel.bidding.rules.dice import DICE
from knobel.core.dice import Faces, Hand
from knobel.core.goal import Every, Goal, GoalOption, Measure, Pattern
from knobel.core.goal_example import allowed_faces, fillings

_HIGH, _LOW = frozenset("56"), frozenset("12")
_KEPT_FOR_A_SUM = {">": _HIGH, ">=": _HIGH, "<": _LOW, "<=": _LOW, "=": frozenset(DICE.faces)}


@dataclass(frozen=True, order=True)
class _Way:
    """One way to meet a task."""

    wanted: Faces  # the dice that are worth keeping for it
    dice_needed: int
    hard_part: Faces = ()  # the pattern of a task that also bans numbers

    def keep_from(self, dice: Faces) -> tuple[int, Faces]:
        """Returns how many dice are lacking after the keep, and the dice that are kept."""
        there = _shared(dice, self.hard_part)
        if there == self.hard_part:
            there = _shared(dice, self.wanted)
        return self.dice_needed - len(there), there


def has_sum(option: GoalOption) -> bool:
    return bool(_sums(option))


def _sums(option: GoalOption) -> list[Measure]:
    return [clause for clause in option if isinstance(clause, Measure) and clause.word == "sum"]


@lru_cache(maxsize=64)
def nearest_keeps(task: Goal, dice: Hand) -> tuple[Hand, ...]:
    """Lists the keeps that leave the fewest dice to get. If no dice can meet the task, nothing is worth keeping."""
    keeps = [way.keep_from(dice.faces) for way in _ways(task)]
    fewest = min((lacking for lacking, _there in keeps), default=0)
    nearest = dict.fromkeys(there for lacking, there in keeps if lacking == fewest)
    return tuple(Hand((there,)) for there in nearest) or (DICE.empty,)


def errs_only_in_the_sum(task: Goal, dice: Hand, kept: Hand) -> bool:
    """Says whether the task has a sum, and these kept dice do justice to all else that it asks."""
    nearest = nearest_keeps(task, dice)
    return any(
        kept.holds(there) and any(keep.holds(there) for keep in nearest)
        for option in task.options
        if has_sum(option) and allowed_faces(option).issuperset(kept.faces)
        for there in _most_of_the_patterns(option, dice)
    )


def _most_of_the_patterns(option: GoalOption, dice: Hand) -> list[Hand]:
    there = [_shared(dice.faces, pattern) for pattern in _pattern_dice(option)]
    return [Hand((faces,)) for faces in there if len(faces) == max(map(len, there))]


@lru_cache(maxsize=64)
def _ways(task: Goal) -> list[_Way]:
    return sorted({way for option in task.options for way in _ways_of(option)})


def _ways_of(option: GoalOption) -> Iterator[_Way]:
    patterns = _pattern_dice(option)
    about_all_dice = [clause for clause in option if isinstance(clause, Every | Measure)]
    if not about_all_dice:
        yield from (_Way(pattern, len(pattern)) for pattern in patterns)
        return
    sums = (_KEPT_FOR_A_SUM[each.comparison] for each in _sums(option))
    helpful = frozenset(DICE.faces).intersection(*sums)
    bans = any(isinstance(clause, Every) for clause in option)
    for throw in DICE.throws:
        if all(clause.met_by(throw.faces) for clause in about_all_dice):
            for pattern in filter(throw.holds, (Hand((faces,)) for faces in patterns)):
                spare = (face for face in (throw - pattern).faces if face in helpful)
                yield _Way(tuple(sorted((*pattern.faces, *spare))), DICE.size, pattern.faces if bans else ())


@lru_cache(maxsize=64)
def _pattern_dice(option: GoalOption) -> list[Faces]:
    """Lists each set of dice that fills all the option's patterns, which may share dice."""
    found: set[Faces] = {()}
    for clause in option:
        if isinstance(clause, Pattern):
            pairs = product(found, fillings(clause, allowed_faces(option)))
            joined = (Counter(one) | Counter(other) for one, other in pairs)
            found = {tuple(sorted(dice.elements())) for dice in joined if dice.total() <= DICE.size}
    return sorted(found)


def _shared(dice: Faces, wanted: Faces) -> Faces:
    """Returns the dice that are wanted. Both arguments must be sorted."""
    return tuple(face for at, face in enumerate(dice) if at - dice.index(face) < wanted.count(face))
