import re
from importlib.resources import files
from itertools import combinations_with_replacement

import pytest

from knobel.bidding.rules.state import DICE
from knobel.core.goal_example import example, progress_toward
from knobel.core.goal_parser import parse_goal
from tests.playing import as_json, new_table, play_out, record_json
from tests.screens.page import Page

DECK = (files("knobel.bidding") / "deck.txt").read_text(encoding="utf-8").splitlines()[1:]
ODD_GOALS = ["a a, b b+1", "sum < 8", "sum > 34", "spread >= 5", "spread = 3", "1/2 1/2 a a, no 6", "all 1 or 6 6"]


def board(*moves, **more):
    return Page({"game:g": record_json("bidding", *moves, **more)}, "#game?id=g")


def labels(page, pattern):
    return re.findall(f'aria-label="({pattern})"', page.html)


def picked(page):
    return [name for name, each in page.controls.items() if name[:4] == "die-" and each["aria-pressed"] == "true"]


@pytest.mark.parametrize("text", [*DECK, *ODD_GOALS])
def test_the_example_meets_the_task_and_nothing_is_lacking_just_when_it_is_met(text):
    goal = parse_goal(text, DICE)
    for option in goal.options:
        assert all(clause.met_by(example(option)) for clause in option)
    for faces in list(combinations_with_replacement("123456", 6))[::3]:
        assert (progress_toward(goal, faces).distance == 0) == goal.met_by(DICE.read(" ".join(faces)))


@pytest.mark.parametrize(
    ("task", "throw", "said"),
    [
        ("sum >= 30", "3 4 4 5 5 6", "Sum 27: 3 short"),
        ("sum < 12", "1 1 2 2 3 3", "Sum 12: 1 too many"),
        ("sum <= 10 or sum >= 32", "4 5 5 5 5 6", "Sum 30: 2 short"),
        ("spread <= 1", "2 2 3 3 4 5", "3 apart: 2 too many"),
        ("a a a a, no 1/2", "1 2 3 3 5 6", "2 dice to go"),
    ],
)
def test_the_card_says_what_is_missing(task, throw, said):
    assert said in board(f"card {task}", "bid 3", "out", f"roll {throw}").text("goal")


def test_a_ghost_die_names_every_face_that_would_do():
    page = board("card a a+1 a+2 a+3", "bid 3", "out", "roll 2 2 3 3 4 4")
    assert labels(page, 'lacking: [^"]*') == ["lacking: 1 or 5"]


@pytest.mark.parametrize("task", ["sum > 36", "a a a a a a a", "1 2, no 1-6"])
def test_a_task_that_cannot_be_met_says_so_and_can_be_thrown_for(task):
    assert "No throw can meet" in board(f"card {task}").text("goal")
    assert "Missed!" in board(f"card {task}", "bid 1", "out", "roll 1 2 3 4 5 6").text("verdict-0")


def test_the_scores_can_be_read_off_the_tableau():
    table = play_out(new_table("bidding", *["steady"] * 4))
    record = {**as_json(table), "seats": [{"name": name} for name in "ABCD"]}
    page = Page({"game:g": {**record, "moves": record["moves"][:-1]}}, "#game?id=g").tap("main")
    won = re.findall(r'<li id="\w+-\d-won"[^>]*><b>(\d+)</b>(.*?)</li>', page.html)
    read_off = tuple(sum(int(points) for points, stones in won if f"seat-{seat}" in stones) for seat in range(4))
    assert (len(won), read_off) == (10, table.state.scores)
    assert len(labels(page, r"\d, [^\"]*")) == 6  # the deciding dice still lie there


def test_keeping_and_throwing_is_one_tap():
    page = board("card 6 6 6 6 6", "bid 3", "out", "roll 1 2 3 4 6 6").tap("die-4")
    assert (page.text("main"), page.text("second")) == ("Keep 2, throw 4", "Throw all six")
    keep, throw = page.tap("main").games[0]["moves"][-2:]
    assert (keep, throw.split()[0], len(throw.split())) == ("keep 6 6", "roll", 5)


def test_real_dice_are_kept_first_and_then_entered():
    page = board("card 6 6 6", "bid 3", "out", "roll 1 2 3 4 6 6", knobel={"real_dice": True}).tap("die-5")
    assert page.text("main") == "Keep 2 dice"
    assert "enter-pips-1" in page.tap("main").controls


def test_no_die_comes_picked_or_ticked_but_those_that_the_team_has_kept():
    page = board("card a a a a a", "bid 4", "out", "roll 1 2 3 3 4 6")
    assert (picked(page), 'class="mark"' in page.html, "data-move" in page.controls["main"]) == ([], False, False)
    assert picked(board("card a a a a a", "bid 4", "out", "roll 1 2 3 3 4 6", "keep 3 3", "roll 1 3 5 6")) == [
        "die-1",
        "die-2",
    ]


@pytest.mark.parametrize(
    ("task", "taps", "positions"),
    [
        ("a a a a a", [2], [1, 2, 3]),
        ("a a a a a", [2, 1], [2, 3]),
        ("a a a a a", [2, 1, 2, 1], [1, 3]),
        ("sum >= 34", [4], [4, 5]),
        ("1 2 3 4", [2, 0], [0, 2]),
        ("a a b b c c", [3], [1, 3]),
        ("a a b b c c", [3, 2], [1, 2, 3]),
    ],
)
def test_a_tap_picks_the_dice_of_a_kind_that_the_task_has_room_for_and_a_reload_keeps_them(task, taps, positions):
    page = board(f"card {task}", "bid 4", "out", "roll 1 3 3 3 6 6")
    for at in taps:
        page.tap(f"die-{at}")
    assert picked(page) == picked(Page(page.stored, page.address)) == [f"die-{at}" for at in positions]


@pytest.mark.parametrize(
    ("task", "throw", "taps", "bid", "is_hopeless"),
    [
        ("6 6 6 6, all even", "1 2 2 4 5 6", [1, 3, 5], 2, True),
        ("6 6 6 6, all even", "1 2 2 4 5 6", [1, 5], 2, False),
        ("6 6 6 6, all even", "1 2 2 4 5 6", [1, 3, 5], 3, False),
        ("6 6, sum <= 18", "1 2 3 3 5 6", [0, 1, 2, 5], 2, True),
        ("sum > 36", "1 2 3 3 5 6", [0], 2, False),
    ],
)
def test_a_keep_that_gives_the_task_up_is_never_on_the_main_button(task, throw, taps, bid, is_hopeless):
    page = board(f"card {task}", f"bid {bid}", "out", f"roll {throw}")
    for at in taps:
        page.tap(f"die-{at}")
    assert ("data-move" not in page.controls["main"]) == ("no throw can make it" in page.html) == is_hopeless
    assert (page.controls["second"]["data-move"] != "keep") == is_hopeless


@pytest.mark.parametrize(
    ("bids", "on_the_track", "on_the_buttons"),
    [
        ((), 12, {}),
        (("bid 3",), 3, {"main": "bid 3", "second": "out"}),
        (("bid 3", "bid 3"), 2, {"second": "out"}),
    ],
)
def test_each_bid_is_one_tap_and_none_is_chosen_for_the_player(bids, on_the_track, on_the_buttons):
    page = board("card 6 6 6", *bids)
    moves = {name: each["data-move"] for name, each in page.controls.items() if "data-move" in each}
    assert moves == {**{f"bid-{bid}": f"bid {bid}" for bid in range(1, on_the_track + 1)}, **on_the_buttons}
    assert page.tap("bid-2").games[0]["moves"][-1] == "bid 2"


def test_players_keep_their_places_when_the_teams_form():
    page = board("card 6 6 6", "bid 4", "bid 3", "out", "out", bots=(None,) * 3)
    assert re.findall(r'<li class="(\w+) member[ \w]*"[^>]*><a id="seat-(\d)"', page.html) == [
        ("violet", "0"),
        ("blue", "1"),
        ("violet", "2"),
    ]


def test_every_lower_bid_of_a_long_track_can_be_tapped():
    page = board("card a a a", "bid 47", rules={"top_bid": 50})
    assert [name for name in page.controls if name.startswith("bid-")] == [f"bid-{bid}" for bid in range(1, 48)]


def test_the_next_card_turns_by_itself_and_the_last_outcome_stays_until_the_first_bid():
    page = board("card 6", "bid 1", "out", "roll 1 2 3 4 5 6")
    assert (page.text("prompt"), "main" in page.controls) == ("3 points for A.", False)
    assert page.settle().text("caption") == "Round 1: Made: A +3"
    assert page.tap("bid-4").text("caption") == "B says 4 throws."


def test_skipping_the_bots_stops_at_the_end_of_their_round():
    page = board("card 6 6 6", "bid 3", "out", bots=("steady", None)).tap("second")
    assert 'id="verdict-0"' in page.html


def test_a_forced_drop_out_is_announced_before_and_after():
    page = board("card 6 6 6", "bid 1", "bid 1")
    assert page.text("prompt") == page.settle().text("forced") == "A cannot go below 1, and must bet against."


def test_the_table_is_told_why_a_bidder_who_was_joined_is_now_against():
    assert board("card 6 6 6", "bid 2", "bid 2", "out").text("forced") == "A had to go below 2 or bet against."
    assert 'id="forced"' not in board("card 6 6 6", "bid 3", "bid 2", "out").html


def test_one_of_a_team_throws_and_it_is_the_one_who_is_asked():
    page = board("card 6 6 6", "bid 3", "bid 3", "bid 3", "out", bots=("steady", None, None, None))
    assert re.findall(r'id="tag-\d-(\w+)"', page.html) == ["with", "throws", "with", "against"]
    assert page.text("prompt").replace(" ,", ",") == "B, you throw for the team."


@pytest.mark.parametrize(
    ("task", "throw", "said"),
    [
        ("6 6, sum <= 18", "1 2 2 2 4 4", "2 dice short"),
        ("6 6, sum <= 18", "1 2 2 4 6 6", "Sum 21: 3 too many"),
        ("6 6, sum <= 18", "1 1 2 2 6 6", "Sum 18: that does it!"),
        ("6 6 6", "1 2 2 2 6 6", "1 die short"),
    ],
)
def test_after_the_last_throw_the_card_says_what_was_lacking(task, throw, said):
    assert re.search('class="missing">([^<]*)', board(f"card {task}", "bid 1", "out", f"roll {throw}").html)[1] == said


def test_a_seats_sheet_shows_that_players_rounds():
    moves = ("card 6", "bid 1", "out", "roll 1 2 3 4 5 6", "card 5 5", "bid 1", "out", "roll 1 2 3 4 5 6")
    assert board(*moves).tap("seat-0").text("own-rounds") == (
        "1 A six On a bid of 1 · Made +3 2 2 fives Against a bid of 1 · Missed +2"
    )


def test_the_best_keep_is_drawn():
    stored = {"game:g": record_json("bidding", "card 4 4", "bid 2", "out", "roll 1 2 3 4 5 6")}
    page = Page({**stored, "settings": {"format": 1, "hints": "best"}}, "#game?id=g").rest()
    assert re.search('Best: Keep <span class="hand" role="img" aria-label="4">', page.html)
