"""The lab with a whole bean card, against the plain solver."""

from urllib.parse import urlencode

from knobel.screens.frame.address import read_address
from tests.plain_solver import BEANS, BEIGE, WHITE, meets, parts, throws, turn_solver
from tests.playing import record_json
from tests.screens.page import Page

ORDERS = ["green green green", "blue blue blue", "red red", "orange", "yellow yellow yellow yellow", "no black"]
CARD = "; ".join(ORDERS)


def lab(**facts):
    return Page(address="#lab?" + urlencode({"game": "beans", "goal": CARD, **facts}))


def test_each_order_has_its_own_chances():
    one_throw = sum(
        p * q for white, p in throws(WHITE, 4) for beige, q in throws(BEIGE, 3) if (white + beige).count("blue") >= 3
    )
    # The chance in a turn is that of the order alone, which tests/test_odds.py holds to the plain solver.
    in_a_turn = lab(goal=ORDERS[1]).text("answer").split()[0]
    assert f"{one_throw:.1%} {in_a_turn}" in lab().text("orders")


def test_one_two_and_three_orders_further_with_the_best_dice():
    page = lab(field="red black | blue", dice="orange red | blue purple").tap("stand-1")
    assert "done=1" in page.address
    for further in (1, 2, 3):
        value = turn_solver(lambda field, n=further: all(meets(order, field, BEANS) for order in ORDERS[1 : 1 + n]))
        chances = {
            white + beige: value(tuple(sorted(("black", "red", *white))), tuple(sorted(("blue", *beige))))
            for white in parts(("orange", "red"))
            for beige in parts(("blue", "purple"))
            if white or beige
        }
        best = max(chances.values())
        opened = Page(address=page.tap(f"further-{further}").address)
        assert f"{best:.1%}" in page.text(f"further-{further}")
        assert f"{best:.1%} in 7" in opened.text("answer")
        assert ("on one field" in opened.text("answer")) == (further > 1)
        shown = page.html.split(f'id="further-{further}"')[1].split('aria-label="')[1].split('"')[0]
        assert chances[tuple(face for face in ("orange", "red", "blue", "purple") if face in shown)] == best


def test_a_link_with_two_orders_still_asks_for_both_and_says_so():
    assert lab(goal="no red; red").text("answer") == "2 orders further, on one field 0% in 7 throws"


def test_the_last_order_has_none_beyond_it_and_a_wrong_place_is_refused():
    assert [name for name in lab(done=5, further=3).controls if name.startswith("further")] == ["further-1"]
    assert "“done” must be a whole number from 0 to 5" in lab(done=6).text("notices")


def test_the_flask_opens_the_whole_card_where_the_roller_stands():
    moves = [*[f"card {CARD}"] * 4, "roll black black black black | green green green"]
    record = record_json("beans", *moves, "place black black black black | green green green")
    page = Page({"game:g": record, "settings": {"format": 1, "hints": "odds"}}, "#game?id=g").tap("lab")
    assert [page.controls[f"stand-{step}"]["aria-pressed"] for step in range(6)] == ["false", "true", *["false"] * 4]


def test_the_keys_act_as_in_the_editor():
    page = lab(goal="")
    for key in ("red", "blue", "x3", "green", "order 1", "erase", "order 2", "green"):
        page.do(f"key {key}")
    assert read_address(page.address)["goal"] == "blue/red blue/red; green green"


def test_an_order_of_a_card_that_came_with_the_link_is_changed():
    page = lab().tap("show-keys").tap("order-3").do("key red")
    assert read_address(page.address)["goal"] == CARD.replace("red red", "red red red")


def test_each_game_keeps_its_position_during_a_visit_to_the_other():
    page = lab(done=2, attempts=7)
    before = read_address(page.address)
    page.tap("choose_game-bidding").do("key 6")
    assert read_address(page.tap("choose_game-beans").address) == before
    assert read_address(page.tap("choose_game-bidding").address)["goal"] == "6"


def test_an_orders_chance_in_a_turn_follows_the_second_try():
    alone = [lab(game="beans5", goal="red red", tried=tried).text("answer").split()[0] for tried in (0, 1)]
    card = lab(game="beans5", goal="red red; blue; green; orange; red")
    assert alone[0] != alone[1]
    assert [card.tap(f"use_tries-{tried}").text("orders").split()[-1] for tried in (0, 1)] == alone


def test_in_german_a_throw_is_not_called_what_the_second_try_is():
    page = Page({"settings": {"format": 1, "language": "de"}}, "#lab?game=beans5&goal=red")
    assert page.html.count("Versuch") == page.html.count("Zweiter Versuch") > 0
