"""The player decides, and then the odds answer: calls, the reveal, the meter and the word on a keep."""

import re
from dataclasses import replace

import pytest

from knobel.core.guess import Guess
from knobel.table.events import stream
from tests.bidding.test_view import board
from tests.playing import record_json
from tests.screens.page import Page

# At least one six among n dice: 1 - (5/6)^n. So 67 % in one throw of six dice, 89 % in two and 96 % in three.
CLOSED = ("card 6", "bid 3", "out")
NO_SIX = "roll 1 1 2 3 4 5"


def figures(page):
    return re.findall(r"\d+%", re.sub("<[^>]*>", " ", page.html))


def call(page, seat, value):
    return page.tap(f"call-{seat}").do("edit", form={"slider": str(value)}).tap("call")


def slider(page):
    return int(re.search(r'id="slider"[^>]* value="(\d+)"', page.html)[1])


@pytest.mark.parametrize("moves", [CLOSED[:1], CLOSED[:2], CLOSED])
def test_no_figure_is_shown_or_said_before_the_first_throw(moves):
    page = board(*moves).rest()
    assert (figures(page), "%" in str(page.reply["announce"])) == ([], False)


def test_the_first_throw_reveals_the_chance_and_the_meter_follows_the_throws_but_no_pick():
    page = board(*CLOSED, NO_SIX)
    assert (figures(page), "revealing" in page.html) == (["96%", "89%", "96%"], True)
    assert figures(page.tap("die-0")) == ["96%", "89%", "96%"]
    assert figures(board(*CLOSED, NO_SIX, "keep")) == ["96%", "89%", "96%"]
    page = board(*CLOSED, NO_SIX, "keep", NO_SIX)
    assert (figures(page), "revealing" in page.html) == (["96%", "67%", "89%"], False)


def test_a_round_that_ends_on_its_first_throw_rests_longer_and_a_bid_can_be_read():
    def rest(*moves):
        play = board(*moves).app._screen.play
        return max(play.log.worded(event).rest_ms for _step, event in stream(play.table, len(moves) - 1))

    sixes = "roll 6 6 6 6 6 6"
    assert rest(*CLOSED, sixes) == rest(*CLOSED, NO_SIX) + rest(*CLOSED, NO_SIX, "keep", sixes)
    assert rest(*CLOSED[:2]) == 700


def test_a_screen_reader_hears_the_true_chance():
    assert "The true chance: 96%" in str(board(*CLOSED).tap("main").reply["announce"])


@pytest.mark.parametrize(
    ("task", "throw", "keep", "bots", "remark"),
    [
        ("6", "1 1 2 3 4 5", "keep 1 1 2", (None, None), "Earlier, keeping none was better: 67%, not 42%."),
        ("6 6", "1 1 2 3 4 6", "keep", (None, None), "Earlier, keeping 6 was better: 60%, not 26%."),
        ("6 6", "1 1 2 3 4 6", "keep 6", (None, None), ""),
        ("6 6", "1 1 2 3 4 6", "keep", ("steady", None), ""),
        ("6 6 6 6, all even", "1 2 2 4 6 6", "keep 2 6 6", (None, None), "That was a sharp keep! None was better."),
    ],
)
def test_a_persons_keep_is_answered_only_if_it_was_notable(task, throw, keep, bots, remark):
    moves = (f"card {task}", "bid 2", "out", f"roll {throw}")
    assert board(*moves, bots=bots).text("advice") == ""
    assert board(*moves, keep, bots=bots).text("advice") == remark


def test_the_swing_makes_way_for_a_remark_on_the_keep():
    thrown = "card 6 6", "bid 3", "out", "roll 1 1 2 3 4 6"
    remarked, plain = board(*thrown, "keep", NO_SIX), board(*thrown, "keep 6", "roll 1 1 2 3 4")
    assert ("was better" in remarked.text("advice"), "from" in remarked.text("meter")) == (True, False)
    assert (plain.text("advice"), "from" in plain.text("meter")) == ("", True)


def test_calls_stay_hidden_can_be_corrected_survive_a_reload_and_meet_the_truth():
    page = call(call(board(*CLOSED), 0, 30), 1, 80)
    assert "80" not in re.sub("<[^>]*>", " ", page.html)
    page = Page(page.stored, page.address)
    assert slider(page.tap("call-0")) == 30
    page = call(page.tap("close"), 0, 90).tap("main")
    assert page.text("gloss") == "Nearest call: A"
    assert "A: 90%. B: 80%. The true chance: 96%" in page.html


def test_the_slider_does_not_give_away_the_call_before():
    assert slider(call(board(*CLOSED), 0, 30).tap("call-1")) == 50


@pytest.mark.parametrize("action", ["make_guess 3 0 101 call", "make_guess 2 0 50 call", "make_guess 3 0 50 spot"])
def test_only_a_call_of_this_moment_is_taken(action):
    assert board(*CLOSED).do(action).app._screen.play.table.guesses == ()


def test_no_call_is_taken_once_the_truth_is_out():
    page = board(*CLOSED, NO_SIX).do("make_guess 3 0 96 call").do("make_guess 4 0 96 call")
    assert page.app._screen.play.table.guesses == ()


def test_a_call_that_arrives_after_the_throw_counts_in_its_own_round_only():
    play = board(*CLOSED, NO_SIX, "keep", NO_SIX).app._screen.play
    late = [Guess(3, 1, "call", 0, 90)]
    assert "B called 90%: too low" in str(play.table.game.view.table(replace(play.scene(), guesses=late)))
    play = board(*CLOSED, "roll 6 6 6 6 6 6", *CLOSED, NO_SIX).app._screen.play
    assert "called" not in str(play.table.game.view.table(replace(play.scene(), guesses=late)))


def test_a_bot_waits_for_an_open_call_and_longer_for_people_who_have_called_before():
    page = board("card 6", "bid 3", bots=("steady", None)).tap("second")
    usual = page.reply["next"]
    assert page.tap("call-1").reply["next"] is None
    assert page.do("proceed").step == len(CLOSED)
    page.tap("call").settle()
    while "call-1" not in page.controls:
        moves = [name for name in ("second", "bid-12") if name in page.controls and "data-move" in page.controls[name]]
        page.tap(moves[0]) if moves else page.do("proceed")
    assert page.reply["next"] > 2 * usual


def test_a_sheet_whose_moment_has_passed_closes_and_holds_nobody():
    page = Page(
        {"game:g": record_json("bidding", *CLOSED, NO_SIX, bots=("steady", None))}, "#game?id=g&sheet=guess&seat=1"
    )
    assert (page.address, page.settle().step > len(CLOSED) + 1) == ("#game?id=g", True)


def test_without_hints_only_a_call_is_answered():
    stored = {"game:g": record_json("bidding", *CLOSED), "settings": {"format": 1, "hints": "off"}}
    assert figures(Page(stored, "#game?id=g").tap("main")) == []
    assert figures(call(Page(stored, "#game?id=g"), 1, 10).tap("main")) == ["96%", "10%"]


def test_the_time_to_call_is_counted_down_only_while_a_bot_is_about_to_throw():
    def counts_down(page):
        return 'id="time-left"' in page.html

    page = board("card 6", "bid 3", "bid 2", "out", bots=(None, "steady"))
    assert (counts_down(page), page.reply["next"] > 0) == (True, True)
    assert not counts_down(page.tap("call-0"))
    assert counts_down(page.tap("call"))
    assert not counts_down(page.tap("pause"))
    assert not counts_down(board(*CLOSED))
