import csv
from fractions import Fraction

import pytest

import knobel
from knobel.beans.solver import odds as bean_odds
from knobel.bidding.rules.dealer import read_card
from knobel.bidding.rules.state import DICE
from knobel.bidding.solver import odds as task_odds
from knobel.core.dice import DiceSet, DieKind
from knobel.core.goal_parser import parse_goals
from knobel.games import game_named
from tests import plain_solver
from tests.beans.positions import RED, card, dealt, reds
from tests.playing import DATA, after, played

ROWS = list(csv.DictReader((DATA / "odds.tsv").read_text().splitlines(), delimiter="\t"))
THROW = "roll black blue red yellow | blue green purple"


def chances(state):
    return {hint.move: hint.chance for hint in knobel.hints(state)}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['goal']}:{row['attempts']}")
def test_the_reference_odds(row):
    game = game_named(row["game"])
    goals = parse_goals(row["goal"], game.rules.DICE)
    if row["attempts"].isdigit():
        chance = game.odds.report(goals, int(row["attempts"]), DICE.read(row["dice"]))["chance"]
    else:
        chance = game.odds.report(goals, None, None)[row["attempts"]]
    assert chance == pytest.approx(float(row["chance"]), abs=1e-9)


@pytest.mark.parametrize(
    ("goal", "published"),
    [
        ("a a a a a", Fraction(347897, 7558272)),
        ("a a+1 a+2 a+3 a+4", Fraction(319695199, 1224440064)),
        ("a a a b b", Fraction(5485535, 15116544)),
    ],
)
def test_the_published_figures_for_five_dice_within_three_rolls(goal, published):
    five = DiceSet((DieKind("pips", tuple("123456"), 5),))
    solution = task_odds.TaskSolver(parse_goals(goal, five))
    assert 1 - solution.miss(five.empty, 3)[0] == pytest.approx(published, abs=1e-12)


@pytest.mark.parametrize("goal", ["a a a+1 a+1", "sum = 24", "6 6, no 1 or 1 1 1", "odd odd a a a"])
def test_every_bid_and_keep_agrees_with_the_plain_solver(goal):
    plain = plain_solver.task_solver(goal)
    state = after("bidding", f"card {goal}", "bid 4")
    expected = {f"bid {bid}": plain((), bid) for bid in range(1, 5)}
    assert chances(state) == pytest.approx({**expected, "out": 1 - plain((), 4)}, abs=1e-12)
    state = played(state, "out", "roll 1 2 2 4 5 6")
    assert chances(state) == pytest.approx(
        {move: plain(tuple(move.split()[1:]), 3) for move in state.legal_moves()}, abs=1e-12
    )


@pytest.mark.parametrize("order", ["a a a a or green green", "no blue/red"])
def test_every_placement_agrees_with_the_plain_solver(order):
    plain = plain_solver.order_solver(order)
    state = dealt(card(order)).play(THROW)
    placed = {move: [tuple(part.split()) for part in move[6:].split("|")] for move in state.legal_moves()}
    assert chances(state) == pytest.approx({move: plain(*dice) for move, dice in placed.items()}, abs=1e-12)


def test_with_all_six_done_a_placement_aims_at_the_cover_cards_first_order():
    state = dealt(reds(6), card("green"), first=1, rules={"order_limit": None}).play(RED)
    assert chances(state) == {"harvest 0": None, "wait 0": None}
    state = played(state, "wait 0", "place black black black red | blue blue blue", THROW)
    assert chances(state)["place | green"] == 1
    assert chances(state)["place | blue green purple"] == 1
    assert chances(state)["place black blue red yellow | blue purple"] == pytest.approx(1 / 6)


def test_a_near_certainty_is_not_rounded_up_and_a_certainty_is_exact():
    assert task_odds.chance(read_card("a a")[0], 12) < 1
    assert task_odds.chance(read_card("sum >= 6")[0], 1) == 1
    assert task_odds.chance(read_card("sum > 36")[0], 12) == 0
    beans = game_named("beans").rules.DICE
    assert bean_odds.chance(parse_goals("a", beans)) == bean_odds.first_throw(parse_goals("a", beans)) == 1
    assert bean_odds.chance(parse_goals("green green green green", beans)) == 0
