"""Draws the crib card of Bidding Dice, with a picture for each rule."""

import htpy as h

from knobel.bidding.rules import crib
from knobel.bidding.rules.crib import broken_by, choose
from knobel.bidding.rules.dice import DICE
from knobel.core.crib import CribRule
from knobel.core.goal_parser import parse_goal
from knobel.widgets.goal_words import goal_words
from knobel.widgets.illustration import captioned, face_of_a_bot, face_of_a_person, plaque, row, some_dice
from knobel.widgets.language import _

__all__ = ["broken_by", "choose", "picture", "rules"]

rules = crib.RULES

# A task, the dice to keep, and the rest of the throw.
_KEEPS = {
    crib.NEAREST: ("6 6 6 6, all even", "6 6", "1 2 4 5"),
    crib.SUMS: ("sum >= 28", "5 6 6", "1 3 4"),
}


def picture(rule: CribRule) -> h.Node:
    if rule == crib.COUNT:
        return row(_counted("a a+1 a+2 a+3", "2 3 4 5"), _counted("6 6 6", "6 6 6"))
    if rule == crib.TURN:
        return row(
            _counted("all even", "2 2 4 4 6 6", _("All even: turn the 1, 3 and 5")),
            _counted("sum >= 28", "3 4 5 6 6 6", _("Sum 28 or more: turn the 1 and 2, add 1")),
        )
    if rule in _KEEPS:
        return _kept(*_KEEPS[rule])
    if rule == crib.OPEN:
        return row(
            captioned(plaque("plain", 3), _("fair bid")),
            captioned([face_of_a_person(), plaque("gold", 6)], _("you open")),
            captioned([face_of_a_person(), plaque("gold", 5)], _("if joined")),
        )
    if rule == crib.LEADER:
        return row(
            captioned([face_of_a_bot(), plaque("gold", 3), face_of_a_bot(2)], _("the leader’s team")),
            captioned([face_of_a_person(), plaque("violet", "+")], _("you bet against")),
        )
    return row(
        captioned(plaque("plain", 3), _("fair bid")),
        captioned([face_of_a_bot(), plaque("gold", 4), face_of_a_person()], _("you join")),
        captioned([face_of_a_bot(), plaque("gold", 2)], _("you bet against")),
    )


def _counted(text: str, dice: str, caption: str = "") -> h.Node:
    task = parse_goal(text, DICE)
    return captioned([some_dice(DICE, dice), plaque("gold", crib.fair_bid(task))], caption or goal_words(task))


def _kept(text: str, kept: str, rest: str) -> h.Node:
    return row(
        captioned(some_dice(DICE, kept), _("keep for: {task}", task=goal_words(parse_goal(text, DICE)))),
        captioned(some_dice(DICE, rest), _("throw again")),
    )
