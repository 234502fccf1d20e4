import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knobel.beans.editions.bean_dice import DICE as BEANS
from knobel.bidding.rules.state import DICE as PIPS
from knobel.core.dice import Hand
from knobel.core.errors import MalformedGoal
from knobel.core.goal_arrays import meets, tallies
from knobel.core.goal_parser import parse_goal
from tests import plain_solver


def hand(text):
    return Hand.of([text.split()])


def goals(dice):
    face = st.sampled_from([*dice.faces, *(["even", "odd", "2-5", "1-2", "4-4"] if dice.has_pips else [])])
    faces = st.lists(face, min_size=1, max_size=3).map("/".join)
    letter = st.sampled_from(["a", "a", "b", "c", *(["a+1", "a+2", "b+1", "b+5"] if dice.has_pips else [])])
    clauses = [
        st.lists(faces | face | letter, min_size=1, max_size=5).map(" ".join),
        st.tuples(st.sampled_from(["all", "no"]), faces).map(" ".join),
    ]
    if dice.has_pips:
        sign = st.sampled_from(["<", "<=", "=", ">=", ">"])
        clauses += [
            st.builds("sum {} {}".format, sign, st.integers(10, 30)),
            st.builds("spread {} {}".format, sign, st.integers(0, 5)),
        ]
    option = st.lists(st.one_of(clauses), min_size=1, max_size=2).map(", ".join)
    return st.lists(option, min_size=1, max_size=2).map(" or ".join).filter(lambda text: len(text) <= 200)


@pytest.mark.parametrize(
    ("dice", "goal", "met", "unmet"),
    [
        (PIPS, "a a a b b b", "2 2 2 5 5 5", "2 2 2 2 2 2"),
        (PIPS, "a a+1 a+2 a+3", "2 3 4 5 5 5", "1 2 3 5 6 6"),
        (PIPS, "a a+1 b b b b", "1 2 2 2 2 2", "1 1 1 1 1 2"),
        (PIPS, "3 3 3 3 a b", "1 3 3 3 3 6", "3 3 3 3 3 6"),
        (PIPS, "all even, sum >= 30", "4 4 4 6 6 6", "5 5 6 6 6 6"),
        (PIPS, "a+1 a+1 a+1 a+1", "2 2 2 2 5 6", "1 1 1 1 5 6"),
        (PIPS, "3-3 3 a a", "3 3 4 4 5 6", "3 3 3 3 5 6"),
        (PIPS, "2/3 a a a", "2 2 2 2 5 6", "2 2 2 4 5 6"),
        (BEANS, "blue blue orange", "blue blue orange red", "blue orange"),
        (BEANS, "red/green red/green", "red red", "red blue"),
        (BEANS, "a a a or purple purple", "black black black", "black black purple"),
        (BEANS, "no red", "black black black black blue blue blue", "black black black blue blue blue"),
    ],
)
def test_a_goal_is_met_by_some_dice_and_not_by_others(dice, goal, met, unmet):
    assert parse_goal(goal, dice).met_by(hand(met))
    assert not parse_goal(goal, dice).met_by(hand(unmet))


@pytest.mark.parametrize("dice", [PIPS, BEANS], ids=["pips", "beans"])
@given(data=st.data())
def test_the_rules_and_the_arrays_agree_with_the_plain_matcher(dice, data):
    text = data.draw(goals(dice))
    some_dice = st.lists(st.sampled_from(dice.faces), min_size=dice.size - 1, max_size=dice.size).map(tuple)
    hands = data.draw(st.lists(some_dice, min_size=8, max_size=8))
    goal = parse_goal(text, dice)
    expected = [plain_solver.meets(text, faces, dice.faces) for faces in hands]
    assert str(goal) == text
    assert [goal.met_by(Hand.of([faces])) for faces in hands] == expected
    assert np.array_equal(meets(goal, tallies(dice, hands)), expected)


@pytest.mark.parametrize("text", ["a a a a a a a", "a b c d e f g", "sum > 36", "all 1, 2", "a a+5 b b+5"])
def test_a_goal_that_no_dice_meet_is_well_formed(text):
    assert not any(map(parse_goal(text, PIPS).met_by, PIPS.throws))


@pytest.mark.parametrize(
    ("dice", "text"),
    [
        (PIPS, text)
        for text in (
            "",
            "7",
            "0",
            "h",
            "a+0",
            "a+6",
            "5-2",
            "sum",
            "sum >",
            "sum > x",
            "a or",
            "all",
            "all a",
            "a,",
            "red",
            "1/",
            "a " * 101,
        )
    ]
    + [(BEANS, text) for text in ("a+1", "sum > 3", "even", "1", "red-blue", "no")],
)
def test_what_is_not_in_the_grammar_is_refused(dice, text):
    with pytest.raises(MalformedGoal):
        parse_goal(text, dice)


@pytest.mark.parametrize(
    ("goal", "dice", "useful"),
    [
        ("a a a a", "1 2 2 2 5 6", "2 2 2"),
        ("6 6 6 or 1 1 1", "1 1 2 3 4 6", "1 1"),
        ("no 1/2", "1 2 3 3 5 6", "3 3 5 6"),
        ("sum >= 30", "1 2 4 5 5 6", "5 5 6"),
        ("a a a, all odd", "1 1 3 4 4 4", "1 1 3"),
        ("spread <= 1", "1 3 4 4 6 6", "3 4 4"),
    ],
)
def test_the_dice_that_count_toward_a_goal(goal, dice, useful):
    assert str(hand(dice).picked(parse_goal(goal, PIPS).useful(hand(dice)))) == useful
