"""A set of dice brings all that is needed to read, say and draw it."""

import re

import pytest

from knobel.beans.editions.bean_dice import DICE as BEANS
from knobel.core.dice import DiceSet, DieKind, FaceWords
from knobel.core.errors import MalformedGoal
from knobel.core.goal_parser import parse_goal
from knobel.widgets.dice import lying_die
from knobel.widgets.goal_keys import goal_keys
from knobel.widgets.goal_picture import goal_picture
from knobel.widgets.goal_words import goal_words

SKY = DiceSet(
    (DieKind("sky", ("sun", "moon", "star"), 3, "sky die"),),
    {"sun": FaceWords("the sun", counted=("a sun", "{n} suns"), spellings=("Sonne", "Sonnen"))},
)


def test_its_spellings_are_read_and_suggested():
    assert str(parse_goal("SONNEN oder moon", SKY)) == "sun or moon"
    assert SKY.read("sonne star") == SKY.read("star sun")
    with pytest.raises(MalformedGoal, match="Did you mean “Sonne”"):
        parse_goal("sonnne", SKY)


def test_its_spellings_are_its_own():
    with pytest.raises(MalformedGoal, match="not known here"):
        parse_goal("sonne", BEANS)


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("sun sun moon/star", "2 suns and 1 die showing moon or star"),
        ("a b c", "3 different faces"),
        ("all star or no moon", "Every die a star, or no moon"),
    ],
)
def test_its_goals_are_said(goal, words):
    assert goal_words(parse_goal(goal, SKY)) == words


def test_it_is_drawn_from_its_own_sprites():
    drawn = goal_picture(parse_goal("sun moon/star", SKY))
    assert re.findall('href="#(.*?)"', drawn) == ["body-sky", "face-sun", "face-moon", "face-star"]
    assert 'aria-label="the sun, sky die"' in lying_die(SKY, 0, "sun", False)


def test_it_has_a_letter_key_for_each_face():
    assert re.findall("Any face (.)", goal_keys(SKY, "", False)) == ["A", "B", "C"]
