"""Holds the pieces that the pictures of the rules and the lessons are made of."""

from collections.abc import Callable
from dataclasses import dataclass

import htpy as h

from knobel.core.dice import DiceSet
from knobel.core.goal import Goal
from knobel.core.goal_parser import parse_goal
from knobel.widgets.dice import hand_picture
from knobel.widgets.goal_picture import goal_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, translate
from knobel.widgets.players import Player, avatar, usual_face

Drawing = Callable[[Goal], h.Node]


@dataclass(frozen=True)
class Sign:
    """A sign is something that a card can show, with dice that meet it and dice that just fail to."""

    goal: str
    meaning: str  # marked with N_
    met_by: str
    missed_by: str


def captioned(picture: h.Node, caption: str) -> h.Element:
    return h.figure(".captioned")[h.div[picture], h.figcaption[caption]]


def row(*pictures: h.Node) -> h.Element:
    return h.div(".picture-row")[pictures]


def plaque(colour: str, text: str | int) -> h.Element:
    """`colour` is blue, violet, gold or plain."""
    return h.b(class_=f"plaque plaque-{colour}")[text]


def face_of_a_person(seat: int = 0) -> h.Node:
    return avatar(Player(seat, "", usual_face(seat, is_bot=False)))


def face_of_a_bot(seat: int = 1) -> h.Node:
    return avatar(Player(seat, "", usual_face(seat, is_bot=True)))


def some_dice(dice: DiceSet, text: str) -> h.Node:
    return hand_picture(dice, dice.read(text))


def small_card(dice: DiceSet, text: str, draw: Drawing = goal_picture) -> h.Element:
    goal = parse_goal(text, dice)
    return h.div(".small-card.paper")[draw(goal), h.b[goal_words(goal)]]


def explained(picture: h.Node, meaning: str) -> h.Element:
    """Draws a legend's entry for a sign that is no goal."""
    return h.li[row(picture), h.p[meaning]]


def legend(dice: DiceSet, signs: tuple[Sign, ...], draw: Drawing = goal_picture, more: h.Node = None) -> h.Element:
    return h.ul(".sign-list")[
        (
            h.li[
                small_card(dice, sign.goal, draw),
                h.p[translate(sign.meaning)],
                h.p(".sample")[h.b[_("Met")], some_dice(dice, sign.met_by)],
                h.p(".sample.missed")[h.b[_("Not met")], some_dice(dice, sign.missed_by)],
            ]
            for sign in signs
        ),
        more,
    ]
