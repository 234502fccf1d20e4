"""The crib card's two ways to count a task's fair bid, at which it works about 4 times in 10."""

from collections import Counter
from functools import lru_cache

from knobel.bidding.rules.crib_keeps import has_sum
from knobel.bidding.rules.dice import DICE
from knobel.bidding.rules.state import MOST_ATTEMPTS
from knobel.core.goal import AnyOf, Goal, Letter, Pattern
from knobel.core.goal_example import Option

NEVER = MOST_ATTEMPTS + 1  # no dice can meet the task


@lru_cache(maxsize=64)
def easiest_count(task: Goal) -> tuple[int, bool]:
    """The fair bid of its easiest option, and whether that is one whose dice are counted rather than turned."""
    return min(map(_count, task.options))


def _count(option: Option) -> tuple[int, bool]:
    match option:
        case (Pattern(slots) as pattern,) if all(isinstance(slot, Letter) or len(slot.faces) == 1 for slot in slots):
            return max(_dice_minus_two(pattern), 1), True
    return max(_dice_to_turn(option), 1), False


def _dice_minus_two(pattern: Pattern) -> int:
    if not pattern.needs:
        return NEVER
    named = Counter(slot.faces for slot in pattern.slots if isinstance(slot, AnyOf))
    return len(pattern.slots) - (0 if max(named.values(), default=0) >= 3 else 2)


def _dice_to_turn(option: Option) -> int:
    """From 1 2 3 4 5 6, one die is turned for each number that the task's dice do not show."""
    meeting = (throw.faces for throw in DICE.throws if all(clause.met_by(throw.faces) for clause in option))
    turned = min((len(DICE.faces) - len(set(faces)) for faces in meeting), default=NEVER)
    return turned + (has_sum(option) or len(option) > 1)
