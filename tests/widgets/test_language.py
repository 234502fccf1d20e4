import re

import pytest

from knobel.beans.editions.bean_dice import DICE as BEANS
from knobel.bidding.rules.state import DICE as PIPS
from knobel.core.goal_parser import parse_goal
from knobel.widgets import language
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import best_of, estimate, number, percent
from scripts.update_catalogue import german, texts_in_the_code


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def test_every_text_has_a_german_translation_with_the_same_facts():
    translated = {
        (entry.context, forms(entry.id)): forms(entry.string) for entry in german() if entry.id and not entry.fuzzy
    }
    wanted = {(entry.context, forms(entry.id)) for entry in texts_in_the_code() if entry.id}
    assert len(wanted) > 300
    assert set(translated) == wanted
    for (_context, english), deutsch in translated.items():
        assert all(deutsch), english
        assert [set(re.findall(r"{\w+}", text)) for text in deutsch] == [
            set(re.findall(r"{\w+}", text)) for text in english
        ]


@pytest.mark.parametrize(
    ("tags", "chosen"),
    [(["de-AT", "en"], "de"), (["fr", "de"], "de"), (["en-US", "de"], "en"), (["fr"], "en"), ([], "en")],
)
def test_the_language_is_the_browsers_first_that_we_have(tags, chosen):
    assert best_of(tags) == chosen


@pytest.mark.parametrize(
    ("chance", "decimals", "shown"),
    [
        (0, 0, "0%"),
        (1e-30, 0, "<1%"),
        (0.004, 0, "<1%"),
        (0.5, 0, "50%"),
        (0.996, 0, ">99%"),
        (1, 0, "100%"),
        (0.0004, 1, "<0.1%"),
        (0.9996, 1, ">99.9%"),
    ],
)
def test_a_chance_is_never_0_or_100_percent_unless_it_is_exactly_so(chance, decimals, shown):
    assert percent(chance, decimals) == shown


def test_an_estimate_is_never_certain():
    assert (estimate(0), estimate(1)) == ("<1%", ">99%")


@pytest.mark.parametrize(
    ("value", "decimals", "shown"), [(-0.004, 2, "0.00"), (-0.0, 2, "0.00"), (-0.4, 0, "0"), (-0.006, 2, "−0.01")]
)
def test_zero_has_no_sign(value, decimals, shown):
    assert number(value, decimals) == shown


def test_german_numbers():
    language.use("de")
    assert percent(0.1234, 1) == "12,3\u00a0%"


@pytest.mark.parametrize(
    ("dice", "goal", "english", "deutsch"),
    [
        (PIPS, "a a a b b b", "2 different triples", "2 verschiedene Drillinge"),
        (PIPS, "a a+1 a+2 a+3", "4 numbers in a row", "4 Zahlen in Folge"),
        (PIPS, "6 6 6 1", "3 sixes and a one", "3 Sechsen und eine Eins"),
        (
            PIPS,
            "all even, sum >= 30",
            "All dice even, and a sum of at least 30",
            "Alle Würfel gerade, dazu eine Summe von mindestens 30",
        ),
        (PIPS, "no 1-3", "No 1, 2 or 3", "Keine 1, 2 oder 3"),
        (BEANS, "blue blue orange", "2 blue and 1 orange bean", "2 blaue und 1 orange Bohne"),
        (BEANS, "red/green red/green", "2 green or red beans", "2 grüne oder rote Bohnen"),
        (BEANS, "a a a or no red", "3 alike, or no red bean", "3 gleiche, oder keine rote Bohne"),
        (
            BEANS,
            "red red a a",
            "2 red beans and a pair, of another kind",
            "2 rote Bohnen und ein Paar, von anderer Sorte",
        ),
    ],
)
def test_a_goal_in_words(dice, goal, english, deutsch):
    assert goal_words(parse_goal(goal, dice)) == english
    language.use("de")
    assert goal_words(parse_goal(goal, dice)) == deutsch
