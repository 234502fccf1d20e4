"""Which of two states stays after an import, on the page: of pads, games, decks and settings."""

import json
from base64 import b64encode
from dataclasses import replace

import pytest

from knobel.storage.game_version import GameVersion
from knobel.storage.packing import packed, unpacked
from knobel.storage.saved_games import SavedGames
from knobel.table.record import Accuracy, ReviewNotes
from knobel.table.record_json import record_as_json
from tests.playing import DATA, record_json
from tests.screens.page import Page
from tests.storage.test_room import DECK, FINISHED, backup_of, finished_games

PAD = record_json("bidding", "made 0", "made 1", seed=None, knobel={"pad": True, "id": "g", "updated": "2027-01-02"})
CHOSEN = {"deck:d": DECK, "settings": {"format": 1, "table": {"cards-bidding": "d"}}}


def rewritten(page, *moves):
    games = page.app.visit.games
    games.save("g", replace(games.record("g"), moves=moves), "2020-01-01")  # by a clock that is set wrong
    return page.do("refresh")


def moves_in(page):
    return sorted(game["moves"] for game in page.games)


def deck_texts(page):
    return {key: json.loads(text)["text"] for key, text in page.stored.items() if key.startswith("deck:")}


@pytest.mark.parametrize("later", [["made 0"], ["made 0", "made 0"], ["made 1", "made 0", "made 1"]])
def test_a_corrected_pad_stays_as_it_is_and_replaces_its_earlier_state_elsewhere(later):
    page = Page({"game:g": PAD}, "#games")
    earlier = backup_of(page.stored)
    assert moves_in(rewritten(page, *later).upload(earlier)) == [later]
    elsewhere = Page(address="#games").upload(earlier).upload(backup_of(page.stored))
    assert (moves_in(elsewhere), "1 brought up to date" in elsewhere.html) == ([later], True)


def test_a_pad_that_was_struck_from_here_and_added_to_there_is_kept_both_ways():
    here = rewritten(Page({"game:g": PAD}, "#games"), "made 0")
    there = rewritten(Page({"game:g": PAD}), "made 0", "made 1", "made 1")
    assert moves_in(here.upload(backup_of(there.stored))) == [["made 0"], ["made 0", "made 1", "made 1"]]


def test_two_ways_that_have_met_again_are_one_and_stay_so_after_a_correction():
    here, there = Page({"game:g": PAD}, "#games"), Page({"game:g": PAD}, "#games")
    ours = backup_of(rewritten(here, "made 0", "made 1", "made 0").stored)
    here.upload(backup_of(rewritten(there, "made 0", "made 1", "made 1").stored))
    assert len(here.games) == 2
    rewritten(there, "made 0", "made 1", "made 0").upload(ours)
    assert moves_in(here.upload(backup_of(rewritten(there, "made 1").stored))) == [["made 1"]]


def test_of_two_pads_from_a_release_the_longer_stays_unless_the_shorter_was_written_later():
    for updated, lengths in (("2027-01-01", [2]), ("2027-01-03", [1, 2])):
        shorter = {**PAD, "moves": ["made 0"], "knobel": {**PAD["knobel"], "updated": updated}}
        page = Page({"game:g": shorter}, "#games").upload(json.dumps(PAD)).upload(json.dumps(PAD))
        assert list(map(len, moves_in(page))) == lengths


def test_an_order_that_was_entered_since_the_export_does_not_double_the_game():
    before, after = (f"card red; {second}" + "; g g g g g g g g" * 4 for second in ("g g g g g g g g", "a a a"))
    stored = {"game:g": record_json("beans", before, knobel={"real_cards": True, "id": "g"})}
    assert moves_in(rewritten(Page(stored, "#games"), after).upload(backup_of(stored))) == [[after]]


def test_a_file_that_was_changed_by_hand_replaces_nothing():
    page = rewritten(Page({"game:g": PAD}, "#games"), "made 1", "made 1")
    changed = {**page.games[0], "moves": ["made 0"]}
    assert moves_in(page.upload(json.dumps(changed))) == [["made 0"], ["made 1", "made 1"]]


def test_a_review_that_was_made_elsewhere_comes_along():
    reviewed = replace(FINISHED, aided=(1,)).filed(id="g", review=ReviewNotes((0.1, 0.2), (), (Accuracy(0.3, 9),) * 2))
    page = Page({"game:g": packed(FINISHED.filed(id="g"))}, "#games").upload(json.dumps(record_as_json(reviewed)))
    assert [(game["knobel"]["losses"], game["knobel"]["aided"]) for game in page.games] == [([0.1, 0.2], [1])]


def test_a_damaged_game_neither_stands_for_a_sound_one_nor_is_written_to():
    damaged = json.dumps(record_json("bidding", "card a a a a", "bid 3", "bid 9"))
    page = Page({"game:g": damaged}, "#games").upload(json.dumps(record_json("bidding", "card a a a a")))
    assert (page.stored["game:g"], len(page.games)) == (damaged, 2)


@pytest.mark.parametrize("names_ids", [True, False], ids=["a backup of today", "one of the first release"])
def test_the_edited_deck_stays_and_is_still_chosen(names_ids):
    backup = {key: part for key, part in json.loads(backup_of(CHOSEN)).items() if names_ids or key != "deck_ids"}
    edited = f"a a a\n{DECK['text']}"
    page = Page(CHOSEN, "#deck?id=d").do("edit", form={"cards": edited}).go("#games").upload(json.dumps(backup))
    assert (deck_texts(page), page.app.visit.settings.last_table) == ({"deck:d": edited}, {"cards-bidding": "d"})


def test_two_decks_that_were_alike_once_both_arrive():
    here = Page({"deck:a": DECK, "deck:b": DECK}, "#deck?id=a")
    there = Page(address="#games").upload(backup_of(here.stored))
    there.upload(backup_of(here.do("edit", form={"cards": "6 6"}).stored))
    assert sorted(deck_texts(there).values()) == ["6 6", DECK["text"]]


def test_a_chosen_deck_from_the_bin_is_still_chosen_where_it_is_here_under_another_id():
    page = Page({"junk:d": DECK, "deck:e": DECK, "settings": CHOSEN["settings"]}, "#decks").do("restore d")
    assert (list(deck_texts(page)), page.app.visit.settings.last_table) == (["deck:e"], {"cards-bidding": "e"})


def test_decks_are_listed_by_title_however_the_browser_hands_them_over():
    decks = [(f"deck:{name}", {**DECK, "title": title}) for name, title in zip("xyz", "baC", strict=True)]
    for stored in (dict(decks), dict(reversed(decks))):
        assert [name for name in Page(stored, "#decks").controls if str(name).startswith("open-")] == [
            "open-y",
            "open-x",
            "open-z",
        ]


def test_choices_that_were_made_since_an_import_outlast_the_same_file():
    backup = (DATA / "formats/2/backup.json").read_bytes()
    page = Page(address="#games").upload(backup).do("set language en").do("set hints off")
    settings = page.app.visit.settings
    assert settings.last_table["rule-beans-order_limit"] == ""
    table = {**settings.last_table, "name-0": "Ada"}
    del table["rule-bidding-top_bid"]  # it is back at the usual
    settings.update({"table": table})
    before = dict(page.do("refresh").stored)
    assert (page.upload(backup).stored, "Settings" in page.text("notices")) == (before, False)


def test_a_choice_that_was_changed_elsewhere_comes_along_and_the_report_says_so():
    there = Page().do("set theme dark").do("set speed slow")
    here = Page(address="#games").upload(backup_of(there.stored)).do("set speed fast")
    here.upload(backup_of(there.do("set theme light").do("set speed instant").stored))
    settings = here.app.visit.settings
    assert (settings["theme"], settings["speed"], "has taken settings" in here.html) == ("light", "fast", True)


def test_packed_games_that_the_first_release_exported_open_once():
    games = finished_games(2)
    backup = json.dumps(
        {"format": 1, "knobel_backup": True, "games": list(map(json.loads, games.values())), "decks": []}
    )
    page = Page(address="#games").upload(backup).upload(backup).upload(games["game:g0"])
    assert page.games == [json.loads(unpacked(text)) for text in games.values()]


@pytest.mark.parametrize("format_number", [1, 9])
@pytest.mark.parametrize("address", ["#games", "#storage", "#"])
def test_the_work_of_an_import_grows_in_line_with_the_games(monkeypatch, format_number, address):
    looks = []

    def counted(method):
        return lambda *arguments: looks.append(1) or method(*arguments)

    monkeypatch.setattr(SavedGames, "_listing", counted(SavedGames._listing))
    monkeypatch.setattr(GameVersion, "holds", counted(GameVersion.holds))
    monkeypatch.setattr("knobel.storage.backup.unpacked", counted(unpacked))

    def work(count):
        games = [record_json("bidding", "card a a a a", seed=f"s{n}", format=format_number) for n in range(count)]
        backup = json.dumps({"format": 1, "knobel_backup": True, "games": games, "decks": []})
        page = Page(address=address)
        for _ in range(2):
            page.do("import file", upload=b64encode(backup.encode()).decode())
            while page.app.visit.importing:
                page.do("proceed")
        assert len(page.games) == count
        return len(looks)

    few = work(20)
    assert work(80) - few <= 4.2 * few
