"""A card of which only the first goals are entered yet. The others are `NotEntered`."""

from itertools import takewhile

from knobel.core.dice import DiceSet
from knobel.core.goal import Card, Goal

_IN_A_RECORD = "g g g g g g g g"  # earlier releases read it as a goal for more dice than there are


class NotEntered(Goal):
    """The place of a goal that the players have yet to enter. It has no options, so no dice meet it."""

    def __init__(self, dice: DiceSet) -> None:
        super().__init__(_IN_A_RECORD, (), dice)


def as_recorded(goal: Goal) -> Goal:
    """Turns the text that stands for a missing goal in a record or an address into `NotEntered`."""
    return NotEntered(goal.dice) if goal.text == _IN_A_RECORD else goal


def filled_up(goals: Card, size: int, dice: DiceSet) -> Card:
    return goals + (NotEntered(dice),) * (size - len(goals))


def entered_part(card: Card) -> Card:
    return tuple(takewhile(lambda goal: not isinstance(goal, NotEntered), card))
