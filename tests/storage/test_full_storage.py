"""The ways out of a full storage."""

import json
import re

import pytest

from tests.playing import record_json
from tests.screens.page import Page

OPENING = record_json("bidding", "card a a a a")
DECK = {"format": 1, "game": "bidding", "title": "Ours", "text": "a a a"}


def full(stored, address):
    page = Page(stored, address)
    page.quota = page.used
    return page


def backup(*seeds):
    games = [{**OPENING, "seed": seed} for seed in seeds]
    return json.dumps({"format": 1, "knobel_backup": True, "games": games, "decks": []})


@pytest.mark.parametrize(("address", "left"), [("#games", "deck:x"), ("#decks", "game:x")])
def test_a_refused_deletion_offers_to_remove_for_good(address, left):
    page = full({"game:x": OPENING, "deck:x": DECK}, address).tap("delete-x")
    assert (len(page.stored), page.text("offer")) == (2, "Remove for good")
    assert "cannot be undone" in page.text("notices")
    assert list(page.tap("offer").stored) == [left]


def test_the_storage_page_says_what_takes_the_room_and_leads_there():
    page = Page({"game:a": "x" * 2**20, "gone:b": OPENING, "deck:c": DECK, "junk:d": DECK}, "#storage")
    page.do("refresh", space={"used": 4 * 2**20})
    ways = {name: control["href"] for name, control in page.controls.items() if str(name).startswith("room-")}
    assert ways == {
        "room-games": "#games",
        "room-game-bin": "#games",
        "room-decks": "#decks",
        "room-deck-bin": "#decks",
    }
    assert [re.search(r"\d+", page.text(name))[0] for name in ("used", "room-games", "room-others")] == [
        "80",
        "20",
        "60",
    ]


def test_a_storage_that_is_called_full_shows_as_full_however_small():
    page = full({"game:x": OPENING}, "#storage").do("set sound on")
    assert ("storage is full" in page.html, "About 100" in page.text("used")) == (True, True)
    assert '<meter value="1.00" low="0.8" high="0.95" optimum="0">' in page.html


def test_a_refused_deck_keeps_its_preview_while_room_is_made():
    page = full({"game:x": OPENING}, "#decks").upload("a a a\n").tap("keep")
    assert ("no room" in page.text("notices"), "keep" in page.controls) == (True, True)
    page.tap("offer").tap("room-games").tap("delete-x").tap("offer").go("#decks?view=file").tap("keep")
    assert [json.loads(text)["text"] for text in page.stored.values()] == ["a a a"]


def test_the_report_of_an_import_leaves_out_what_is_0():
    page = Page(address="#games")
    assert page.upload(backup("a", "b")).text("notices") == "The file holds 2 games. Imported: 2 new."
    assert page.upload(backup("a", "c")).text("notices") == "The file holds 2 games. Imported: 1 new, 1 already here."
    assert page.upload(backup()).text("notices") == "The file holds no games or decks."


def test_making_room_is_offered_everywhere_but_on_the_storage_page():
    page = full({}, "#storage").upload(backup(*"abcde"))
    assert page.text("notices") == "5 games or decks could not be stored: keep the file."
    assert page.go("#games").text("offer") == "Make room"
