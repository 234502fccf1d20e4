"""Games and results: what it shows first, and when it gives a grade or a trend."""

import json
import re
from random import Random

import pytest

from knobel.coach.words import aided_note
from knobel.core import odds_loading
from knobel.screens.game_list.trend import is_a_clear_change
from knobel.storage.packing import packed
from knobel.table.record_json import record_from
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import as_json, new_table, play_at_random
from tests.screens.page import Page

SEATS = [{"name": "Ada"}, {"name": "Pip", "bot": "steady"}]


def stored(*games, record=ONE_BLUNDER):
    """Each game is given by its notes. The first is the oldest."""
    dated = ({"updated": f"2026-01-{day:02}", "final_scores": [1, 2], **notes} for day, notes in enumerate(games, 1))
    return {
        f"game:g{number}": packed(record_from({**record, "seats": SEATS, "knobel": notes}))
        for number, notes in enumerate(dated)
    }


def gave_away(share, decisions=20, **notes):
    return {"accuracy": [[share, decisions], [0, 20]], **notes}


def trend(page):
    panels = re.findall('<section class="paper panel trend">.*?</section>', page.html)
    return " ".join(re.sub("<[^>]*>", " ", "".join(panels)).split())


def trend_of(*games):
    return trend(Page(stored(*games), "#games"))


def test_two_games_give_neither_a_grade_nor_a_trend():
    page = Page(stored(gave_away(0.03), gave_away(0.6)), "#games")
    assert (trend(page), "after 3 games" in page.text("no-grade-yet")) == ("", True)


def test_three_games_give_a_grade_in_which_each_weighs_by_its_decisions():
    # (0.5 * 2 + 0.05 * 38) / 40 is 7 %, where the plain mean would be 20 %.
    text = trend_of(gave_away(0.5, 2), gave_away(0.05, 19), gave_away(0.05, 19))
    assert text.endswith("Old hand over the last 3 games 3 more games will show a trend.")


def test_games_with_hardly_a_decision_give_no_grade():
    assert trend_of(*[gave_away(0, 1)] * 5) == ""


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ([0.3, 0.34, 0.32, 0.1, 0.08, 0.12], "Getting better: 32% of the stakes given away earlier, and 10% lately."),
        ([0.1, 0.08, 0.12, 0.3, 0.34, 0.32], "Slipping: 10%"),
        ([0.1, 0.08, 0.12, 0.1, 0.6, 0.1], "No clear trend"),
        ([0, 0, 0, 0.01, 0.01, 0.01], "No clear trend"),
        ([0.1, 0.1, 0.5, 0.5, 0.5], "One more game"),
    ],
)
def test_a_trend_needs_six_games_and_a_change_beyond_chance(shares, words):
    assert words in trend_of(*map(gave_away, shares))


@pytest.mark.parametrize("half", [3, 10])
def test_unchanged_play_is_seldom_called_a_change(half):
    rng = Random(half)
    halves = ([[rng.betavariate(2, 9) for _ in range(half)] for _ in range(2)] for _ in range(300))
    assert sum(is_a_clear_change(*each) for each in halves) < 0.06 * 300


def test_a_game_with_help_is_drawn_but_does_not_lift_the_grade():
    poor, aided = gave_away(0.45), gave_away(0, aided=[0])
    text = trend_of(poor, poor, poor, aided)
    assert ("Newcomer over the last 3 games" in text, aided_note() in text) == (True, True)
    assert "1 Jan 2026 4 Jan 2026" in text
    assert trend_of(poor, poor, aided) == ""


def test_the_games_come_first_and_games_without_a_review_add_no_panel():
    page = Page(stored(*[{}] * 4), "#games")
    assert page.html.index('id="open-g0"') < page.html.index('id="results"')
    assert (trend(page), "no-grade-yet" in page.html) == ("", False)


def test_a_long_list_leaves_the_grade_within_reach():
    page = Page(stored(*[gave_away(0.1)] * 25), "#games")
    assert (page.html.count('id="open-'), "over the last 20 games" in trend(page)) == (6, True)
    assert page.tap("more").html.count('id="open-') == 25


@pytest.fixture(scope="module")
def played_at_random():
    return as_json(play_at_random(new_table("bidding", None, None), 0))


def with_flattering_losses(record):
    notes = {"losses": [0, 0], "slips": "aaaa aaaa", "final_scores": record["knobel"]["final_scores"], "later": 1}
    return stored(*[notes] * 3, record=record)


def test_notes_of_an_earlier_release_are_worked_out_again_and_never_graded_as_they_are(played_at_random):
    page = Page(with_flattering_losses(played_at_random), "#games")
    assert (trend(page), page.text("regrading")) == ("", "Grading your earlier games…")
    assert re.search("(Beginner|Newcomer) over the last 3 games", trend(page.settle()))
    assert "regrading" not in page.html
    notes = sorted((game["knobel"]["updated"], game["knobel"]["later"], game["moves"]) for game in page.games)
    assert notes == [(f"2026-01-0{day}", 1, played_at_random["moves"]) for day in (1, 2, 3)]
    assert "regrading" not in Page(page.stored, "#games").html


def test_grading_again_waits_for_the_odds(played_at_random, monkeypatch):
    monkeypatch.setattr(odds_loading, "is_loaded", False)
    page = Page(with_flattering_losses(played_at_random), "#games").settle()
    assert trend(page) == ""
    monkeypatch.setattr(odds_loading, "is_loaded", True)
    assert "over the last 3 games" in trend(page.do("refresh").settle())


def test_grading_again_passes_over_a_damaged_game_and_leaves_it_as_it_is(played_at_random):
    games = with_flattering_losses(played_at_random)
    games["game:g2"] = json.dumps({**json.loads(games["game:g2"]), "packed": "AAAA"}, separators=(",", ":"))
    page = Page(games, "#games").settle()
    assert (page.stored["game:g2"], "regrading" in page.html) == (games["game:g2"], False)
    assert "accuracy" in page.stored["game:g0"]
