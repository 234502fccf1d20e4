"""The board of Five Beans shows its own rules: the second try, the printed chances and the last harvest."""

import pytest

from knobel.coach.review import Review, moments
from knobel.coach.why_it_ended import why_it_ended
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.beans.boards import moves_since, opened
from tests.beans.five_positions import NO_RED, RED, card, reds
from tests.playing import record_json

ONE_LEFT = f"roll {NO_RED}", "place green green | blue blue", "roll green |"


def board(cards, *moves, seats=2, settings=None, **setup):
    dealt = [*cards, *[card()] * 10][: 2 * seats]
    setup.setdefault("bots", (None,) * seats)
    return opened(record_json("beans5", *dealt, *moves, **setup), **(settings or {}))


def test_the_second_try_throws_at_once_is_told_and_is_used_up():
    page = board([], f"roll {NO_RED}").tap("second-try")
    assert moves_since(page, 5) == ["repeat", "roll"]
    assert ("second-try" in page.controls, "Second try: A" in page.spoken("field")) == (False, True)
    assert "Second try:" not in page.tap("die-0").tap("main").html


def test_the_main_button_points_to_the_second_try_but_never_takes_it():
    """The second half of a double tap on “Throw” lands on the main button."""
    page = board([reds(1)], *ONE_LEFT)
    assert page.text("prompt") == "A , only a second try can save your order."
    assert (page.text("main"), page.text("second"), page.tap("main").step) == ("Tap “2nd try”", "Plant anyway", 7)


@pytest.mark.parametrize(("hints", "shown"), [("off", ""), ("after", ""), ("odds", "17% "), ("best", "17% ")])
def test_the_odds_of_the_second_try_are_help(hints, shown):
    """One side of the light die is red."""
    page = board([reds(3)], *ONE_LEFT, settings={"hints": hints}, rules={"target": 1})
    assert page.spoken("second-try") == f"{shown}2nd try"
    assert ("Best: Second try" in page.html) == (hints == "best")


@pytest.mark.parametrize(("real_dice", "moves"), [(False, ["repeat", "roll"]), (True, ["repeat"])])
def test_the_hint_takes_the_second_try_as_its_button_does(real_dice, moves):
    page = board([reds(3)], *ONE_LEFT, settings={"hints": "best"}, rules={"target": 1}, knobel={"real_dice": real_dice})
    assert moves_since(page.tap("best"), 7)[:2] == moves


def test_the_printed_chance_is_no_help():
    page = board([reds(1)], settings={"hints": "off"}).tap("main")
    assert "42% on one throw" in page.spoken("board-order-0")  # 1 - (5/6)^3
    assert "aided" not in page.games[0].get("knobel", {})


def test_a_throw_is_corrected_before_a_second_try():
    moves = f"roll {NO_RED}", "repeat", f"roll {RED}", "place red |"
    page = board([], *moves, knobel={"real_dice": True})
    page.tap("log").tap("correct-4").tap("entered-0").tap("enter-light-orange").tap("main")
    assert page.games[0]["moves"][4:] == ["roll green green orange | blue blue", *moves[1:]]


def overtaken(**setup):
    """B ends the game on A's throw with 1 Taler. A's card then pays 2, and C's 1."""
    cards = reds(4), card(), card(*["blue"] * 3), card(), card(*["green"] * 3)
    return board(cards, f"roll {RED}", seats=3, rules={"target": 1}, **setup)


def test_the_last_harvest_costs_no_tap_and_says_who_was_overtaken():
    page = overtaken().tap("harvest-1")
    assert page.text("log").startswith("Last harvest!")
    assert moves_since(page.settle(), 7) == ["harvest 1", "card", "wait 2", "wait 0"]
    assert page.text("last-harvest") == "B reached the target, but was overtaken in the last harvest: A +2, C +1."
    assert "B reached the target first, but the last harvest decided." in page.tap("main").html


def test_the_review_names_the_last_harvest_only_to_the_one_who_was_overtaken():
    table = Table(record_from(overtaken().tap("harvest-1").settle().games[0]))
    review = Review(list(moments(table)))
    assert [seat for seat in range(3) if "the last harvest decided" in why_it_ended(table, review, seat)] == [1]


def test_the_last_harvest_asks_if_the_next_card_would_pay_too():
    cards = reds(3), reds(3), card(*["blue"] * 3)
    page = board(cards, f"roll {RED}", rules={"target": 1}).tap("harvest-1").settle()
    assert "Your next card may pay too" in page.text("prompt")
    assert page.tap("main").settle().text("last-harvest").endswith("overtaken in the last harvest: A +2.")


def test_nobody_can_win_by_a_harvest_that_the_last_harvest_would_beat():
    cards = card(*["green"] * 3), card(), card(*["blue"] * 4)
    page = board(cards, f"roll {RED}", "wait 1", f"place {RED}", rules={"target": 1})
    assert ("So close!" in page.spoken("seat-0"), "Can win!" in page.spoken("seat-1")) == (True, True)
