"""A seat is marked as aided when help is shown to it, and only then."""

import pytest

from knobel.table.aid import Aid, most_aid
from knobel.table.record_json import record_from
from tests.playing import record_json
from tests.screens.page import Page

TO_BID = ("card 6 6 6 6",)
TO_KEEP = ("card a a a a", "bid 3", "out", "roll 1 2 4 4 4 6")


def board(moves, notes=(), **settings):
    record = record_json("bidding", *moves, bots=(None, "steady"), knobel=dict(notes))
    return Page({"game:g": record, "settings": {"format": 1, **settings}}, "#game?id=g")


def aid_in(page):
    """Reads the stored record, whose `aided` must say the same as the kind of aid."""
    record = record_from(page.games[0])
    aid = most_aid(0, record.aided, record.guesses)
    assert record.aided == ((0,) if aid else ())
    return aid


@pytest.mark.parametrize(("hints", "aid"), [("best", Aid.BEST), ("odds", Aid.ODDS), ("after", 0), ("off", 0)])
def test_the_mark_is_stored_with_the_reply_that_shows_the_help(hints, aid):
    page = board(TO_BID, hints=hints)
    assert not aid_in(page)
    assert aid_in(page.rest()) == aid


def test_the_best_move_stays_marked_after_hints_are_switched_off_and_the_page_is_reloaded():
    page = board(TO_KEEP).tap("hints").tap("set-hints-best").rest().tap("best").tap("hints").tap("set-hints-off")
    again = Page(page.stored, "#game?id=g").do("set hints odds").rest().do("submit 0 keep 4 4 4")
    assert (aid_in(again), "keep 4 4 4" in again.games[0]["moves"]) == (Aid.BEST, True)


def test_hints_that_follow_their_board_are_marked():
    page = board(TO_BID, hints="best")
    assert ("Best: " in page.do("proceed").html, aid_in(page)) == (True, Aid.BEST)


def test_hints_that_were_on_only_while_a_bot_was_to_move_are_no_help():
    page = board((*TO_BID, "bid 9")).do("set hints best").rest().do("set hints off")
    assert not aid_in(page)


def test_the_lab_and_the_odds_of_a_goal_are_help_even_then():
    moves = (*TO_BID, "bid 9")
    assert not aid_in(board(moves, hints="odds").rest())
    in_the_lab = board(moves, hints="odds").tap("lab")
    assert (in_the_lab.address.startswith("#lab?"), aid_in(in_the_lab)) == (True, Aid.ODDS)
    assert aid_in(board(moves, hints="odds").go("#game?id=g&sheet=goal&goal=6")) == Aid.ODDS
    assert not aid_in(board(moves).go("#game?id=g&sheet=goal&goal=6"))


def test_the_tutor_helps_only_when_it_warns():
    assert not aid_in(board(TO_KEEP, tutor="on").do("submit 0 keep 4 4 4"))
    warned = board(("card a a a a a a",), tutor="on").do("submit 0 bid 1")
    assert ('id="tutor"' in warned.html, aid_in(warned)) == (True, Aid.COACH)


def test_to_undo_a_criticised_move_is_help_and_the_board_asks_first():
    page = board(TO_KEEP, {"real_dice": True}).do("submit 0 keep 1 2 6")
    assert "was better" in page.text("advice")
    assert "counts as help" in page.do("set hints off").tap("undo").text("tutor")
    assert not aid_in(page.tap("main"))
    assert (aid_in(page.tap("undo").tap("second")), page.games[0]["moves"]) == (Aid.COACH, list(TO_KEEP))


@pytest.mark.parametrize(("hints", "keep"), [("after", "4 4 4"), ("off", "1 2 6")])
def test_any_other_undo_is_free(hints, keep):
    page = board(TO_KEEP, {"real_dice": True}, hints=hints).do(f"submit 0 keep {keep}").tap("undo")
    assert (aid_in(page), page.games[0]["moves"]) == (Aid.NONE, list(TO_KEEP))


def test_the_mark_of_an_earlier_version_means_the_best_move():
    assert aid_in(board(TO_BID, {"aided": [0]}, hints="odds").rest()) == Aid.BEST


@pytest.mark.parametrize("address", ["#review?id=g", "#practice?id=g&step=1"])
def test_a_running_game_has_no_review_to_look_into(address):
    assert "A game is reviewed when it is over." in board(TO_BID).go(address).html
