"""A shared table in backups and in the bin."""

import json
from dataclasses import replace

import pytest

from knobel.storage.packing import packed
from knobel.storage.salvage import salvaged
from knobel.table.record_json import record_as_json, write_record
from knobel.table.table import Table
from tests.playing import new_table, play_at_random
from tests.screens.page import Page
from tests.storage.test_room import backup_of
from tests.together.tables import table_of

SEED, KEY, TABLE_ID = "5eed" * 8, "the table's key", "0123456789ab"
RUNNING = replace(play_at_random(new_table("bidding", None, None, seed=SEED), 0, 9).record, together=KEY).filed(
    id=TABLE_ID
)
TEXT = write_record(RUNNING)


@pytest.fixture
def opener():
    """At a table that a guest has joined, with `link` as its invitation."""
    (tab, _guest), link = table_of("bidding")
    tab.link, tab.table_id = link, tab.board.partition("=")[2]
    return tab.tap(tab.may_move).go("#games")


def game_keys(page):
    return {key: text for key, text in page.stored.items() if key.startswith(("game:", "gone:"))}


def test_the_export_of_a_table_that_is_here_adds_nothing(opener):
    before = game_keys(opener)
    assert game_keys(opener.upload(opener.do("export_all").reply["file"]["text"])) == before


def test_a_table_comes_back_from_the_bin_whole_and_once_though_its_copy_was_imported(opener):
    before, backup = game_keys(opener), opener.do("export_all").reply["file"]["text"]
    [copy] = opener.do(f"delete {opener.table_id}").upload(backup).records.values()
    assert (copy["knobel"]["copy"], copy["knobel"]["id"] == opener.table_id) == (True, False)
    assert game_keys(opener.do(f"restore {opener.table_id}")) == before


@pytest.mark.parametrize("plays_on", [True, False])
def test_a_copy_outlasts_the_arrival_of_its_table_only_if_it_was_played_on(opener, plays_on):
    phone = opener.world.open("#games").upload(opener.do("export_all").reply["file"]["text"])
    games, copy_id = phone.app.visit.games, next(iter(phone.records))
    if plays_on:
        games.save(copy_id, play_at_random(Table(games.record(copy_id)), 0, 41).record, "")
    copy = games.text(copy_id)
    phone.go(opener.link).tap("watch")
    assert (bool(games.record(opener.table_id).together), games.text(copy_id)) == (True, copy if plays_on else None)


def test_a_running_table_that_a_release_exported_never_takes_the_tables_id():
    exported = replace(RUNNING, together="", setup=replace(RUNNING.setup, seed=None))
    for text in (write_record(exported), TEXT):  # the first release leaves the key in
        [copy] = Page(address="#games").upload(text).upload(text).games
        assert (copy["moves"], copy["knobel"]["copy"]) == (list(RUNNING.moves), True)
        assert (copy["knobel"]["id"] == TABLE_ID, KEY in str(copy), "seed" in copy) == (False, False, False)


def test_a_table_from_the_bin_moves_aside_the_game_that_has_its_id():
    other = play_at_random(new_table("bidding", None, None, seed="other"), 0, 20).record.filed(id=TABLE_ID)
    stored = {f"gone:{TABLE_ID}": TEXT, f"game:{TABLE_ID}": write_record(other)}
    after = game_keys(Page(stored, "#games").do(f"restore {TABLE_ID}"))
    assert (after.pop(f"game:{TABLE_ID}"), list(after.values())) == (TEXT, [write_record(other)])


DAMAGED = {
    "of a newer format": json.dumps({**record_as_json(RUNNING), "format": 9}),
    "newer and nested": json.dumps({"format": 9, "table": [record_as_json(RUNNING)]}),
    "with an illegal move": write_record(replace(RUNNING, moves=(*RUNNING.moves, "bid 99"))),
    "with an unknown game": TEXT.replace("bidding", "chess"),
    "with damaged packing": packed(RUNNING).replace('"packed":"', '"packed":"AAAA'),
    "with a stray quote in the key": TEXT.replace("the table", 'the" table'),
    "cut in the key": TEXT[: TEXT.index("'s key")],
    "cut after the key": TEXT[:-3],
    "cut among the moves": TEXT[: TEXT.index(RUNNING.moves[3])],
    "cut in the seed": TEXT[: TEXT.index(SEED) + 30],
}


@pytest.mark.parametrize("text", DAMAGED.values(), ids=DAMAGED)
def test_no_key_and_no_seed_leave_a_running_table_whatever_its_record_is_like(text):
    page = Page({f"game:{TABLE_ID}": text}, "#games")
    backup = page.do("export_all").reply["file"]["text"]
    copy = salvaged(text)
    for left in (backup, page.do(f"export {TABLE_ID}").reply["file"]["text"], str(copy and copy.record)):
        assert (" table" in left, SEED[:8] in left) == (False, False)
    assert ("Seat 1" in backup, game_keys(page.upload(backup))) == (True, {f"game:{TABLE_ID}": text})


def test_a_finished_table_leaves_with_its_seed_and_counts_for_no_stand_in_and_no_ladder():
    table = replace(play_at_random(new_table("bidding", None, "steady", seed=SEED), 0).record, together=KEY)
    page = Page(address="#games").upload(backup_of({f"game:{TABLE_ID}": packed(table.filed(id=TABLE_ID))}))
    assert (page.games[0]["seed"], "copy" in page.games[0]["knobel"]) == (SEED, False)
    assert ("Seat 0" in page.text("results"), "Seat 1" in page.text("results")) == (True, False)
    assert "outright" not in page.go("#ladder").html


def test_a_result_of_ones_own_is_not_lost_to_the_same_table_that_was_only_watched():
    table = replace(play_at_random(new_table("bidding", None, None), 0).record, together=KEY).filed(id=TABLE_ID)
    played, watched = (
        backup_of({f"game:{TABLE_ID}": packed(replace(table, is_watched=flag))}) for flag in (False, True)
    )
    for first, second in ((played, watched), (watched, played)):
        page = Page(address="#games").upload(first).upload(second)
        assert (len(page.games), 'id="results"' in page.html) == (1, True)


def test_a_watched_game_is_listed_and_counts_for_nobody():
    watched = replace(play_at_random(new_table("bidding", None, None), 0).record, is_watched=True)
    page = Page({"game:g": packed(watched)}, "#games")
    assert ("open-g" in page.controls, 'id="results"' in page.html, "trend" in page.html) == (True, False, False)
