"""Sets of dice other than those of our games."""

import pytest

from knobel.core.dice import DiceSet, DieKind
from knobel.core.errors import MalformedGoal
from knobel.core.goal_arrays import meets, tallies
from knobel.core.goal_parser import parse_goal


def test_too_many_dice_are_refused():
    with pytest.raises(ValueError, match="at most 7 dice, not 8"):
        DiceSet((DieKind("small", ("1", "2"), 4), DieKind("large", ("1", "2"), 4)))


def test_too_many_faces_are_refused():
    with pytest.raises(ValueError, match="at most 7 different faces, not 8"):
        DiceSet((DieKind("low", tuple("1234"), 1), DieKind("high", tuple("5678"), 1)))


@pytest.mark.parametrize("face", "17")
def test_the_largest_set_is_counted_right(face):
    dice = DiceSet((DieKind("pips", tuple("1234567"), 7),))
    hand = dice.read(f"{face} " * 7)
    for text, is_met in {"a a": True, "a a a a a a a": True, "all odd": True, "a b": False}.items():
        goal = parse_goal(text, dice)
        assert goal.met_by(hand) == meets(goal, tallies(dice, [hand.faces]))[0] == is_met


def test_even_means_the_even_faces_that_the_dice_have():
    dice = DiceSet((DieKind("pips", tuple("1234"), 2),))
    goal = parse_goal("even even", dice)
    assert [str(throw) for throw in dice.throws if goal.met_by(throw)] == ["2 2", "2 4", "4 4"]


def test_numbers_with_gaps_make_no_run():
    with pytest.raises(MalformedGoal, match="needs dice with pips"):
        parse_goal("a a+1", DiceSet((DieKind("gaps", tuple("135"), 2),)))
