import json

import pytest

from knobel.coach.fairness import verify
from knobel.storage.packing import unpacked
from knobel.storage.salvage import salvaged
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.playing import DATA, as_json, new_table, play_at_random, reference
from tests.screens.page import Page

WHOLE = as_json(play_at_random(new_table("bidding", None, None), 0))
DECK = {"format": 1, "game": "bidding", "title": "Ours", "text": "a a a"}


def first(count, *more):
    return json.dumps({**WHOLE, "moves": [*WHOLE["moves"][:count], *more], "knobel": {}})


def lengths(page):
    return sorted(len(game["moves"]) for game in page.games)


def test_a_longer_game_replaces_its_beginning_and_a_shorter_one_never_replaces_it():
    page = Page(address="#games")
    for count, report in ((5, "1 new"), (5, "Nothing new"), (9, "1 brought up to date"), (3, "Nothing new")):
        assert report in page.upload(first(count)).html
    assert lengths(page) == [9]


def test_the_report_and_the_list_tell_two_versions_of_a_game_apart():
    page = Page(address="#games").upload(first(1, "bid 12", "out"))
    page.go(f"#game?id={page.games[0]['knobel']['id']}").do("export " + page.games[0]["knobel"]["id"])
    record = json.loads(page.reply["file"]["text"])
    record["moves"][1:] = ["bid 11"]
    page.go("#games").upload(json.dumps(record))
    assert page.text("notices") == "The file holds 1 game. 1 has gone on differently here, so both versions are kept."
    assert "Move 2" in page.html


def test_a_game_that_went_another_way_is_kept_beside_it_once():
    page = Page({"game:g": first(1, "bid 12", "out")}, "#games")
    assert lengths(page.upload(first(1, "bid 11")).upload(first(1, "BID  11"))) == [2, 3]


def test_a_record_without_a_seed_is_known_again_after_play_went_on():
    opening = json.dumps({**reference("bidding-2"), "moves": reference("bidding-2")["moves"][:2]})
    page = Page(address="#games").upload(opening)
    page.go("#game?id=" + page.games[0]["knobel"]["id"]).tap("second")
    assert lengths(page.go("#games").upload(opening)) == [3]


def test_a_faulty_file_is_refused_and_nothing_is_stored():
    page = Page(address="#games").upload(first(1, "out"))
    assert ("Move 2: The start player must bid" in page.html, page.stored) == (True, {})


def test_a_backup_carries_everything_even_what_is_damaged_and_importing_twice_adds_nothing():
    stored = {
        "game:a": WHOLE,
        "game:b": '{"format":1,"ga',
        "game:c": '{"format": 9}',
        "deck:d": DECK,
        "settings": {"format": 1, "sound": "on"},
    }
    backup = Page(stored).do("export_all").reply["file"]["text"]
    page = Page(address="#games").upload(backup)
    after_once = dict(page.stored)
    assert (len(after_once), json.loads(after_once["settings"])["sound"]) == (5, "on")
    assert {'{"format":1,"ga', '{"format":9}'} <= set(after_once.values())
    assert page.upload(backup).stored == after_once
    assert set(Page(stored, "#games").upload(backup).stored) == set(stored)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        (first(9, "bid 99", "out"), 9),
        (first(9)[: first(9).index(WHOLE["moves"][0]) + 3], 0),
        (first(9, "keep 1 1")[:-22], 9),
    ],
    ids=["an illegal move", "cut in the first move", "cut in the last move"],
)
def test_a_damaged_record_is_good_up_to_its_last_good_move(text, moves):
    assert list(salvaged(text).record.moves) == WHOLE["moves"][:moves]


@pytest.mark.parametrize("text", ["", "{", first(9)[:40], first(9).replace('"format": 1', '"format": 2')])
def test_nothing_is_made_up_from_a_lost_setup_or_a_newer_format(text):
    assert salvaged(text) is None


def test_settings_that_cannot_be_read_are_set_aside_not_overwritten():
    page = Page({"settings": '{"format": 7}'}).do("set sound on")
    assert page.stored["unreadable:settings"] == '{"format": 7}'


@pytest.mark.parametrize("folder", sorted((DATA / "formats").iterdir()), ids=lambda folder: folder.name)
def test_what_a_release_stored_opens_whole(folder):
    """These samples are never changed. A new format gets a new folder."""
    stored = json.loads((folder / "storage.json").read_text(encoding="utf-8"))
    steps = {key: len(json.loads(unpacked(text))["moves"]) for key, text in stored.items() if key.startswith("game:")}
    page = Page(stored)
    assert (page.reply["view"]["language"], 'value="Zoë"' in page.tap("play-beans").html) == ("de", True)
    pads = [key for key in steps if '"pad":true' in stored[key]]
    assert all("made" in page.go(f"#game?id={key[5:]}").controls for key in pads)
    played = {key: moves for key, moves in steps.items() if key not in pads}
    assert {key: page.go(f"#game?id={key[5:]}").step for key in played} == played
    assert "Gelöschte Karten" in page.go("#decks").html
    assert "Unsere Karten" in page.go("#deck?id=" + next(key[5:] for key in stored if key.startswith("deck:"))).html

    imported = Page(address="#games").upload((folder / "backup.json").read_bytes())
    assert lengths(imported) == sorted(steps.values())
    assert "Unsere Karten" in imported.go("#decks").upload((folder / "deck.txt").read_bytes()).html
    has_mistakes = bool(json.loads((folder / "backup.json").read_bytes()).get("mistakes"))
    assert len(imported.stored) == len(steps) + 2 + has_mistakes + sum(key.startswith("daily:") for key in stored)


@pytest.mark.parametrize("folder", sorted((DATA / "formats").iterdir()), ids=lambda folder: folder.name)
def test_the_dice_and_cards_of_a_release_still_verify(folder):
    games = json.loads((folder / "backup.json").read_text(encoding="utf-8"))["games"]
    verdicts = [verify(Table(record_from(game))) for game in games if game.get("seed")]
    assert (sum(verdict.checked for verdict in verdicts) > 150, [verdict.mismatches for verdict in verdicts]) == (
        True,
        [[]] * len(verdicts),
    )


def test_a_deck_file_that_is_chosen_as_a_backup_is_shown_as_a_deck():
    page = Page(address="#games").upload("a a a\n6 6\n", "box.txt")
    assert (page.address, page.stored) == ("#decks?view=file", {})
    assert [json.loads(text)["text"] for text in page.tap("keep").stored.values()] == ["a a a\n6 6"]


@pytest.mark.parametrize("text", ["", "Dear Ada,\nsee you on Monday.", "[]"])
def test_a_file_that_is_nothing_of_ours_is_called_so(text):
    page = Page(address="#games").upload(text)
    assert ("neither a backup nor a game" in page.html, page.address, page.stored) == (True, "#games", {})


def test_after_an_import_the_open_games_come_first():
    html = Page().upload(first(5)).html
    assert html.index('id="resume-') < html.index("learn-")
