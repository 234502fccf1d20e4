"""The result of a game, and the sounds on the way to it."""

import re
from collections import Counter
from itertools import pairwise, product
from pathlib import Path

import pytest

from knobel.beans.rules.events import OrderMet
from knobel.bidding.rules.events import Made
from knobel.core import odds_loading
from knobel.core.dice import Hand
from knobel.table.events import stream
from knobel.widgets.scene import Cue
from tests.playing import as_json, every_game, new_table, play_out, record_json, short_game
from tests.screens.page import Page

SOUND_ON = {"format": 1, "sound": "on"}
# Each round of Bidding Dice has the task "a six" and one attempt.
SIX, NO_SIX = "roll 1 2 3 4 5 6", "roll 1 1 2 2 3 3"


def bidding_game(winners, points=(1,) * 10, bots=(None, "steady")):
    """For each round, the seat that scores its points. The start player throws alone."""
    moves = []
    for number, winner in enumerate(winners):
        moves += ["card 6", "bid 1", "out", SIX if int(winner) == number % 2 else NO_SIX]
    record = record_json("bidding", *moves, bots=bots, rules={"blue": list(points), "violet": list(points)})
    return {**record, "seed": None}


def opened(record):
    return Page({"game:x": record, "settings": SOUND_ON}, "#game?id=x")


@pytest.mark.parametrize(
    ("winners", "points", "headline", "remark", "is_celebrated"),
    [
        ("0000000011", (1,) * 10, "You win!", "6 points ahead of B.", True),
        ("0101010101", (2,) + (1,) * 9, "You win by one!", "1 point ahead of B.", True),
        ("1111000000", (1,) * 10, "You come back and win!", "Once 4 points behind, and first in the end.", True),
        ("0101010101", (1,) * 10, "You share the win!", "Level at 5 points.", True),
        ("1111110000", (1,) * 10, "This one goes to B", "So close: only 2 points behind.", False),
        ("0111111111", (1,) * 10, "This one goes to B", "You led for a while.", False),
        ("1111111110", (3,) * 10, "This one goes to B", "New game, new dice.", False),
        ("1111111111", (1,) * 10, "This one goes to B", "New game, new dice.", False),
    ],
)
def test_the_words_fit_and_only_a_win_here_is_celebrated(winners, points, headline, remark, is_celebrated):
    page = opened(bidding_game(winners, points))
    assert (page.text("prompt"), page.text("remark")) == (headline, remark)
    assert ("confetti" in page.html, "#crown" in page.html) == (is_celebrated, is_celebrated)


def test_two_people_are_named():
    assert opened(bidding_game("1111111100", bots=(None, None))).text("prompt") == "B wins!"


def test_the_text_to_share():
    assert opened(bidding_game("0000000011")).controls["share-result"]["data-share-link"].splitlines() == [
        "Knobel · Bidding Dice",
        "A wins!",
        "🟦🟪🟦🟪🟦🟪🟦🟪⬜⬜ 8 A",
        "⬜⬜⬜⬜⬜⬜⬜⬜🟪🟦 2 B 🤖",
    ]


def test_only_an_unlikely_throw_is_the_luckiest():
    record = bidding_game("0000000011")
    assert "luckiest" not in opened(record).html  # a six in six dice: 1 - (5/6)^6 = 66.5 %
    page = opened({**record, "moves": ["card 1 2 3 4 5 6", *record["moves"][1:]]})
    assert "The luckiest throw A A in round 1, throwing 6 dice: 1.5%" in page.text("award-0")  # 6! / 6^6
    assert page.controls["share-result"]["data-share-link"].endswith("🎲 The luckiest throw: a chance of 1.5%\n")


def counted_chance(goal, aside, sizes):
    """Over every side of every die thrown."""
    sides = (product(kind.sides, repeat=size) for kind, size in zip(goal.dice.kinds, sizes, strict=True))
    throws = Counter(map(Hand.of, product(*sides)))
    return sum(ways for throw, ways in throws.items() if goal.met_by(aside + throw)) / throws.total()


def chances_counted(past):
    for before, event in pairwise(past):
        if isinstance(event, Made):
            yield counted_chance(event.task, before.aside, before.dice.sizes)
        elif isinstance(event, OrderMet) and event.seats != (event.roller,):
            yield counted_chance(event.order, event.order.dice.empty, event.checked.sizes)


@pytest.mark.parametrize("game", every_game("story"))
def test_the_luckiest_throw_has_the_odds_of_a_count(game):
    table = play_out(new_table(game, "steady", "steady", rules=short_game(game, target=2)))
    past = [event for _step, event in stream(table)]
    counted = list(chances_counted(past))
    assert [throw.chance for throw in table.game.story.lucky_throws(past, "AB")] == pytest.approx(counted)
    assert f"of {min(counted):.1%}" in opened(as_json(table)).controls["share-result"]["data-share-link"]


def test_the_result_does_not_wait_for_the_odds():
    page = opened(bidding_game("0000000011"))
    odds_loading.is_loaded = False
    assert (page.do("refresh").text("prompt"), "awards" in page.html) == ("You win!", False)


def test_the_seed_is_behind_a_link():
    page = opened(as_json(play_out(new_table("bidding", "steady", "steady", seed="a secret"))))
    assert "a secret" not in page.html
    assert "a secret" in page.tap("fair-dice").html


@pytest.mark.parametrize(("winners", "last_sound"), [("0000000000", "win"), ("1111111111", "end")])
def test_the_last_throw_clatters_and_the_result_sounds_once(winners, last_sound):
    record = bidding_game(winners)
    assert opened(record).reply["sound"] == ""
    page = opened({**record, "moves": record["moves"][:-1], "seed": "a seed"})
    assert re.fullmatch("(slow_)?throw (score|miss)", page.do("proceed").reply["sound"])
    assert page.tap("main").reply["sound"] == last_sound
    assert page.do("refresh").reply["sound"] == ""


def test_a_chime_tells_that_the_bots_are_done():
    page = opened(record_json("bidding", bots=("steady", None)))
    sounds = []
    while page.reply["next"] is not None:
        sounds += page.do("proceed").reply["sound"].split()
    assert (sounds.count("turn"), sounds[-1]) == (1, "turn")


def test_every_cue_has_a_sound():
    script = (Path(__file__).parents[2] / "web/js/sounds.js").read_text(encoding="utf-8")
    assert set(re.findall(r"^  (\w+)\(stage\) \{", script, re.MULTILINE)) == {*Cue, "turn", "win", "end"}
