"""What the list and the review make of a finished game."""

import json
import re
from dataclasses import replace

import pytest

from knobel.storage.packing import packed
from knobel.table.record_json import record_from
from knobel.table.setup import Kind
from knobel.table.table import Table
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import as_json, new_table, play_at_random
from tests.screens.page import Page


def finished(**setup):
    return as_json(play_at_random(new_table("bidding", None, None, **setup), 0))


def test_a_lesson_is_listed_but_not_counted():
    page = Page({"game:g": finished(kind=Kind.LESSON)}, "#games")
    assert ("open-g" in page.controls, 'id="results"' in page.html) == (True, False)


def test_the_check_of_the_dice_says_when_there_is_nothing_to_check():
    page = Page({"game:g": {**finished(), "seed": None}}, "#review?id=g").tap("tab-dice").tap("verify")
    assert "nothing to check" in page.text("verdict")


def test_trying_a_move_again_stores_nothing():
    page = Page({"game:g": finished()}, "#review?id=g").settle()
    retry = next(name for name in page.controls if str(name).startswith("retry-"))
    step = int(retry.removeprefix("retry-"))
    assert (page.tap(retry).address, page.step, len(page.games)) == (f"#practice?id=g&step={step}", step, 1)


def test_a_review_follows_a_game_that_another_tab_has_changed():
    game = finished()
    page = Page({"game:g": game}, "#review?id=g")
    renamed = {**game, "seats": [{"name": "Ada"}, game["seats"][1]]}
    assert "Ada" in page.do("refresh", changes={"game:g": json.dumps(renamed)}).settle().text("show_player-0")
    reopened = {**game, "moves": game["moves"][:1], "knobel": {}}
    assert page.do("refresh", changes={"game:g": json.dumps(reopened)}).address == "#game?id=g"


@pytest.mark.parametrize("sheet", ["goal", "seat"])
def test_a_closed_sheet_and_a_reload_return_to_the_move(sheet):
    page = Page({"game:g": finished()}, "#review?id=g&player=1&step=11").settle().tap("step-forward")
    before = page.html
    opener = next(each["href"] for each in page.controls.values() if f"sheet={sheet}" in each.get("href", ""))
    assert 'role="dialog"' in page.go(opener).html
    assert page.tap("close").html == before
    assert Page(page.stored, page.address).settle().text("place").startswith("Before move 13 of")


@pytest.mark.parametrize("facts", ["step=99999&player=7", "step=x&tab=y", "step=0&sheet=goal&goal=%3C", "sheet=seat"])
def test_a_mangled_address_still_shows_the_review(facts):
    assert 'class="review"' in Page({"game:g": ONE_BLUNDER}, f"#review?id=g&{facts}").settle().html


def listed(*games):
    """Each game is the opponent's bot, Ada's and its score, and more notes. The first is the oldest."""
    stored = {}
    for day, (bot, scores, notes) in enumerate(games, start=1):
        seats = [{"name": "Ada"}, {"name": "Pip", "bot": bot}]
        notes = {"updated": f"2026-01-{day:02}", "final_scores": scores, **notes}
        stored[f"game:g{day}"] = packed(record_from({**ONE_BLUNDER, "seats": seats, "knobel": notes}))
    html = Page(stored, "#games").html
    panel = re.search('<(section|div) class="paper panel (trend|results)">.*</table>', html)[0]
    return " ".join(re.sub("<[^>]*>", " ", panel).split())


def test_results_are_kept_by_the_level_of_the_opponent_also_for_games_that_were_never_reviewed():
    text = listed(("expert", [1, 2], {}), ("casual", [2, 1], {}), ("expert", [2, 1], {}), ("expert", [0, 1], {}))
    assert re.search(r"Kiki 1 1 Dot 3 1$", text)


def test_a_player_without_a_name_is_one_person_in_both_languages():
    def won_by(name):
        seats = [{"name": name}, {"name": "Pip", "bot": "steady"}]
        return packed(record_from({**ONE_BLUNDER, "seats": seats, "knobel": {"final_scores": [2, 1]}}))

    page = Page({"game:a": won_by("Player 1"), "game:b": won_by("Spieler 1")}, "#games")
    assert (page.text("results").endswith("Player 1 2 2 Pip 2 0"), page.html.count("numbers opponents")) == (True, 1)


def test_the_review_keeps_the_mark_and_earlier_and_unknown_notes():
    page = Page(
        {"game:g": {**ONE_BLUNDER, "knobel": {"aided": [0], "slips": "aaza aaaa", "later": 1}}}, "#review?id=g"
    ).settle()
    notes = page.games[0]["knobel"]
    assert (notes["slips"], notes["aided"], notes["later"]) == ("aaza aaaa", [0], 1)
    assert "with help" in page.text("grade")


def test_the_largest_notes_add_130_characters_at_most():
    table = play_at_random(new_table("beans", *[None] * 5, rules={"target": 1}), 0)
    table = Table(replace(table.record, aided=(0, *range(5))))
    record = record_from(Page({"game:g": as_json(table)}, "#review?id=g").settle().games[0])
    assert (record.aided, len(record.filing.review.rule_costs)) == ((0, 1, 2, 3, 4), 5)
    assert (
        len(packed(record))
        - len(packed(replace(record.filed(review=replace(record.filing.review, rule_costs=(), accuracy=())), aided=())))
        <= 130
    )
