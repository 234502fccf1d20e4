"""Deck files as editors and spreadsheets save them."""

from importlib.resources import files

import pytest

from knobel.beans import BEAN_DICE
from knobel.bidding import BIDDING_DICE
from knobel.storage.deck_columns import column_name
from knobel.storage.deck_file import read_deck

TASKS = ["a a a b b", "all even, sum >= 30", "1 2 3 or 4 5 6"]
BEANS = [
    "green; a a a; no red, a a; red/blue red/blue; a a a a; green green",
    "red; blue blue; a a b b; red red; a b c d e f; red red red",
]
TASK_TEXT, BEAN_TEXT = "\n".join(TASKS) + "\n", "\n".join(BEANS) + "\n"
GERMAN = BEAN_TEXT.replace("green", "Grün").replace("red", "rot")


def cells(delimiter, quote=""):
    return "".join(delimiter.join(f"{quote}{order}{quote}" for order in card.split("; ")) + "\r\n" for card in BEANS)


def numbered(delimiter, quote=""):
    return "".join(f"{number}{delimiter}{quote}{task}{quote}\n" for number, task in enumerate(TASKS, start=1))


SAME_TASKS = {
    "bom": TASK_TEXT.encode("utf-8-sig"),
    "crlf": TASK_TEXT.replace("\n", "\r\n"),
    "cr": TASK_TEXT.replace("\n", "\r"),
    "utf-16": TASK_TEXT.replace(">=", "≥").encode("utf-16"),
    "utf-16, big end first": ("\ufeff" + TASK_TEXT).encode("utf-16-be"),
    "utf-32": TASK_TEXT.encode("utf-32"),
    "quotes": "".join(f'"{task}"\n' for task in TASKS),
    "typographic quotes": "".join(f"„{task}“\n" for task in TASKS),
    "empty rows and cells": "\n;;\n" + TASK_TEXT.replace("\n", ";;\n \n"),
    "trailing commas": TASK_TEXT.replace("\n", ",,\n"),
    "a title": "A deck for the train, 2026\n\n" + TASK_TEXT,
    "stray soft hyphens": "Holiday \u00ad report\n\u00ad\n" + TASK_TEXT.replace(" ", " \u00ad "),
    "a title that begins like a header": "Tasks, second edition\n" + TASK_TEXT,
    "a comment": "# mine\n" + TASK_TEXT,
    "a header": "Aufgabe\n" + TASK_TEXT,
    "numbers": numbered("\t"),
    "numbers and commas": numbered(",", '"'),
    "a title and a header": "sep=,\nHoliday report,\n,\nNr,Task\n" + numbered(",", '"'),
    "a header and unquoted commas": "No.,Task\n" + numbered(","),
    "a column of notes": "#;Task;Checked by\n" + numbered(";").replace("\n", ";me\n"),
    "an error cell": "Nr;Task\n" + numbered(";").replace("1;", "#N/A;", 1),
}
SAME_BEANS = {
    "windows-1252": GERMAN.encode("cp1252"),
    "decomposed": GERMAN.replace("ü", "u\u0308"),
    "pasted together": cells(",", '"').splitlines()[0] + "\n" + cells("\t").splitlines()[1],
    "tabs": cells("\t").encode("utf-16"),
    "commas and quotes": cells(",", '"'),
    "one quoted cell": "".join(f'"{card}"\n' for card in BEANS),
    "a header": "Erntekarten;;;;;\n" + ";".join(f"Auftrag {n}" for n in range(1, 7)) + "\n" + cells(";"),
    "an extra column": ",".join(f"Order {n}" for n in range(1, 7))
    + ",Status\n"
    + cells(",", '"').replace("\r", ",ok\r"),
    "columns from the top down": "\n".join(
        ";".join(row[::-1]) for row in [[f"Order {n}" for n in range(1, 7)], *(card.split("; ") for card in BEANS)]
    ),
}


@pytest.mark.parametrize(
    ("content", "game", "cards"),
    [pytest.param(content, "bidding", TASKS, id=name) for name, content in SAME_TASKS.items()]
    + [pytest.param(content, "beans", BEANS, id=name) for name, content in SAME_BEANS.items()],
)
def test_a_deck_as_people_save_it_reads_like_a_clean_one(knobel, saved, content, game, cards):
    deck = knobel("deck", saved(content), "--json").json
    assert (deck["game"], [each["card"] for each in deck["cards"]]) == (game, cards)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("sume >= 30\na a", "Line 1: “sume” is not known here"),
        ("aaa bb\na a", "Line 1: “aaa”"),
        ("bleu bleu; red; red; red; red; red", "Line 1: “bleu”"),
        ("Title\n\na a\na a x", "Line 4: “x”"),
        ("a a\n01.Feb", "Line 2: “01”"),
        ("a a\nsum > 36", "Line 2: No dice can meet “sum > 36”"),
        ("red; blue", "Line 1: A harvest card has 6 orders"),
        ("a a;b b b\na a", "Line 1: “;”"),
        ("Task\n", "no cards"),
        ("a a\n" * 301, "at most 300 cards"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x81", "not a text file"),
        ("a a".encode("utf-16-be"), "Save it as plain text or CSV, in UTF-8"),
        ("", "no cards"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_faulty_deck_is_refused_with_the_line_and_the_cause(knobel, saved, content, cause):
    assert cause in knobel("deck", saved(content)).refusal


def test_a_deck_has_odds_and_warnings(knobel, saved):
    deck = knobel("deck", saved("a a a a\na a"), "--json").json
    assert deck["cards"][0]["chances"][:3:2] == pytest.approx([0.052211934156, 0.501069162786])
    assert deck["warnings"] == [
        "Line 2: “a a” is too easy: nearly every throw meets it.",
        "The deck is too small: 2 players need 10 cards, and it has 2. It is enough for a shorter game.",
    ]


@pytest.mark.parametrize("game", [BIDDING_DICE, BEAN_DICE], ids=lambda game: game.key)
def test_our_own_decks_draw_no_warning(knobel, game):
    assert knobel("deck", files(game.data_package) / "deck.txt", "--json").json["warnings"] == []


def test_the_command_line_takes_german_goals_and_answers_in_german(knobel, monkeypatch):
    assert knobel("odds", "bidding", "Summe ≥ 30", "--attempts", 3, "--json").json["chance"] == pytest.approx(
        0.381920748057
    )
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert "Meintest du „blau“?" in knobel("odds", "beans", "blauu").refusal


POINTS = "Task,Points\na a a,2\na a b b,3\nsum >= 24,4\n"
ORDERS = "blue orange; a a a; black red red; no blue; a a a a; green green purple"
NUMBERED_ORDERS = ",1,2,3,4,5,6\n1," + ORDERS.replace("; ", ",")


def cards_of(deck):
    return [each["card"] for each in deck["cards"]]


@pytest.mark.parametrize(
    ("content", "cards", "doubt"),
    [
        (POINTS, ["a a a", "a a b b", "sum >= 24"], "left out: 2 (Points)"),
        ('Task,Difficulty\na a a,easy\n"all even, sum >= 20",hard', ["a a a", "all even, sum >= 20"], "2 (Difficulty)"),
        ("Task,Points\nall even, sum >= 20,3\n", ["all even, sum >= 20"], "Line 2: 2 cells are read as one task"),
        ("Card" + NUMBERED_ORDERS, [ORDERS], "left out: 1 (Card)"),
        ("Nr" + NUMBERED_ORDERS, [ORDERS], "left out: 1 (Nr)"),
        ('Task,Note\na a a a,"try it with\n6 6 1"\n1 1 1,\n', ["a a a a", "1 1 1"], "left out: 2 (Note)"),
        ("Task;Note\n6 6;the one that grandma likes best\n1 1 1;\n", ["6 6", "1 1 1"], "left out: 2 (Note)"),
        ("Die 1,Die 2,Die 3,Die 4\n6,6,1\n5,5,5,5\n", ["1 6 6", "5 5 5 5"], "Line 3: 4 cells are read as one task"),
        ("a a a,2\na a b b,3\n", ["a a a, 2", "a a b b, 3"], "Line 1: 2 cells are read as one task"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_guess_is_named(knobel, saved, content, cards, doubt):
    deck = knobel("deck", saved(content), "--json").json
    assert [sorted(card.split()) for card in cards_of(deck)] == [sorted(card.split()) for card in cards]
    assert (doubt in " ".join(deck["warnings"]), "--columns" in " ".join(deck["warnings"])) == (True, True)


@pytest.mark.parametrize(
    ("content", "columns", "cards"),
    [
        (POINTS, "task", ["a a a", "a a b b", "sum >= 24"]),
        (POINTS, "1-2", ["a a a, 2", "a a b b, 3", "sum >= 24, 4"]),
        ("a a a;2\na a b b;3\n", "1", ["a a a", "a a b b"]),
        ("Card" + NUMBERED_ORDERS, "7,6,5,4,3,2", ["; ".join(ORDERS.split("; ")[::-1])]),
    ],
)
def test_chosen_columns_leave_no_doubt(knobel, saved, content, columns, cards):
    deck = knobel("deck", saved(content), "--columns", columns, "--json").json
    assert (cards_of(deck), "--columns" in " ".join(deck["warnings"])) == (cards, False)


@pytest.mark.parametrize("columns", ["3", "0", "2-1", "Price", "1,"])
def test_a_column_that_is_not_there_is_refused(knobel, saved, columns):
    assert "count from 1 to 2" in knobel("deck", saved(POINTS), "--columns", columns).refusal


@pytest.mark.parametrize("date", ["01-Mar", "3-Jan", "01. Mrz", "Jan-03", "01.03.2026", "1/3/26", "2026-01-03"])
@pytest.mark.parametrize("above", ["Task\na a a\n", ""])
def test_a_range_that_became_a_date_is_named(knobel, saved, above, date):
    assert "a spreadsheet has probably made of “1-3”" in knobel("deck", saved(above + date)).refusal


def test_a_stray_quote_swallows_no_card(knobel, saved):
    assert cards_of(knobel("deck", saved('"' + TASK_TEXT), "--json").json) == TASKS


@pytest.mark.parametrize(
    ("content", "left_out"),
    [
        ("Dice,Points\na a a,2\n6 6,3\n", "2 (Points)"),
        ("Nr;Würfel;Punkte\n1;a a a;2\n2;6 6;3\n", "1 (Nr), 3 (Punkte)"),
        ("Name,Dice,Points\nTriple,a a a,2\nSixes,6 6,3\n", "1 (Name), 3 (Points)"),
        ("Nummer;Wurf;Level\nA;a a a;10\nB;6 6;20\n", "1 (Nummer), 3 (Level)"),
    ],
)
def test_the_cards_are_where_the_goals_are_whatever_the_headings(knobel, saved, content, left_out):
    deck = knobel("deck", saved(content), "--json").json
    assert (cards_of(deck), deck["warnings"][0]) == (["a a a", "6 6"], f"Columns that are left out: {left_out}.")


def test_a_header_names_the_columns_and_not_the_deck():
    deck = read_deck("Name,Dice,Points\nTriple,a a a,2\n")
    assert [column_name(deck.sheet, at) for at in range(3)] == ["Name", "Dice", "Points"]
    assert (deck.title, deck.columns) == ("", [1])


def test_a_mistyped_first_card_beside_a_note_is_no_heading(knobel, saved):
    assert "Line 2: “aaa”" in knobel("deck", saved("Dice;Note\naaa;for grandma\n6 6;\n")).refusal


def test_a_doubt_is_named_once(knobel, saved):
    warnings = knobel("deck", saved("a a a,2\na a b b,3\n6 6,4\n"), "--json").json["warnings"]
    assert [each for each in warnings if "one task" in each] == [
        "Line 1: 2 cells are read as one task, “a a a, 2”. In all, 3 lines are read like this."
    ]


DICE = ",".join(f"Die {n}" for n in range(1, 7))


@pytest.mark.parametrize(
    ("content", "cards", "left_out"),
    [
        (f"{DICE}\n1,1,1,4,4,4\n2,2,2,5,5,5\n3,3,3,6,6,6", ["1 1 1 4 4 4", "2 2 2 5 5 5", "3 3 3 6 6 6"], []),
        (f"Nr,{DICE},Points\n1,1,1,1,,,,2\n2,2,2,5,,,,3", ["1 1 1", "2 2 5"], ["1 (Nr)", "8 (Points)"]),
        ("Die 1;Die 2;Die 3\n1;1;even\na;a+1;a+2\n6;6;2-3", ["1 1 even", "a a+1 a+2", "6 6 2-3"], []),
        ("Task;Added\na a a;01.03.2026\n6 6;2026-02-04", ["a a a", "6 6"], ["2 (Added)"]),
        ("Task,Usual bid\na a a,2\n6 6,2-3\n1 1 1,4", ["a a a", "6 6", "1 1 1"], ["2 (Usual bid)"]),
        ("Task,Usual bid\na a a,2-3\n6 6,3/4", ["a a a", "6 6"], ["2 (Usual bid)"]),
        ("Task,Back\na a a,red\n6 6,plain\n1 1 1,torn", ["a a a", "6 6", "1 1 1"], ["2 (Back)"]),
        ("Dice,Also\na a a,sum >= 20\n6 6,", ["a a a, sum >= 20", "6 6"], []),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_no_column_is_dropped_or_joined_for_one_look_alike(knobel, saved, content, cards, left_out):
    deck = knobel("deck", saved(content), "--json").json
    named = [each for each in deck["warnings"] if "left out" in each]
    assert cards_of(deck) == cards
    assert named == [f"Columns that are left out: {', '.join(left_out)}."] * bool(left_out)


def test_each_task_in_words_is_named_once(knobel, saved):
    in_words = ["Three of a kind", "Full house", "Large straight", "Four sixes"]
    printed = knobel("deck", saved("\n".join([*in_words, "a a a"]))).out
    assert [printed.count(f"is taken for a title: {words}") for words in in_words] == [1] * 4


@pytest.mark.parametrize("title", ["ÄÖÜ", "Würfel™", "grün grün", "€", "Ã"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"])
def test_a_text_is_read_as_it_was_written(knobel, saved, title, encoding):
    assert f"title: # {title}\n" in knobel("deck", saved(f"# {title}\na a a".encode(encoding))).out
