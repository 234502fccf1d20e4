"""The odds of Five Beans against a slow solver in fractions, which shares no code with Knobel."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import knobel
from knobel.beans.editions.five_beans import DICE, EDITION
from knobel.beans.solver import odds
from knobel.core.extras import LabPosition
from knobel.core.goal_parser import parse_goal
from tests import plain_solver
from tests.beans.five_positions import card, dealt
from tests.playing import played

LIGHT = ("blue", "blue", "green", "green", "orange", "red")
DARK = ("blue", "orange", "orange", "purple", "yellow", "yellow")
FACES = ("blue", "green", "orange", "purple", "red", "yellow")
ORDERS = ["purple purple", "a a a b b", "no blue/green", "a b c d e", "red red or green purple yellow"]


@cache
def throws(light, dark):
    falls = product(product(LIGHT, repeat=light), product(DARK, repeat=dark))
    ways = Counter((tuple(sorted(lights)), tuple(sorted(darks))) for lights, darks in falls)
    return [(*throw, Fraction(count, 6 ** (light + dark))) for throw, count in ways.items()]


@cache
def meets(order, beans):
    if order.startswith("no "):
        return not set(order[3:].split("/")) & set(beans)
    return plain_solver.meets(order, beans, FACES)


@cache
def chance(order, light=(), dark=(), has_second_try=True, throws_left=None):
    """Of a field that is about to be thrown for."""
    if len(light + dark) == 5:
        return Fraction(meets(order, tuple(sorted(light + dark))))
    if throws_left == 0:
        return Fraction(0)
    left, total = throws_left and throws_left - 1, Fraction(0)
    for lights, darks, share in throws(3 - len(light), 2 - len(dark)):
        choices = [
            chance(order, tuple(sorted(light + some)), tuple(sorted(dark + more)), has_second_try, left)
            for some, more in product(plain_solver.parts(lights), plain_solver.parts(darks))
            if some or more
        ]
        if has_second_try:
            choices.append(chance(order, light, dark, False, left))
        total += share * max(choices)
    return total


def test_the_slow_solver_gives_what_can_be_worked_out_by_hand():
    """One dark die is left for a purple bean: one side in six, and two throws."""
    assert chance("purple", ("red",) * 3, ("blue",)) == 1 - Fraction(5, 6) ** 2
    assert chance("purple", ("red",) * 3, ("blue",), False) == Fraction(1, 6)


@pytest.mark.parametrize("order", ORDERS)
def test_the_chance_of_a_turn_counts_the_second_try(order):
    assert knobel.odds("beans5", order)["turn"] == pytest.approx(float(chance(order)), abs=1e-12)
    assert chance(order) > chance(order, has_second_try=False)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("before", [[], ["roll red red red | blue blue", "repeat"]])
def test_every_hint_is_exact_before_and_after_the_second_try(order, before):
    state = played(dealt(card(order)), *before, "roll blue green red | purple yellow")
    hints = {hint.move: hint.chance for hint in knobel.hints(state)}
    assert set(hints) == set(state.legal_moves())
    if not before:
        assert hints.pop("repeat") == pytest.approx(float(chance(order, has_second_try=False)), abs=1e-12)
    for move, hinted in hints.items():
        light, dark = (tuple(part.split()) for part in move.removeprefix("place").split("|"))
        assert hinted == pytest.approx(float(chance(order, light, dark, not before)), abs=1e-12)


@pytest.mark.parametrize("tries_used", [0, 1])
def test_the_lab_counts_the_second_try_as_one_of_the_throws(tries_used):
    order, field = "a a a b b", DICE.read("green | yellow")
    study = odds.study(LabPosition((parse_goal(order, DICE),), field, DICE.empty, 6, tries_used=tries_used))
    expected = [float(chance(order, ("green",), ("yellow",), not tries_used, throws)) for throws in range(1, 7)]
    assert study.curve == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("order", ORDERS)
def test_a_card_prints_the_chance_of_one_throw(order):
    expected = sum(share for light, dark, share in throws(3, 2) if meets(order, light + dark))
    assert EDITION.printed_chance(parse_goal(order, DICE)) == float(expected)
