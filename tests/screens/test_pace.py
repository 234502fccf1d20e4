"""The pace of a game, and what belongs to one seat."""

import pytest

import knobel
from knobel.core.moves import AndThrow
from knobel.table.events import stream
from knobel.table.seats import Person
from tests.beans.positions import NO_RED, PLACE_RED, RED, card, reds
from tests.pacing import effort
from tests.playing import every_game, new_table, play_out, record_json, submit
from tests.screens.page import Page

BLANK = card()
BOTS = (None, "steady", "steady", "steady")


def board(record, **settings):
    return Page({"game:g": record, "settings": {"format": 1, **settings}}, "#game?id=g")


@pytest.mark.parametrize("seed", ["a", "b"])
def test_no_wait_for_three_bots_is_over_15_seconds(seed):
    assert 0 < max(effort("beans", BOTS, seed).waits) <= 15


def test_the_board_lingers_on_a_throw_that_serves_the_player():
    def rest_after_a_throw(own, others):
        return board(record_json("beans", own, BLANK, BLANK, BLANK, others, BLANK, bots=BOTS[:3], first=1)).do(
            "proceed"
        )

    any_throw = card("a")
    rests = [
        rest_after_a_throw(*cards).reply["next"] for cards in ((BLANK, BLANK), (BLANK, any_throw), (any_throw, BLANK))
    ]
    assert rests[0] < rests[1] < rests[2]


def test_the_board_lingers_on_a_throw_while_someone_is_about_to_win():
    def rest_after_a_throw(target):
        moves = (reds(2), BLANK, BLANK, BLANK, RED, PLACE_RED)
        return board(record_json("beans", *moves, bots=BOTS[:2], rules={"target": target})).do("proceed").reply["next"]

    assert rest_after_a_throw(1) > rest_after_a_throw(2)


def test_one_tap_skips_to_my_turn_and_says_what_happened():
    page = board(record_json("beans", card("a"), *[BLANK] * 7, bots=BOTS, first=1)).tap("second")
    assert (page.text("main"), page.reply["next"]) == ("Throw 7 dice", None)
    assert "order" in page.text("recap")


def test_a_choice_carries_only_its_own_players_throw_and_never_a_real_one():
    for real_dice, last in ((False, "roll"), (True, "keep")):
        table = new_table("bidding", None, None, real_dice=real_dice, own_deck=("1 2 3 4 5 6, 6 6",) * 10)
        for move in ("draw", "bid 5", "out", "draw"):
            submit(table, move)
        table.submit(Person(0), AndThrow(table.state.read_move("keep")), table.revision)
        assert last == table.moves[-1].VERB
    page = board(record_json("beans", BLANK, BLANK, BLANK, BLANK, NO_RED))
    assert page.do("submit 0 and-throw place black black black black | blue blue blue").step == 6


def test_the_deciding_move_stays_on_the_board_until_the_player_goes_on():
    page = board(record_json("beans", BLANK, BLANK, reds(3), BLANK, RED, rules={"target": 1})).tap("harvest-1").settle()
    assert (page.reply["view"]["game"]["over"], page.text("main"), "rematch" in page.controls) == (
        True,
        "See the result",
        False,
    )
    assert "rematch" in page.tap("main").controls


def test_help_belongs_to_a_seat():
    record = record_json("bidding", "card a a a a")
    record["seats"][0]["help"] = "best"
    page = board(record, hints="off").rest()
    assert "Best: " in page.html
    assert "%" not in page.tap("bid-5").rest().html
    assert "%" in page.tap("hints").tap("set-hints-odds").rest().html
    assert [seat["help"] for seat in page.games[0]["seats"]] == ["best", "odds"]


@pytest.mark.parametrize("game", every_game())
def test_a_head_start_counts_from_the_first_move_and_is_in_the_log(game):
    table = play_out(new_table(game, "steady", "expert", "casual", rules={"head_start": [0, 0, 4, 9, 9]}))
    assert table.states[0].scores == (0, 0, 4)
    assert sum(event.gains.get(2, 0) for _step, event in stream(table)) == table.state.scores[2]


def test_a_head_start_cannot_reach_the_target():
    with pytest.raises(ValueError, match="less than the target"):
        knobel.new_game("beans", rules={"head_start": [13, 0, 0, 0, 0]})
