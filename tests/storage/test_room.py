"""A storage that fills up, and what the page says and does about it."""

import json
from base64 import b64encode
from dataclasses import replace
from datetime import date, timedelta

import pytest

from knobel.storage.packing import packed, unpacked
from knobel.table.record import Accuracy, ReviewNotes
from knobel.table.record_json import record_as_json, record_from
from tests.playing import new_table, play_at_random, play_out, record_json
from tests.screens.page import Page

QUOTA = 5 * 1024 * 1024
FINISHED = play_at_random(new_table("bidding", None, None), 0).record
OPENING = record_json("bidding", "card a a a a")
DECK = {"format": 1, "game": "bidding", "title": "Ours", "text": "\n".join(f"sum >= {n}" for n in range(20, 32))}


def finished_games(count):
    records = (
        replace(FINISHED, setup=replace(FINISHED.setup, seed=f"seed {n}")).filed(
            id=f"g{n}", updated=f"2026-01-01T10:{n // 60:02}:{n % 60:02}"
        )
        for n in range(count)
    )
    return {f"game:g{number}": packed(record) for number, record in enumerate(records)}


def backup_of(stored):
    return Page(stored).do("export_all").reply["file"]["text"]


def test_1500_finished_bean_games_of_five_fit():
    records = [play_out(new_table("beans", *["steady"] * 5, seed=f"{n:032}")).record for n in range(3)]
    notes = {
        "id": "0123456789ab",
        "updated": "2026-12-24T18:00:00",
        "review": ReviewNotes((0.01234,) * 5, (), (Accuracy(0.123, 25),) * 5),
    }
    notes["lineage"] = "0123456789ab 0123456789ab.123 0123456789ab.123"
    sizes = [len("knobel:game:0123456789ab" + packed(record.filed(**notes))) for record in records]
    assert 1500 * max(sizes) < QUOTA


def test_a_packed_game_exports_as_the_plain_record_that_it_was():
    content = {**record_as_json(FINISHED), "theirs": [1, {"a": "é"}]}
    content["knobel"] = {**content["knobel"], "deck": DECK["text"].splitlines(), "later": True}
    page = Page({"game:g": packed(record_from(content))})
    assert json.loads(page.do("export g").reply["file"]["text"]) == content


def test_the_first_releases_plain_games_are_listed_as_finished_and_left_as_they_are():
    plain = {key: unpacked(text) for key, text in finished_games(3).items()}
    page = Page(plain, quota=0).settle()
    assert "resume-" not in page.html
    assert (page.go("#games").settle().html.count('id="open-g'), page.stored) == (3, plain)


@pytest.mark.parametrize("damage", [lambda text: text[:200], lambda text: text[:40] + "AAAA" + text[44:]])
def test_a_damaged_packed_game_is_named_exported_and_left_alone(damage):
    text = damage(packed(FINISHED))
    page = Page({"game:g": text}, "#games").settle()
    assert ("Cannot be opened" in page.html, "cannot be opened" in page.go("#game?id=g").html) == (True, True)
    assert (page.do("export g").reply["file"]["text"], page.stored) == (text, {"game:g": text})
    assert list(Page(address="#games").upload(backup_of(page.stored)).stored.values()) == [text]


def test_an_import_reports_what_was_really_stored():
    games = finished_games(20)
    page = Page(address="#games", quota=int(5.5 * len(games["game:g0"]))).upload(backup_of(games))
    assert (len(page.games), "15 games or decks could not be stored" in page.html, "5 new" in page.html) == (
        5,
        True,
        True,
    )


def test_an_import_goes_on_behind_another_screen_and_a_closed_page_says_where_it_stopped():
    page = Page(address="#games").do("import file", upload=b64encode(backup_of(finished_games(9)).encode()).decode())
    for _ in range(4):
        page.do("proceed")
    reopened = Page(page.stored)
    assert (len(reopened.games), "stopped after 4 of 9" in reopened.html) == (4, True)
    assert "stopped after" not in Page(reopened.stored).html
    assert ("9 new" in page.go("#").settle().html, len(page.games)) == (True, 9)


def test_the_mark_stays_on_every_screen_until_all_is_saved():
    page = Page(quota=0).do("start").do("dismiss")
    assert all('id="unsaved"' in page.go(address).html for address in (page.address, "#", "#games", "#lab"))
    page.quota = QUOTA
    assert ('id="unsaved"' in page.do("refresh").html, len(page.games)) == (False, 1)


@pytest.mark.parametrize(("share", "warned"), [(0.7, False), (0.81, True)])
def test_the_start_screen_warns_well_before_the_storage_is_full(share, warned):
    assert ("nearly-full" in Page({"ballast": "x" * int(share * QUOTA)}).html) == warned


def test_old_games_go_to_a_file_and_only_then_free_their_room():
    games = finished_games(6)
    page = Page({**games, "game:open": OPENING}, "#storage", quota=0)
    assert len(page.do("remove_exported").stored) == 7
    file = page.do("export_old").reply["file"]["text"]
    assert len(page.stored) == 7
    assert set(page.do("remove_exported").stored) == {"game:g3", "game:g4", "game:g5", "game:open"}
    page.quota = QUOTA
    assert {game.get("seed") for game in page.upload(file).games} == {"a seed", *(f"seed {n}" for n in range(6))}


@pytest.mark.parametrize("answer", ["postpone_backup", "export_all"])
def test_a_reminder_of_a_backup_is_rare(answer):
    assert "backup-due" not in Page(finished_games(29)).html
    page = Page(finished_games(200))
    assert "backup-due" in page.html
    assert "backup-due" not in page.do("refresh", space={"persisted": True}).html
    assert "backup-due" not in page.do(answer).html
    assert "backup-due" not in Page({**page.stored, **finished_games(229)}).html
    assert "backup-due" in Page({**page.stored, **finished_games(230)}).html


@pytest.mark.parametrize(
    "elsewhere", [{}, {"deck:other": DECK}, {"deck:mine": {**DECK, "title": "Theirs", "text": "6"}}]
)
def test_the_chosen_deck_is_still_chosen_after_an_import(elsewhere):
    backup = backup_of({"deck:mine": DECK, "settings": {"format": 1, "table": {"cards-bidding": "mine"}}})
    page = Page(elsewhere, "#games").upload(backup).go("#").do("start")
    assert page.games[0]["knobel"]["deck"] == DECK["text"].splitlines()


def test_a_chosen_deck_that_is_gone_is_named_and_no_game_starts():
    page = Page({"settings": {"format": 1, "table": {"cards-bidding": "mine"}}}).do("start")
    assert ("The deck that you chose is no longer here" in page.html, page.games) == (True, [])


def test_two_guided_games_both_stay_and_are_not_doubled():
    learner = Page(address="#learn?game=bidding").go("#learn?game=bidding")
    backup = backup_of(learner.stored)
    assert len(Page(address="#games").upload(backup).upload(backup).games) == 2


def test_what_an_import_brought_back_is_not_doubled_from_the_bin():
    stored = {**finished_games(1), "deck:mine": DECK}
    page = Page(stored, "#games").do("delete g0").go("#decks").do("delete mine").go("#games").upload(backup_of(stored))
    page.do("restore g0").go("#decks").do("restore mine")
    assert sorted(key.split(":")[0] for key in page.stored) == ["deck", "game", "settings"][: len(page.stored)]
    assert len(page.games) == 1


def test_the_bin_keeps_the_longer_game_and_never_overwrites_its_own():
    longer = {**OPENING, "seed": "s", "moves": ["card a a a a", "bid 3"]}
    page = Page({"game:g": {**OPENING, "seed": "s"}, "gone:g": longer}, "#games")
    assert len(page.do("delete g").stored) == 2
    for key in list(page.stored):
        page.do("restore " + key.removeprefix("gone:"))
    assert ([game["moves"] for game in page.games], len(page.stored)) == ([longer["moves"]], 1)


def test_the_whole_bin_can_be_seen_and_is_emptied_only_after_a_question():
    page = Page({key.replace("game", "gone"): text for key, text in finished_games(62).items()}, "#games")
    for _ in range(3):
        page.do("more_of_the_bin")
    assert (page.html.count('id="restore-'), len(page.do("empty_bin").stored)) == (62, 62)
    assert "Remove all 62 for good?" in page.do("ask_to_empty_bin").html
    assert page.do("empty_bin").stored == {}


def test_the_game_played_last_comes_first_whatever_the_clock_says():
    page, ids = Page(), []
    for now in ("2027-12-01T10:00:00", "2027-12-02T10:00:00", "2026-12-03T10:00:00"):
        ids.append(page.go("#").do("start", now=now).address.partition("=")[2])
    assert page.go("#").html.partition('id="resume-')[2].startswith(ids[2])
    page.go(f"#game?id={ids[0]}").do(page.controls["bid-5"]["data-action"], now="2026-12-03T04:00:00")
    assert page.go("#").html.partition('id="resume-')[2].startswith(ids[0])


def test_the_ladder_stays_when_its_games_go_to_a_file_and_counts_them_once_when_they_return():
    def rung(page):
        return page.go("#ladder").text("rung-bidding-novice").rpartition(". ")[2]

    records = [play_at_random(new_table("bidding", None, "novice", seed=f"s{n}"), n).record for n in range(4)]
    wins = sum(ours > theirs for ours, theirs in (record.filing.final_scores for record in records))
    games = {f"game:g{number}": packed(record) for number, record in enumerate(records)}
    file = Page(games, "#storage").do("export_old").reply["file"]["text"]
    moved = Page(games, "#storage", quota=sum(map(len, games.values()))).do("export_old").do("remove_exported").stored
    new_phone = Page(address="#games").upload(backup_of(moved))
    assert len(new_phone.games) == 2
    for each in (Page(moved), new_phone, Page(moved, "#games").upload(file)):
        assert rung(each) == f"Won {wins} of 4 games outright"


def test_a_streak_alone_is_worth_a_reminder():
    days = {f"daily:{date(2027, 1, 1) + timedelta(day)}": "11111" for day in range(200)}
    page = Page(days)
    assert ("backup-due" in page.html, "backup-due" in page.do("export_all").html) == (True, False)


def test_a_name_with_an_emoji_is_stored_in_characters_of_one_byte_and_any_other_text_with_one_counts_double():
    named = {**OPENING, "seats": [{"name": "Zoë 🎲"}, {"name": "Юля"}]}
    page = Page(address="#games").upload(json.dumps(named))
    assert (max(map(ord, "".join(page.stored.values()))), page.games[0]["seats"]) == (ord("ë"), named["seats"])
    page = Page({"game:a": "x" * 2**19 + "🎲", "gone:b": "x" * 2**19 + "ë"}, "#storage")
    assert (page.text("room-games"), page.text("room-game-bin")) == ("Games: 20%", "Games in the bin: 10%")
