import re

import pytest

from knobel.beans.board.order_picture import order_picture
from knobel.beans.editions.bean_dice import DICE
from knobel.beans.rules.rule_of_thumb import dice_to_plant
from knobel.core.goal_parser import parse_goal
from tests.beans.positions import card, dealt, reds
from tests.playing import record_json
from tests.screens.page import Page

HARD = "green green green"
BLUES = f"card blue blue; {'; '.join([HARD] * 5)}"
REDS = f"card red; red; red; {'; '.join([HARD] * 3)}"
NOTHING = f"card {'; '.join([HARD] * 6)}"
THROW = "roll black black red yellow | blue blue purple"


def board(first_card, second_card, *moves, **more):
    record = record_json("beans", first_card, NOTHING, second_card, NOTHING, *moves, **more)
    return Page({"game:g": record}, "#game?id=g").rest()


def moves(page):
    return page.games[0]["moves"][4:]


def is_lit(page, seat):
    return "served" in page.controls[f"seat-{seat}"]["class"]


def test_a_rival_shows_the_next_order_and_the_way_to_the_target():
    page = board(NOTHING, BLUES, rules={"target": 9})
    assert "next 2 blue beans" in page.text("seat-1")
    assert ('aria-label="0 of 9 Taler"' in page.html, 'aria-label="Card of A"' in page.html) == (True, True)
    assert not is_lit(page, 1)


def test_a_met_order_stays_with_its_dice_until_the_next_throw():
    page = board(NOTHING, BLUES, THROW, "place | blue blue")
    assert is_lit(page, 1)
    assert re.search('just met: 2 blue beans.*?aria-label="blue, blue"', page.html)
    assert "next 3 green beans" in page.text("seat-1")
    page = board(NOTHING, BLUES, THROW, "place | blue blue", "roll black black red yellow | purple")
    assert (is_lit(page, 1), "just met" in page.html) == (False, False)


def test_planting_and_throwing_the_rest_is_one_tap():
    page = board(NOTHING, NOTHING, THROW).tap("die-0").tap("die-1")
    assert page.text("main") == "Plant 2, throw 5"
    assert [move.split()[0] for move in moves(page.tap("main"))] == ["roll", "place", "roll"]
    assert moves(page)[1] == "place black black |"


def test_real_dice_are_only_planted():
    page = board(NOTHING, NOTHING, THROW, knobel={"real_dice": True}).tap("die-2")
    assert page.text("main") == "Plant 1"
    assert moves(page.tap("main")) == [THROW, "place red |"]


def test_no_dice_are_chosen_for_the_player():
    page = board(BLUES, NOTHING, THROW)
    assert (page.text("main"), "data-move" in page.controls["main"]) == ("Tap a die first", False)
    assert 'aria-pressed="true"' not in page.html


@pytest.mark.parametrize(
    ("order", "picked"), [("blue blue", 2), ("a a a", 3), ("a b c", 1), ("no red", 3), ("no blue", 1), ("red", 1)]
)
def test_a_tap_picks_the_dice_of_a_bean_that_the_order_has_room_for(order, picked):
    page = board(card(order), NOTHING, "roll black blue red yellow | blue blue purple").tap("die-4")
    planting = page.controls["second" if order == "no blue" else "main"]
    assert (planting["data-move"].count("blue"), page.controls["die-4"]["aria-pressed"]) == (
        picked,
        "true",
    )


def test_another_tap_puts_one_die_back_also_after_a_reload():
    page = board(card("blue blue blue"), NOTHING, "roll black blue red yellow | blue blue purple").tap("die-4")
    assert page.controls["main"]["data-move"] == "place blue | blue blue"
    page = Page(page.tap("die-1").stored, page.address)
    assert page.controls["main"]["data-move"] == "place | blue blue"
    assert page.tap("die-1").controls["main"]["data-move"] == "place blue | blue blue"


def test_one_button_plants_all():
    page = board(card("no red"), NOTHING, "roll black black black black | blue blue blue").tap("die-0").tap("die-4")
    assert (page.text("main"), "second" in page.controls) == ("Plant all", False)


@pytest.mark.parametrize(
    ("orders", "planted"),
    [
        (["no green"], "black black red yellow | blue blue purple"),
        (["blue blue", "red yellow"], "red yellow | blue blue"),
        (["black black red red"], "red |"),
        (["no red", "purple green"], "| purple"),
        (["blue blue green green"], "| blue"),
    ],
)
def test_the_rule_of_thumb_plants_whole_orders_or_else_one_die(orders, planted):
    state = dealt(card(*orders))
    assert dice_to_plant(state.after(state.read_move(THROW))) == DICE.read(planted)


def test_whoever_is_to_throw_sees_their_own_empty_field():
    turn = (THROW, THROW.replace("roll", "place"))
    page = board(NOTHING, NOTHING, *turn)
    assert (page.text("field").startswith("Bean field of B"), "plot-" in page.html) == (True, False)
    assert 'class="whose">Bean field of A' in board(NOTHING, NOTHING, *turn, bots=(None, "steady")).html


def test_a_player_one_order_from_the_target_is_marked():
    page = board(NOTHING, reds(2), THROW, rules={"target": 1})
    assert ("B is about to win!" in page.text("log"), "So close!" in page.text("seat-1")) == (True, True)
    assert "about-to-win" not in board(NOTHING, reds(2), THROW, rules={"target": 2}).html


def test_a_harvest_shows_its_taler_and_the_new_lead():
    page = board(REDS, NOTHING, THROW).tap("second")
    assert "crop-" not in page.html
    page.tap("seat-0").tap("sheet-harvest")
    assert ("<b>+1</b>" in page.html, "A takes the lead!" in page.text("log")) == (True, True)


def test_the_deciding_throw_and_harvest_stay_on_the_board():
    page = board(NOTHING, REDS, THROW, rules={"target": 1}).tap("harvest-1")
    assert "Game over" in page.text("log")
    assert (page.html.count('class="tumble"'), page.html.count("just met"), "<b>+1</b>" in page.html) == (7, 3, True)


@pytest.mark.parametrize(
    ("order", "beans", "text"),
    [
        ("a a a", 3, "==alike"),
        ("a a a b b", 5, "==+="),
        ("a b c d e", 5, "5 different"),
        ("red red a a", 4, "="),
        ("red/blue red/blue", 4, ""),
        ("no red/blue", 2, "no"),
        ("red red or blue blue", 4, "or"),
    ],
)
def test_an_order_is_drawn_without_letters(order, beans, text):
    picture = str(order_picture(parse_goal(order, DICE)))
    assert (picture.count('class="bean"'), re.sub("<[^>]*>", "", picture)) == (beans, text)


def test_a_tapped_order_and_the_log_show_the_picture_that_the_card_shows():
    picture = str(order_picture(parse_goal("no green", DICE)))
    page = board(card("no green"), card("no green"), THROW)
    for sheet in ("board-order-0", "log"):
        assert picture in page.tap(sheet).html.partition('id="sheet"')[2]
        page.go("#game?id=g")
