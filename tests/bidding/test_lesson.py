"""The lesson lets the learner guess, and what it then says is true."""

import pytest

from knobel.bidding.board import lesson
from knobel.bidding.rules import crib
from knobel.bidding.rules.state import Decision, new_game
from tests.playing import new_table
from tests.screens.page import Page
from tests.screens.test_lessons import follow_the_advice, played

GAMES = 200


def begun():
    return Page(address="#learn?game=bidding").do("open").tap("main").tap("main")


def share_won_against_steady():
    won = 0
    for game in range(GAMES):
        table, seat = new_table("bidding", "steady", "steady", seed=f"advice {game // 2}"), game % 2
        while not (state := table.state).over:
            if state.due is Decision.BID and state.bidder == seat:
                table.submit(table.setup.decider(state), lesson.good_move(state, seat), table.revision)
            else:
                table.advance()
        won += (seat in state.winners) / len(state.winners)
    return won / GAMES


def test_its_rule_for_bids_beats_steady():
    assert share_won_against_steady() > 0.6


@pytest.mark.parametrize("bids", [[], ["bid 5"], ["bid 3"], ["bid 2"], ["bid 6", "bid 6"], ["bid 3", "bid 3"]])
def test_after_the_first_round_it_bids_as_the_crib_card_does(bids):
    state = new_game(2, 0, {})
    for move in ["card 6", "bid 1", "out", "roll 1 2 3 4 5 6", "card 6 6 6", *bids]:
        state = state.play(move)
    assert lesson.good_move(state, state.bidder) == crib.choose(state)


def test_any_bid_is_taken_as_the_learners_guess_and_no_figure_comes_before_it():
    page = begun()
    assert (page.text("log").startswith("Round 1 of 4"), "%" in page.html, "main" in page.controls) == (
        True,
        False,
        False,
    )
    assert page.tap("bid-1").games[0]["moves"][-1] == "bid 1"


@pytest.mark.parametrize(
    ("task", "throw", "seat", "said"),
    [
        ("6 6 6", "1 2 3 6 6 6", 0, "Lucky! Your bid had only 6%"),
        ("6 6 6", "1 2 3 4 6 6", 0, "Too bold: your bid had only 6%"),
        ("6", "1 1 2 3 4 5", 0, "Bad luck. At 67%"),
        ("6 6 6", "1 2 3 6 6 6", 1, "Bad luck. That bid had only 6%"),
        ("6", "1 1 2 3 4 5", 1, "Lucky! At 67%"),
    ],
)
def test_a_guess_is_judged_by_its_chance_and_not_by_the_dice(task, throw, seat, said):
    state = new_game(2, 0, {}).play(f"card {task}").play("bid 1").play("out").play(f"roll {throw}")
    assert lesson.tip(state, seat).startswith(said)


def test_a_lesson_that_is_learnt_is_no_longer_offered_as_an_open_game():
    page = begun()
    assert "#game?id=" in Page(page.stored).html
    played(page, follow_the_advice)
    assert "#game?id=" not in Page(page.stored).html
