"""No figure comes before a decision, a plate says whose turn it is, and a harvest stops nobody."""

import re

import pytest

from tests.beans.positions import NO_RED, PLACE_RED, RED, card, reds
from tests.playing import record_json
from tests.screens.page import Page

BLANK = card()
PERCENT = re.compile(r"\d\s?%")


def board(record, **settings):
    return Page({"game:g": record, "settings": {"format": 1, **settings}}, "#game?id=g").rest()


def words(page):
    return re.sub("<[^>]*>", " ", page.html)


@pytest.mark.parametrize(
    "record", [record_json("bidding", "card a a a a", "bid 5"), record_json("beans", reds(1), *[BLANK] * 3, RED)]
)
def test_a_new_player_sees_no_figure_for_an_open_decision_and_a_chosen_level_stays(record):
    page = board(record)
    goal = next(name for name, control in page.controls.items() if "sheet=goal" in control.get("href", ""))
    assert (PERCENT.search(words(page)), "lab" in page.controls) == (None, False)
    assert PERCENT.search(words(page.tap(goal))) is None
    assert PERCENT.search(words(board(record, hints="best")))


def test_the_plate_has_the_movers_face_colour_and_name_also_beside_the_best_move():
    html = board(record_json("bidding", "card a a a a", "bid 5"), hints="best").html
    plate = re.search(r'class="counsel seat-1.*?</button>', html)[0]
    assert ("#avatar-cat" in plate, '<b class="mover">B</b>' in plate, "Best: " in plate) == (True, True, True)


def test_while_a_bot_plays_no_button_lies_under_the_thumb_and_pause_is_in_the_corner():
    page = board(record_json("bidding", "card a a a a", bots=("steady", None)))
    assert ("main" in page.controls, page.tap("pause").text("main")) == (False, "Go on")


def asked_in_as_turn(bots=(None, None), target=13):
    """B's throw has given A three orders, and the same dice would meet the first order of A's next card."""
    rules = {"order_limit": None, "target": target}
    return board(record_json("beans", reds(3), reds(1), BLANK, BLANK, RED, first=1, bots=bots, rules=rules))


def test_when_the_roller_goes_on_that_is_wait_for_those_at_this_screen():
    page = asked_in_as_turn()
    assert (page.step, page.text("second")) == (5, "Plant all")
    assert page.tap("second").games[0]["moves"][5:7] == ["wait 0", "place black black black red | blue blue blue"]


def test_until_then_the_harvest_can_be_made_and_the_same_dice_count_for_the_next_card():
    page = asked_in_as_turn().do("submit 0 harvest 0")
    farm = page.app._screen.play.table.state.farms[0]
    assert (page.games[0]["moves"][5], farm.taler, farm.done) == ("harvest 0", 1, 1)


@pytest.mark.parametrize("changes", [{"bots": (None, "steady")}, {"target": 1}])
def test_the_game_stops_to_ask_if_a_bot_rolls_or_the_harvest_can_end_it(changes):
    assert asked_in_as_turn(**changes).text("second") == "Wait"


def test_a_tap_for_an_earlier_position_passes_no_question():
    page = asked_in_as_turn()
    assert page.do(f"submit 1 {PLACE_RED}", revision="4-0").step == 5
    assert page.do(f"submit 1 {NO_RED.replace('roll', 'place')}").step == 5
