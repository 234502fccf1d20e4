"""Whatever was entered on the board is corrected by tapping it."""

import re

import pytest

from knobel.coach.fairness import verify
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.beans.positions import RED, card, reds
from tests.playing import record_json, reference
from tests.screens.page import Page
from tests.screens.test_my_box import CARD, deck, decks, enter, entering

BOARD = "#game?id=g"
REAL = {"real_dice": True, "real_cards": True}
TWO_THROWS = ["card 6 6 6", "bid 3", "out", "roll 1 2 3 5 6 6", "keep 6 6", "roll 1 1 2 2"]


def opened(record):
    return Page({"game:g": record}, BOARD)


def reloaded(page):
    return Page(page.stored, page.address)


def moves(page):
    return page.games[0]["moves"]


def five_made_a_six():
    page = opened(record_json("bidding", *TWO_THROWS, knobel=REAL))
    return page.tap("log").tap("correct-3").tap("entered-3").tap("enter-pips-6")


def test_a_turns_last_throw_is_corrected_after_the_bot_has_played():
    page = Page(address="#setup?game=beans").do("start", form={"dice": "real"})
    for move in "roll red red red red | blue blue blue", "place red red red red | blue blue", "roll | blue":
        page.do(f"submit 0 {move}")
    before = moves(page.settle())
    page.tap("log").tap("correct-6").tap("entered-0").tap("enter-beige-green").tap("main")
    assert (len(before) > 9, moves(page)[6:8]) == (True, ["roll | green", "place | green"])
    assert [move for move in moves(page)[8:] if "roll" in move] == [move for move in before[8:] if "roll" in move]
    assert verify(Table(record_from(page.games[0]))).mismatches == []


def test_a_throw_that_a_double_tap_left_to_knobel_is_replaced_by_the_real_one():
    page = opened(record_json("beans", *[card()] * 4, RED, knobel={"real_dice": True}))
    page.tap("second").tap("second").tap("log").tap("correct-6")
    for _ in range(7):
        page.tap("entered-0")
    for die in ["white-red"] * 4 + ["beige-green"] * 3:
        page.tap(f"enter-{die}")
    assert moves(page.tap("main"))[6:] == ["roll red red red red | green green green"]


def test_the_warning_counts_the_moves_and_leaving_it_loses_nothing():
    page = five_made_a_six().tap("main")
    assert page.text("warning") == "This takes back the last 2 moves."
    assert (page.text("scores"), moves(page)) == ("The score goes from 0:0 to 3:0.", TWO_THROWS)
    assert (page.tap("main").text("heading"), moves(page.tap("back"))) == ("Correct a throw", TWO_THROWS)


def test_a_correction_is_taken_back_also_after_a_reload_but_not_after_the_next_move():
    page = five_made_a_six().tap("main").tap("second")
    assert (moves(page), page.address) == ([*TWO_THROWS[:3], "roll 1 2 3 6 6 6"], BOARD)
    assert moves(reloaded(page).tap("undo")) == TWO_THROWS
    assert len(moves(enter(page.tap("main"), "5 5").do("take_back_correction"))) == 5


def test_the_second_tap_of_two_does_nothing():
    page = five_made_a_six().tap("main")
    seen = page.revision
    page.do("correct_entry").do("confirm_correction").do("confirm_correction", revision=seen)
    assert moves(page.do("take_back_correction", revision=seen)) == [*TWO_THROWS[:3], "roll 1 2 3 6 6 6"]


def test_playing_on_from_a_throw_asks_first():
    page = opened(record_json("bidding", *TWO_THROWS, knobel=REAL)).tap("log").tap("correct-3").tap("second")
    assert (moves(page), moves(page.tap("second"))) == (TWO_THROWS, TWO_THROWS[:4])


def test_the_bots_wait_after_a_correction():
    page = opened(record_json("bidding", "card 6 6 6", bots=("steady", None), knobel=REAL))
    page.go(f"{BOARD}&sheet=correct&move=0").do("edit", form={"goal": "5 5"}).tap("main")
    assert (moves(page.settle()), moves(page.tap("undo").settle())[0]) == (["card 5 5"], "card 6 6 6")


def test_a_finished_game_is_corrected_and_reviewed_again():
    rounds = ["card 6 6 6", "bid 1", "out", "roll 1 2 3 5 6 6"] * 10
    page = opened(record_json("bidding", *rounds, knobel=REAL)).settle()
    assert page.games[0]["knobel"]["losses"]
    page.tap("menu").tap("to-list").tap("correct-3").tap("entered-3").tap("enter-pips-6").tap("main")
    notes = page.games[0]["knobel"]
    assert (notes["final_scores"], "losses" in notes, page.text("main")) == ([20, 13], False, "See the result")
    assert "losses" in page.settle().games[0]["knobel"]


@pytest.mark.parametrize("address", ["sheet=log", "sheet=correct&move=3", "sheet=correct&move=99", "sheet=seat"])
def test_a_game_with_knobels_dice_and_cards_has_nothing_to_correct(address):
    page = Page({"game:g": record_json("bidding", *TWO_THROWS)}, f"{BOARD}&{address}")
    assert [name for name in page.controls if re.match("correct-|entered-", name or "")] == []
    assert moves(page.do("die 6").do("correct_entry").do("confirm_correction")) == TWO_THROWS


def test_a_wrong_card_is_replaced_in_the_box_after_a_reload():
    wrong, other = CARD.replace("a a b b", "a a b b c c"), CARD.replace("red blue", "black")
    page = reloaded(enter(enter(entering("beans"), wrong), other))
    page.go(f"{BOARD}&sheet=seat&seat=0").tap("correct-0").do("edit", form={"goal": CARD}).tap("main")
    assert (moves(page), decks(page)) == ([f"card {CARD}", f"card {other}"], {"My box": [other, CARD]})
    assert decks(page.tap("undo")) == {"My box": [other, wrong]}


def test_a_card_that_the_box_had_before_stays_in_it():
    page = enter(entering("bidding", {"deck:boxbidding": deck("bidding", ["6 6 5"])}), "6 6 5")
    page.tap("log").tap("correct-0").do("edit", form={"goal": "6 6 6"}).tap("main")
    assert decks(page) == {"Ours": ["6 6 5", "6 6 6"]}


def test_a_tap_on_an_order_leads_to_that_order_in_the_keys():
    page = entering("beans")
    for orders in "red; blue; green", "black", "red", "yellow":
        enter(page, orders)
    page = reloaded(page).go(f"{BOARD}&sheet=goal&goal=blue").tap("correct-0")
    page.do("key erase").do("key purple").tap("main")
    assert moves(page)[0].startswith("card red; purple; green; g g")


@pytest.mark.parametrize("when", [[], ["place red |"]], ids=["when asked", "out of turn"])
def test_a_harvest_that_ends_the_game_asks_for_no_card(when):
    cards = card(), card(), reds(3), card()
    page = opened(record_json("beans", *cards, RED, *["wait 1"] * len(when), *when, rules={"target": 1}, knobel=REAL))
    page.do("submit 1 harvest 1")
    assert (page.reply["view"]["game"]["over"], decks(page)) == (True, {})
    assert f"correct-{page.step - 1}" not in reloaded(page).go(f"{BOARD}&sheet=log").controls
    assert moves(page.do("submit 1 undo"))[5:] == [*["wait 1"] * len(when), *when]


def test_no_page_of_the_log_shares_an_id_with_the_menu_or_with_itself():
    """The browser keeps the focused element in view, which took the menu's "Log" down to "Show earlier"."""
    page = opened(reference("beans-5"))
    in_the_menu = re.findall(r'id="(to-\w+)"', page.tap("menu").html)
    in_the_log = re.findall(r'id="(to-\w+)"', page.tap("to-list").tap("to-back").html)
    assert (len(set(in_the_log)), set(in_the_menu) & set(in_the_log)) == (2, set())


def test_the_note_says_what_was_corrected_also_after_a_change_of_name():
    page = five_made_a_six().tap("main").tap("second").go(BOARD + "&sheet=name")
    page.do("rename 0", form={"name": "Ada"})
    assert page.text("corrected") == "The throw is corrected. Undo brings the old one back."
