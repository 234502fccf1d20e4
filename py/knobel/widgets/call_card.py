"""Draws the question of a call: the goal, the dice that are kept, and those that are thrown."""

import htpy as h

from knobel.core.dice import DiceSet
from knobel.widgets.dice import die, hand_picture, waiting_dice
from knobel.widgets.extras import CallQuestion
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, sentence, translate


def question_card(question: CallQuestion, words_id: str = "prompt") -> h.Element:
    dice, kept = question.goal.dice, question.aside
    return h.section(".paper.call-card")[
        h.h2(id="goal")[sentence(goal_words(question.goal))],
        h.div(".small-card")[question.picture],
        h.p(".asked", id=words_id)[question.words],
        h.div(".to-throw")[
            bool(kept) and h.span(".kept-already")[hand_picture(dice, kept), h.small[_("kept")]],
            h.span(".hand")[waiting_dice(dice, question.to_throw)],
        ],
        not dice.has_pips and _sides(dice),
    ]


def _sides(dice: DiceSet) -> h.Element:
    """Nobody can call a chance without knowing what is on the dice."""
    return h.dl(".sides")[
        ([h.dt[translate(kind.title)], h.dd[(die(kind.name, side) for side in kind.sides)]] for kind in dice.kinds)
    ]
