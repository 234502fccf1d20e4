"""Draws what a puzzle's question speaks of, where the board does not show it."""

from collections.abc import Callable

import htpy as h

from knobel.core.dice import DiceSet, Hand
from knobel.core.goal import Card, Goal
from knobel.widgets.dice import hand_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import translate

Picture = h.Node


def goals_picture(caption: str, goals: Card, draw: Callable[[Goal], Picture]) -> Picture:
    drawn = (h.span(".lacking", role="img", aria_label=goal_words(goal))[draw(goal)] for goal in goals)
    return [h.small[caption], drawn]


def sides_picture(dice: DiceSet) -> Picture:
    return [
        h.span[
            h.span(".unseen")[translate(kind.title)],
            hand_picture(dice, Hand.of(die.sides if die is kind else () for die in dice.kinds)),
        ]
        for kind in dice.kinds
    ]
