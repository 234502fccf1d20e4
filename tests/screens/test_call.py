"""The game of one minute."""

from random import Random

import pytest

from knobel.games import game_named
from knobel.screens.call.tendency import ScoredCall, tendency
from tests.plain_solver import order_solver, task_solver
from tests.playing import every_game
from tests.screens.page import Page
from tests.screens.test_result import counted_chance

CHANCES = (0.08, 0.12, 0.2, 0.3, 0.45, 0.55, 0.6, 0.7, 0.8, 0.9)


def questions(game, seed):
    return [game_named(game).call_questions.question(seed, number) for number in range(5)]


def call(page, value):
    return page.do(page.controls["main"]["data-action"], form={"slider": str(value)})


@pytest.mark.parametrize("game", every_game("call_questions"))
def test_the_questions_differ_and_are_in_doubt(game):
    sets = [questions(game, f"seed {number}") for number in range(12)]
    assert all(len({each.goal.text for each in asked}) == 5 for asked in sets)
    assert all(0 < each.chance < 1 for asked in sets for each in asked)
    assert sum(0.05 < each.chance < 0.95 for asked in sets for each in asked) >= 56
    assert len({asked[0].goal.text for asked in sets}) > 6


def test_the_chances_are_those_of_a_count_and_of_a_plain_solver():
    tasks, orders = questions("bidding", "a"), questions("beans", "a")
    for each in (tasks[0], tasks[2], orders[2]):
        assert each.chance == pytest.approx(counted_chance(each.goal, each.aside, each.to_throw))
    assert tasks[1].chance == pytest.approx(task_solver(tasks[1].goal.text)((), 3))
    assert tasks[4].chance == pytest.approx(task_solver(tasks[4].goal.text)(tuple(tasks[4].aside.faces), 2))
    assert orders[1].chance == pytest.approx(order_solver(orders[1].goal.text)((), ()))


def test_ten_calls_with_a_reload_and_a_second_tap_at_every_step():
    page = Page(address="#call").settle()
    for number in range(1, 11):
        goal, first_tap = page.text("goal"), page.controls["main"]["data-action"]
        assert page.html.count("%") == page.html.count(">50%<") == 1  # only the slider has a figure
        page = Page(address=call(page, 100).do(first_tap).address).settle()
        assert (page.text("heading"), page.text("goal")) == (f"How likely? {number} of 10", goal)
        assert "You called 100" in page.html
        second_tap = page.controls["main"]["data-action"]
        page = Page(address=page.do(second_tap).do(second_tap).do(first_tap).address).settle()
    assert page.text("tendency").startswith("You overrated")
    ended = page.address
    assert page.tap("main").settle().text("heading") == "How likely? 1 of 10"
    assert page.address.partition("&")[0] != ended.partition("&")[0]


@pytest.mark.parametrize("calls", ["x", "101", "5--5", "-".join("1" * 11)])
def test_a_link_with_other_calls_says_so(calls):
    assert "numbers from 0 to 100" in Page(address=f"#call?seed=a&calls={calls}").html


def leaning(error_at):
    calls = [
        ScoredCall(min(max(round(100 * chance + error_at(at)), 0), 100), chance, at % 2 == 0)
        for at, chance in enumerate(CHANCES)
    ]
    return tendency(calls)


def test_a_leaning_is_named_with_its_figures():
    assert leaning(lambda at: 0) is None
    assert leaning(lambda at: 20 * (at < 4)) == (
        "You overrated long shots.",
        "Those 4 calls were 20 points too high on average.",
    )
    assert leaning(lambda at: -10 * (at % 2))[0] == "You underrated throwing again."
    assert leaning(lambda at: 60 * (at == 0)) is None


def test_noise_is_seldom_taken_for_a_leaning_and_a_real_one_is_found():
    random = Random(1)
    assert sum(leaning(lambda at: random.gauss(0, 12)) is not None for _ in range(500)) < 50
    found = [leaning(lambda at: random.gauss(15, 10)) for _ in range(500)]
    assert sum(each is not None and "overrated" in each[0] for each in found) > 400
