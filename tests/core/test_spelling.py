"""Goals as people type them."""

import pytest

from knobel.beans.editions.bean_dice import DICE as BEANS
from knobel.bidding.rules.state import DICE as PIPS
from knobel.core.errors import MalformedGoal
from knobel.core.goal_parser import parse_goal, parse_goals
from knobel.widgets import language
from knobel.widgets.goal_typing import after_key


@pytest.mark.parametrize(
    ("dice", "typed", "clean"),
    [
        (PIPS, "  A  a\u00a0A\u202fb\tB\u200b", "a a a b b"),
        (PIPS, "a a \u00ad b b", "a a b b"),
        (PIPS, "\u00ad\u00ad 6\u00ad6 5", "6 6 5"),
        (PIPS, "Augen\u00adsumme >= 30", "sum >= 30"),
        (PIPS, "Summe >= 30", "sum >= 30"),
        (PIPS, "SUM≥30", "sum >= 30"),
        (PIPS, "spanne ≤ 01", "spread <= 1"),
        (PIPS, "Alle gerade ,Summe==24", "all even, sum = 24"),
        (PIPS, "keine 1 / 2 ODER nur ungerade", "no 1/2 or all odd"),
        (PIPS, "ohne 2 – 5", "no 2-5"),
        (PIPS, "a A + 1 a+2", "a a+1 a+2"),
        (BEANS, "grün GRÜN gruen gru\u0308n", "green green green green"),
        (BEANS, "Blau oder Rot/Gelb", "blue or red/yellow"),
        (BEANS, "schwarze lila violett Orange", "black purple purple orange"),
        (BEANS, "keine roten", "no red"),
    ],
)
def test_a_typed_goal_is_the_clean_one(dice, typed, clean):
    assert parse_goal(typed, dice) == parse_goal(clean, dice)
    assert str(parse_goal(typed, dice)) == clean


@pytest.mark.parametrize(
    ("dice", "typed", "word", "suggestion"),
    [
        (BEANS, "rot  bleu", "bleu", "“blue”"),
        (BEANS, "a a; red; Gelp", "Gelp", "“gelb”"),
        (BEANS, "blue rex", "rex", "“red”"),
        (BEANS, "rot und blau", "und", "ambiguous"),
        (BEANS, "2 blau", "2", "Name each die"),
        (PIPS, "Sume >= 30", "Sume", "“summe”"),
        (PIPS, "sum => 30", "=>", "“>=”"),
        (PIPS, "sum 30", "sum", "“sum >= 4”"),
        (PIPS, "aaa bb", "aaa", "“a a a”"),
        (PIPS, "666", "666", "“6 6 6”"),
        (PIPS, "3a", "3a", "ambiguous"),
        (PIPS, "no 5-2", "5-2", "“2-5”"),
        (PIPS, "a a sum > 20", "sum", "comma"),
        (PIPS, "no 1 2", "2", "slash"),
        (PIPS, "a a oder", "oder", "missing"),
        (PIPS, "1 7", "7", "1 2 3 4 5 6"),
    ],
)
def test_a_fault_points_at_the_word_and_has_a_suggestion(dice, typed, word, suggestion):
    with pytest.raises(MalformedGoal, match=suggestion) as refusal:
        parse_goals(typed, dice)
    assert typed[slice(*refusal.value.span)] == word


def test_a_soft_hyphen_between_dice_is_no_die():
    assert PIPS.read("2 \u00ad 5 5\u00ad") == PIPS.read("2 5 5")


def test_a_fault_is_said_in_the_players_language():
    with pytest.raises(MalformedGoal) as refusal:
        parse_goal("grünn", BEANS)
    language.use("de")
    assert language.said(refusal.value) == "„grünn“ ist hier unbekannt. Meintest du „grün“?"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("a|a|a|b|b", "a a a b b"),
        ("+1|+1|+1", "a a+1 a+2 a+3"),
        ("all|even|sum >=|3|0", "all even, sum >= 30"),
        ("no|1|/|2|,|6|6", "no 1/2, 6 6"),
        ("spread <=|1|6|or|sum =|2|1", "spread <= 1, 6 or sum = 21"),
        ("red|/|green|;|no|blue", "red/green; no blue"),
        ("a|+1|erase|sum >=|3|0|erase|1", "a, sum >= 31"),
        ("no|red red|blue|alike", "no red/blue, a a"),
        ("no|red|blue|erase", "no red"),
        ("red|blue|x3|erase", "blue/red blue/red"),
        ("red|blue|x3|x2", "blue/red blue/red"),
        ("run|x5|x4", "a a+1 a+2 a+3"),
        ("a|a|+1|x2", "a a a+1 a+1"),
        ("alike|different|x3", "a a b c d"),
        ("x3|sum <|x3", "sum <"),
        ("sum >=|erase|erase|6|clear|5", "5"),
    ],
)
def test_the_keys_write_a_goal(keys, text):
    typed = ""
    for key in keys.split("|"):
        typed = after_key(typed, key)
    assert typed == text
