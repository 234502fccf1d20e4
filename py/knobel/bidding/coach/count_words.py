"""Works out a task's fair bid aloud, as the crib card counts it."""

from knobel.bidding.rules.crib_count import NEVER, Count, easiest_count
from knobel.core.goal import Goal
from knobel.widgets.language import _


def count_in_words(task: Goal) -> str:
    count = easiest_count(task)
    if count.dice == NEVER:
        return _("No throw can meet this task.")
    if count.bid > count.dice + count.change:
        return _("By the crib card the fair bid is 1, as no bid is lower: {count}.", count=_steps(count))
    return _("By the crib card the fair bid is {bid}: {count}.", bid=count.bid, count=_steps(count))


def _steps(count: Count) -> str:
    if count.is_turned:
        turn = (
            _("turn {n} of the dice 1 2 3 4 5 6", n=count.dice)
            if count.dice
            else _("turn none of the dice 1 2 3 4 5 6")
        )
        return _("{turn}, and add 1 for a sum or two parts", turn=turn) if count.change else turn
    if count.change:
        return _("count the dice needed, {n}, and take off 2", n=count.dice)
    return _("{n} dice are needed, and the card names one number three times", n=count.dice)
