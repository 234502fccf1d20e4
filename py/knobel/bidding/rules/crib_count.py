"""The crib card's two ways to count a task's fair bid, at which it works about 4 times in 10."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from knobel.bidding.rules.crib_keeps import has_sum
from knobel.bidding.rules.dice import DICE
from knobel.bidding.rules.state import MOST_ATTEMPTS
from knobel.core.goal import AnyOf, Goal, GoalOption, Letter, Pattern

NEVER = MOST_ATTEMPTS + 1  # no dice can meet the task


@dataclass(frozen=True)
class Count:
    is_turned: bool  # the dice are those to turn, rather than those that the task needs
    dice: int
    change: int

    @property
    def bid(self) -> int:
        return max(self.dice + self.change, 1)


@lru_cache(maxsize=64)
def easiest_count(task: Goal) -> Count:
    return min(map(_count, task.options), key=lambda count: (count.bid, not count.is_turned))


def _count(option: GoalOption) -> Count:
    match option:
        case (Pattern(slots) as pattern,) if all(isinstance(slot, Letter) or len(slot.faces) == 1 for slot in slots):
            return _dice_minus_two(pattern)
    return _dice_to_turn(option)


def _dice_minus_two(pattern: Pattern) -> Count:
    if not pattern.needs:
        return Count(False, NEVER, 0)
    named = Counter(slot.faces for slot in pattern.slots if isinstance(slot, AnyOf))
    return Count(False, len(pattern.slots), 0 if max(named.values(), default=0) >= 3 else -2)


def _dice_to_turn(option: GoalOption) -> Count:
    """From 1 2 3 4 5 6, one die is turned for each number that the task's dice do not show."""
    meeting = (throw.faces for throw in DICE.throws if all(clause.met_by(throw.faces) for clause in option))
    turned = min((len(DICE.faces) - len(set(faces)) for faces in meeting), default=NEVER)
    return Count(True, turned, int(has_sum(option) or len(option) > 1))
