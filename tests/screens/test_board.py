import json

import pytest

from knobel.core import limits, odds_loading
from knobel.games import game_named
from knobel.screens.phones.sharing import store_and_open
from knobel.screens.setup.new_game import seated, shared_table
from knobel.storage.packing import packed
from knobel.table.setup import Setup
from tests.beans.positions import RED, card, reds
from tests.playing import as_json, new_table, play_at_random, record_json
from tests.screens.page import Page

BLANK = card()


def board(*moves, **more):
    return Page({"game:g": record_json(*moves, **more)}, "#game?id=g")


def moves(page):
    return page.games[0]["moves"]


def test_an_action_from_an_earlier_step_is_dropped():
    page = board("bidding", "card a a a")
    earlier = page.revision
    assert moves(page.do("submit 0 bid 3").do("submit 1 bid 3", revision=earlier)) == ["card a a a", "bid 3"]


def test_a_harvest_out_of_turn_may_come_late_but_only_once():
    page = board("beans", reds(3), reds(3), BLANK, BLANK, RED, first=1, bots=(None, "steady"))
    earlier = page.revision
    assert page.do("proceed").step == 6
    for _ in range(2):
        page.do("submit 0 harvest 0", revision=earlier)
    assert moves(page).count("harvest 0") == 1


@pytest.mark.parametrize(
    "action",
    [f"submit {seat} {move}" for seat in (0, 1) for move in ("harvest 1", "place red |", "roll", RED, f"stand {RED}")],
)
def test_nobody_moves_for_a_bot_or_chooses_the_dice(action):
    page = board(
        "beans",
        BLANK,
        BLANK,
        reds(3),
        BLANK,
        RED,
        "place black black black red | blue blue blue",
        bots=(None, "steady"),
    )
    assert page.do(action).step == 6


def test_a_tab_that_does_not_drive_lets_no_bot_move():
    page = board("bidding", "card a a a", bots=("steady", None)).do("proceed", drives=False)
    assert (page.step, page.reply["next"]) == (1, None)


def test_the_only_move_is_made_for_the_player():
    assert moves(board("bidding", "card a a a", "bid 1", "bid 1").settle())[-1] == "out"


def test_a_game_that_is_deleted_or_damaged_in_another_tab_is_not_written_again():
    for changes in ({"game:g": None, "gone:g": "{}"}, {"game:g": "{"}):
        page = board("bidding", "card a a a").do("submit 0 bid 3", changes=changes)
        assert (page.reply["writes"]["changes"], page.address) == ({}, "#games")


def test_a_move_that_would_outgrow_the_record_is_neither_stored_nor_shown():
    room = limits.RECORD_BYTES - len(json.dumps(record_json("bidding", "card a a a", extra=""), separators=(",", ":")))
    page = board("bidding", "card a a a", extra="x" * room).do("submit 0 bid 3")
    assert (page.step, page.reply["writes"]["changes"], "limit of 1000 kB" in page.html) == (1, {}, True)


def test_an_action_that_needs_numpy_is_done_when_numpy_is_in():
    page = board("bidding", knobel={"real_cards": True})
    odds_loading.is_loaded = False
    assert page.do("key 6").do("enter_card").step == 0
    odds_loading.is_loaded = True
    assert moves(page.do("refresh")) == ["card 6"]


def test_each_key_for_real_dice_enters_a_die_of_its_own_colour():
    html = board("beans", BLANK, BLANK, BLANK, BLANK, knobel={"real_dice": True}).html
    assert ('data-action="die red |"' in html, 'data-action="die | green"' in html) == (True, True)


def test_the_start_screen_does_not_read_the_finished_games(monkeypatch):
    finished = play_at_random(new_table("bidding", None, None), 0).record
    monkeypatch.setattr("knobel.storage.saved_games.outline_of", pytest.fail)
    assert "again" in Page({"game:g": packed(finished)}).controls


def test_a_review_is_worked_out_in_slices_with_progress(monkeypatch):
    monkeypatch.setattr("knobel.core.job._SLICE_SECONDS", 0)
    finished = as_json(play_at_random(new_table("bidding", None, None), 5))
    page = Page({"game:g": finished}, "#review?id=g").do("proceed").do("proceed")
    assert ("<progress" in page.html, page.reply["next"]) == (True, 0)
    assert 'id="why-it-ended"' in page.settle().html


@pytest.mark.parametrize("hints", [True, False])
def test_a_shared_table_offers_hints_and_the_tutor_only_if_the_table_has_them(hints):
    page, kinds = Page(), ["human", "guest"]
    visit = page.app.visit
    store_and_open(visit, shared_table(Setup(game_named("bidding"), seated(kinds)), kinds, hints), "replace")
    board = visit.effects.go["address"].split("&")[0]
    controls = page.go(board).tap("menu").controls | page.go(board).tap("hints").controls
    assert [name in controls for name in ("set-hints-best", "set-tutor-on", "set-sound-on")] == [hints, hints, True]
