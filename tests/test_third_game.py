"""A game with dice of its own and none of the extras, registered with one line. test_contract.py takes it too."""

import json
import re
from dataclasses import replace

import pytest

from knobel.cli import main
from knobel.table.record_json import record_from
from tests.playing import DATA
from tests.screens.page import Page

pytestmark = pytest.mark.usefixtures("third_game")


def played_on_the_page():
    page = Page({"settings": {"format": 1, "hints": "best", "tutor": "on"}})
    assert "Stargazing" in page.html
    page.go("#setup?game=sky").do("start", form={"seats": "3", "rule-sky-target": "4"}).settle()
    while not page.reply["view"]["game"]["over"]:
        page.tap("best" if "best" in page.controls else "main").settle()
    return page


def test_it_is_played_to_its_end_and_reviewed_through_the_page():
    page = played_on_the_page()
    [record] = page.games
    assert (record["rules"], max(record["knobel"]["final_scores"]) >= 4) == ({"target": 4}, True)
    board = page.address
    assert "review" in page.tap("main").controls
    assert "counts" in page.go(board + "&sheet=log").html
    assert 'id="why-it-ended"' in page.go(board).tap("review").settle().html
    assert "follow from the seed" in page.tap("tab-dice").tap("verify").settle().html
    assert "Stargazing" in page.go("#games").html


def test_its_dice_are_drawn_from_its_own_art():
    drawn = set(re.findall('href="#((?:face|body)-[a-z]+)"', Page(address="#rules?game=sky").html))
    art = (DATA / "third_game/sky/sprites.svg").read_text(encoding="utf-8")
    assert drawn == set(re.findall('id="([a-z-]+)"', art))


@pytest.mark.parametrize("address", ["#lab?game=sky", "#learn?game=sky"])
def test_what_it_does_not_offer_is_refused_by_name_and_not_listed(address):
    assert "The game “sky” has no" in Page(address=address).html
    assert not any("Stargazing" in Page(address=place).html for place in ("#lab", "#decks"))
    assert "learn-sky" not in Page().controls


@pytest.mark.parametrize("command", ["replay", "review", "verify", "hint"])
def test_the_commands_take_its_records(command, tmp_path):
    (tmp_path / "sky.json").write_text(json.dumps(played_on_the_page().games[0]))
    assert main([command, str(tmp_path / "sky.json")]) == 0


def test_a_game_that_ends_below_zero_is_saved_whole(third_game, monkeypatch):
    start = third_game.rules.new_game
    monkeypatch.setattr(
        third_game.rules, "new_game", lambda *setup: replace(start(*setup), scores=(0, 0, -50)[: setup[0]])
    )
    page = played_on_the_page()
    [record] = page.games
    assert record["knobel"]["final_scores"][2] < 0
    assert list(record_from(record).filing.final_scores) == record["knobel"]["final_scores"]
    assert "Finished games" in page.go("#games").html
