"""The ladder: what counts, whom it offers next, and the mark on the result."""

import pytest

from knobel.screens.ladder.games import ledger_name
from knobel.table.record_json import record_from
from tests.playing import every_game
from tests.screens.page import Page
from tests.screens.test_result import bidding_game, opened

WON, LOST, LEVEL = "0000000011", "1111111100", "0000010111"  # the last ends 23 : 23


def finished(scores, *bots, notes=(), **more):
    seats = [{"name": "A"}, *({"name": "B", "bot": bot} for bot in bots)]
    notes = {"final_scores": scores, **dict(notes)}
    return {"format": 1, "game": "bidding", "seats": seats, "moves": [], "knobel": notes, **more}


def ladder(*records):
    return Page({f"game:{number}": record for number, record in enumerate(records)}, "#ladder")


def result_of(winners, bot="steady"):
    return opened({**bidding_game(winners, bots=(None, bot)), "rules": {}})


def next_up(page, game="bidding"):
    rungs = (name for name in page.controls if str(name).startswith(f"rung-{game}-"))
    return [name.rpartition("-")[2] for name in rungs if "Up next" in page.text(name)]


def test_results_are_kept_by_game_and_by_opponent():
    page = ladder(finished([5, 3], "steady"), finished([3, 5], "steady"), finished([4, 4], "sharp"))
    assert "Beaten" in page.text("rung-bidding-steady")
    assert page.text("rung-bidding-steady").endswith("Won 1 of 2 games outright")
    assert page.text("rung-bidding-sharp").endswith("Won 0 of 1 game outright")
    assert (page.text("tally-bidding"), page.text("tally-beans")) == ("1 of 5 beaten", "0 of 5 beaten")
    assert (next_up(page), next_up(page, "beans")) == (["sharp"], ["novice"])


def test_a_win_at_a_larger_table_beats_every_bot_there_and_nobody_comes_after_the_expert():
    page = ladder(finished([5, 3, 4], "casual", "expert"))
    assert (page.text("tally-bidding"), next_up(page)) == ("2 of 5 beaten", [])


@pytest.mark.parametrize(
    "record",
    [
        finished([5, 3], "steady", notes={"lesson": True}),
        finished([5, 3], "steady", rules={"head_start": [4, 0, 0, 0, 0]}),
        finished([1, 0], "steady", rules={"top_bid": 1}),
        finished([5, 3, 1], "steady", None),
    ],
)
def test_lessons_house_rules_and_tables_of_several_people_do_not_count(record):
    assert ladder(record).text("tally-bidding") == "0 of 5 beaten"


def test_one_tap_plays_an_opponent_under_ones_own_name():
    page = Page().tap("play-beans").do("edit", form={"name-0": "Mia", "face-0": "owl"}).tap("to-star")
    [game] = page.tap("rung-beans-sharp").games
    assert game["seats"] == [{"name": "Mia", "face": "owl"}, {"name": "Chip", "bot": "sharp"}]
    assert (game["game"], page.address.partition("?")[0]) == ("beans", "#game")


def test_an_unknown_opponent_is_named():
    page = Page(address="#ladder?game=beans&play=wizard")
    assert ("There is no bot “wizard”" in page.html, page.games) == (True, [])


def test_a_win_leaves_a_mark_on_the_result_which_offers_the_next():
    page = result_of(WON)
    assert page.text("to-ladder") == "Level 3 beaten"
    assert page.tap("next-opponent").games[-1]["seats"][1]["bot"] == "sharp"
    top = result_of(WON, "expert")
    assert (top.text("to-ladder"), "next-opponent" in top.controls) == ("The top of the ladder!", False)


@pytest.mark.parametrize("winners", [LOST, LEVEL])
def test_only_an_outright_win_leaves_one(winners):
    assert "to-ladder" not in result_of(winners).controls


def test_a_bot_keeps_its_name_at_any_seat_and_its_twin_gets_another():
    [game] = Page(address="#new?game=bidding&seats=expert,human,novice,expert").games
    assert [seat["name"] for seat in game["seats"]] == ["Dot", "Player 2", "Bo", "Zuzu"]


@pytest.mark.parametrize(
    ("notes", "rules", "reason"),
    [
        ({"aided": [0]}, {}, "The best move was shown."),
        ({"aided": [0], "guesses": ["0 0 help 0 2"]}, {}, "The odds were shown before you decided."),
        ({"aided": [0], "guesses": ["0 0 help 0 1"]}, {}, "The coach advised you on a move."),
        ({"replay": True}, {}, "This deal had been played here before."),
        ({}, {"top_bid": 9}, "The game was short, or had house rules."),
    ],
)
def test_a_win_that_does_not_count_says_why_on_the_result_and_on_its_rung(notes, rules, reason):
    result = opened({**bidding_game(WON, bots=(None, "steady")), "rules": rules, "knobel": notes})
    assert (result.text("uncounted").endswith(reason), "to-ladder" in result.controls) == (True, False)
    page = ladder(finished([5, 3], "steady", notes=notes, rules=rules))
    assert (page.text("tally-bidding"), page.text("rung-bidding-steady").endswith(reason)) == ("0 of 5 beaten", True)


def test_a_win_in_the_ledger_stands_though_its_game_is_back_and_was_aided():
    game = finished([5, 3], "steady", notes={"aided": [0]})
    ledger = {"format": 1, "games": {ledger_name(record_from(game)): "bidding steady+"}}
    page = Page({"game:g": game, "ladder": ledger}, "#ladder")
    assert page.text("rung-bidding-steady").endswith("Won 1 of 1 game outright")


@pytest.mark.parametrize("settings", [{"hints": "best"}, {"hints": "odds"}, {"table": {"help-0": "best"}}])
def test_a_rung_begins_without_the_help_that_would_void_it_and_says_so(settings):
    stored = {"format": 1, **settings}
    page = Page({"settings": stored}, "#ladder").tap("rung-bidding-novice")
    assert "so that your result counts" in page.html
    assert ("aided" in page.rest().games[0]["knobel"], page.app.visit.settings.stored) == (False, stored)


def test_a_rung_offers_to_switch_the_tutor_off():
    page = Page({"settings": {"format": 1, "tutor": "on"}}, "#ladder").tap("rung-bidding-novice")
    assert ("result will not count" in page.html, 'data-action="set tutor off"' in page.html) == (True, True)


def open_games(page):
    return [name for name in Page(page.stored).controls if name.startswith("resume-")]


@pytest.mark.parametrize("game", every_game())
def test_a_rung_that_was_only_looked_at_leaves_no_game(game):
    page = Page(address=f"#ladder?game={game}").tap(f"rung-{game}-novice").settle()
    assert (open_games(page), Page(page.stored, page.address).revision) == ([], page.revision)
    assert len(page.go(f"#ladder?game={game}&play=sharp").games) == 1
    assert page.go("#ladder").games == []


def test_a_rung_with_a_move_stays():
    page = Page(address="#ladder").tap("rung-bidding-novice").do("submit 0 bid 5")
    assert len(open_games(page.go("#ladder").tap("rung-bidding-sharp").go("#ladder"))) == len(page.games) == 1
