import re
from importlib.resources import files
from itertools import combinations_with_replacement

import pytest

from knobel.bidding.rules.state import DICE
from knobel.core.goal_example import example, standing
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
        assert (standing(goal, faces).distance == 0) == goal.met_by(DICE.read(" ".join(faces)))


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
    page = board("card 6 6 6 6 6", "bid 3", "out", "roll 1 2 3 4 6 6")
    assert (page.text("main"), page.text("second")) == ("Keep 2, throw 4", "Throw all six")
    keep, throw = page.tap("main").games[0]["moves"][-2:]
    assert (keep, throw.split()[0], len(throw.split())) == ("keep 6 6", "roll", 5)


def test_real_dice_are_kept_first_and_then_entered():
    page = board("card 6 6 6", "bid 3", "out", "roll 1 2 3 4 6 6", knobel={"real_dice": True})
    assert page.text("main") == "Keep 2 dice"
    assert "enter-pips-1" in page.tap("main").controls


@pytest.mark.parametrize(
    ("task", "later", "positions"),
    [
        ("all even", (), [1, 4, 5]),
        ("a a a a a", (), [2, 3]),
        ("sum >= 34", (), [5]),
        ("sum <= 12", (), [0, 1]),
        ("a a a a a", ("keep 3 3", "roll 1 3 5 6"), [1, 2, 3]),
        ("a a a a a", ("keep 1", "roll 2 3 5 5 5"), [3, 4, 5]),
        ("6 6, sum <= 18", ("keep", "roll 3 3 3 3 6 6"), []),
    ],
)
def test_the_dice_with_a_tick_come_picked(task, later, positions):
    page = board(f"card {task}", "bid 4", "out", "roll 1 2 3 3 4 6", *later)
    assert picked(page) == [f"die-{at}" for at in positions]
    assert page.html.count('class="mark"') == len(positions)


@pytest.mark.parametrize(
    ("bids", "prompt", "main", "as_equals"),
    [
        ((), "A, open the bidding.", "Bid 12", False),
        (("bid 3",), "B, join, undercut or bet against.", "Join at 3", True),
        (("bid 3", "bid 3"), "A, undercut or bet against.", "Bet against", False),
        (("bid 1",), "B, join or bet against.", "Join at 1", True),
    ],
)
def test_the_main_button_never_goes_lower_unasked_and_the_prompt_names_what_is_allowed(bids, prompt, main, as_equals):
    page = board("card 6 6 6", *bids)
    assert (page.text("prompt"), page.text("main"), "either-side" in page.html) == (prompt, main, as_equals)
    assert "data-move" in page.controls["main"]


def test_players_keep_their_places_when_the_teams_form():
    page = board("card 6 6 6", "bid 4", "bid 3", "out", "out", bots=(None,) * 3)
    assert re.findall(r'<li class="(\w+) member"[^>]*><a id="seat-(\d)"', page.html) == [
        ("violet", "0"),
        ("blue", "1"),
        ("violet", "2"),
    ]


def test_every_lower_bid_of_a_long_track_can_be_tapped():
    page = board("card a a a", "bid 47", rules={"top_bid": 50})
    assert [name for name in page.controls if name.startswith("bid-")] == [f"bid-{bid}" for bid in range(1, 48)]
