"""Importing a deck, and adding to one that was pasted."""

import csv
import json
import re

import pytest

from knobel.core.formulas import unescape_formulas
from knobel.games import game_named
from knobel.storage.deck_file import read_deck
from tests.playing import DATA, RECORDS
from tests.screens.page import Page

ORDERS = "red; a a a; no red, a a; a a b b; a a a a; green green"


def decks(page):
    return [json.loads(text) for key, text in page.stored.items() if key.startswith("deck:")]


def test_a_file_is_shown_first_and_stored_only_when_it_is_kept():
    page = Page(address="#decks").upload("Task,Points\na a a,2\na a b b,3\n", "box.csv")
    assert (page.html.count('role="img"'), "left out: 2 (Points)" in page.html, decks(page)) == (2, True, [])
    assert [(deck["title"], deck["text"]) for deck in decks(page.do("keep"))] == [("box", "a a a\na a b b")]


def test_going_back_stores_nothing():
    page = Page(address="#decks").upload("a a a\n").go("#decks").do("keep")
    assert ("Your decks" in page.html, decks(page)) == (True, [])


def test_the_player_chooses_the_columns():
    page = Page(address="#decks").upload("a a a;2\na a b b;3\n").do("keep")
    assert ('data-action="column 1"' in page.html, decks(page)) == (True, [])
    assert decks(page.do("column 0").do("column 1").settle().do("keep")) == []
    assert decks(page.do("column 0").settle().do("keep"))[0]["text"] == "a a a\na a b b"


@pytest.mark.parametrize("title", ["Box; tasks", 'Nr,"Task', "#1 für Jürgen 🎲", "Order 1\u00a0; Order 2"])
def test_an_exported_deck_is_imported_with_its_title(title):
    deck = {"format": 1, "game": "bidding", "title": title, "text": "a a a\nall even, sum >= 30"}
    exported = Page({"deck:d": deck}, "#deck?id=d").tap("export").reply["file"]["text"]
    [imported] = decks(Page(address="#decks").upload(exported).do("keep"))
    assert {key: imported[key] for key in deck} == {**deck, "title": " ".join(title.split())}


@pytest.mark.parametrize(
    ("game", "pasted", "cards"),
    [
        ("bidding", "1\ta a a\n2\t6 6\n", ["a a a", "6 6"]),
        ("bidding", "1\ta a a", ["a a a"]),
        ("bidding", "1, a a a\n2, 6 6", ["a a a", "6 6"]),
        ("bidding", "Nr,Task,Points\n1,a a a,2", ["a a a"]),
        ("bidding", "Points;Task\n", []),
        ("beans", "".join(f"{n}\t" + ORDERS.replace("; ", "\t") + "\n" for n in (1, 2)), [ORDERS] * 2),
        ("beans", f'Nr;Card\n1;"{ORDERS}"', [ORDERS]),
    ],
)
def test_a_card_is_added_to_pasted_rows(game, pasted, cards):
    card = {"bidding": "all even, sum >= 30", "beans": ORDERS}[game]
    page = Page({"deck:d": {"format": 1, "game": game, "title": "", "text": pasted}}, "#deck?id=d")
    [deck] = decks(page.do("edit", form={"goal": card}).do("add"))
    assert read_deck(deck["text"], game_named(game)).cards() == [*cards, card]
    assert deck["text"].startswith(pasted.rstrip())


def stored_deck(text, title="Box", game="bidding"):
    return {"deck:d": {"format": 1, "game": game, "title": title, "text": text}}


def test_order_1_is_at_the_bottom_and_each_chance_stands_by_its_order():
    page = Page(address="#decks").upload("a; a; a; a; a; a a a a a a")
    rows = re.findall(r'class="deck-order"><small>(\d)</small>.*?<small>([^<]*)</small></div>', page.html)
    assert rows == [("6", "&lt;1%"), *((str(number), "100%") for number in (5, 4, 3, 2, 1))]


def test_a_sheet_with_one_bad_row_is_kept_and_mended_in_the_editor():
    tasks = [f"sum >= {number}" for number in range(22, 32)]
    sheet = "Nr;Task\n" + "".join(f"{number};{task}\n" for number, task in enumerate(tasks, 1))
    page = Page(address="#decks").upload(sheet.replace("sum >= 25", "sume 25, all odd")).tap("keep").settle()
    assert "card 4: “sume”" in page.text("deck-state")
    [deck] = decks(page.tap("change-4").do("edit", form={"goal": tasks[3]}).tap("main"))
    assert deck["text"].splitlines() == tasks


def test_a_bad_first_row_never_becomes_the_header_of_the_others():
    header, in_words = ";".join(f"Order {n}" for n in range(1, 7)), ";".join(f"lovely {n}" for n in range(6, 0, -1))
    [deck] = decks(Page(address="#decks").upload(f"{header}\n{in_words}\n{ORDERS}\n{ORDERS}").tap("keep"))
    assert read_deck(deck["text"]).cards() == [ORDERS] * 2
    assert "lovely 6" in deck["text"]


def test_each_task_in_words_is_named_and_kept_as_a_comment():
    in_words = ["Three of a kind", "Full house", "Large straight", "Four sixes"]
    page = Page(address="#decks").upload("\n".join([*in_words, "a a a"]))
    assert [words for words in in_words if words not in page.text("deck-state")] == []
    assert decks(page.tap("keep"))[0]["text"] == "# Full house\n# Large straight\n# Four sixes\na a a"


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("ÄÖÜ", "a a a"),
        ("=2+2;=3,@4", "a a a\n=2+2\n'=2+2\n# later;-1\n6 6"),
        ("Box", 'Task,Note\na a a,=2+2\n6 6,"+1;=2"\n1 1 1,x\t@A1'),
    ],
)
def test_an_export_holds_no_formula_and_reads_back_as_it_was(title, text):
    exported = Page(stored_deck(text, title), "#deck?id=d").tap("export").reply["file"]["text"]
    for separator in ",;\t":
        cells = [cell for row in csv.reader(exported.splitlines(), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))] == []
    assert unescape_formulas(exported) == f"# {title}\n{text}\n"
    [deck] = decks(Page(address="#decks").upload(exported).tap("keep"))
    assert deck["title"] == title
    assert [line.card for line in read_deck(deck["text"]).lines] == [line.card for line in read_deck(text).lines]


@pytest.mark.parametrize("title", ["Box", "x" * 40])
def test_a_double_tap_on_copy_makes_one_deck(title):
    page = Page(stored_deck("a a a", title), "#deck?id=d").tap("copy").tap("copy")
    assert len(decks(page.go("#deck?id=d").tap("copy"))) == 2
    assert len(decks(page.do("edit", form={"cards": "6 6"}).tap("copy"))) == 3


@pytest.mark.parametrize("button", ["new-beans", "copy-beans"])
def test_a_double_tap_begins_one_deck(button):
    assert len(decks(Page(address="#decks").tap(button).go("#decks").tap(button))) == 1


@pytest.mark.parametrize("file", [RECORDS[0], DATA / "formats/2/backup.json"], ids=["record", "backup"])
def test_a_backup_or_a_record_that_is_chosen_as_a_deck_is_imported(file):
    page = Page(address="#decks").upload("a a a").upload(file.read_bytes())
    assert len(page.games) == len(json.loads(file.read_bytes()).get("games", [file]))
    assert page.address == "#decks"


def test_a_changed_card_takes_the_place_of_all_its_cells():
    page = Page(stored_deck("Task,Points\nall even, sum >= 20,3"), "#deck?id=d&card=1")
    assert decks(page.do("edit", form={"goal": "6 6"}).tap("main"))[0]["text"] == "Task,Points\n6 6,3"
