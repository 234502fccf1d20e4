"""The review as a player reads it, and a second try at a decision."""

import re
from functools import cache
from random import Random

import pytest
from bs4 import BeautifulSoup

from knobel.coach.review import ranked_for
from knobel.games import game_named
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import as_json, every_game, new_table, play_out, record_json, submit
from tests.screens.page import Page

BLUNDER = ONE_BLUNDER["moves"].index("out", -3)
COACHED = {"format": 1, "hints": "best", "tutor": "on"}


def review(record, facts=""):
    return Page({"game:g": record}, f"#review?id=g{facts}").settle()


def shown(page):
    return BeautifulSoup(page.html, "html.parser")


@cache
def lost_at_random(game):
    table, rng = new_table(game, None, "steady"), Random(1)
    while not table.state.over:
        if table.asked:
            submit(table, rng.choice(table.state.legal_moves() or ["draw"]))
        else:
            table.advance()
    return table


def test_it_opens_with_a_sentence_and_the_decision_and_the_figures_lie_behind_a_tap():
    page = review(ONE_BLUNDER)
    assert page.text("why-it-ended") == "A lost mainly through bad luck, though costly decisions played a part."
    assert re.match("Round 10 Blunder .* Played Bet against Better Join at 1 ", page.text(f"decision-{BLUNDER}"))
    assert not shown(page).select("#split, #moves, #ranking, polyline")
    assert page.tap("tab-moves").text(f"show-{BLUNDER}") == "Round 10 Bet against Blunder −33.0"
    assert len(shown(page).select("#split, [role=img] circle.is-blunder")) == 2
    # Six dice show a six with 1 - (5/6)^6 = 66.5 %.
    ranking = page.tap(f"show-{BLUNDER}").text("ranking")
    assert re.search(r"1\. \w+ .*1 .* 66\.5% 2\. Bet against played .* 33\.5%", ranking)
    assert "why-it-ended" in page.tap("back").html


@pytest.mark.parametrize(
    ("task", "count"),
    [
        ("a a a a", "2: count the dice needed, 4, and take off 2."),
        ("a a", "1, as no bid is lower: count the dice needed, 2, and take off 2."),
        ("6 6 6", "3: 3 dice are needed, and the card names one number three times."),
        ("sum >= 28", "3: turn 2 of the dice 1 2 3 4 5 6, and add 1 for a sum or two parts."),
        ("sum >= 21", "1: turn none of the dice 1 2 3 4 5 6, and add 1 for a sum or two parts."),
    ],
)
def test_a_broken_rule_of_bidding_comes_with_the_count_for_that_card(task, count):
    moves = f"card {task}", "bid 9", "out", "roll 6 6 6 6 6 6"
    page = review(record_json("bidding", *moves, rules={"rounds": 1}), "&player=1")
    assert f"By the crib card the fair bid is {count}" in page.text("decision-2")


@pytest.mark.parametrize("game", every_game("crib"))
def test_random_play_is_told_by_rounds_and_rules_and_its_last_moves_no_longer_mattered(game):
    table = lost_at_random(game)
    page = review(as_json(table))
    told = shown(page)
    rounds = [int(each.text.removeprefix("Round ")) for each in told.select(".mistake h2")]
    assert (len(rounds), rounds) == (3, sorted(rounds))
    assert not re.search(r"[+−]\d|Move \d", told.select_one(".review").text)
    links = {each["href"] for each in told.select(".broken-rule")}
    assert set() < links <= {f"#crib?game={game}&rule={rule.key}" for rule in game_named(game).crib.rules}

    page.tap("tab-moves")
    steps = [int(name.removeprefix("show-")) for name in page.controls if name.startswith("show-")]
    hopeless = [step for step in steps if table.game.strategy.outlook(table.states[step])[0] < 0.005]
    assert all(page.text(f"show-{step}").endswith("no longer mattered") for step in hopeless)
    assert "no longer mattered" in page.tap(f"show-{hopeless[-1]}").text("reason")


@pytest.mark.parametrize("game", every_game("coach"))
def test_a_bots_review_never_says_you(game):
    record = as_json(lost_at_random(game))
    seats = [{"name": "Kiki", "bot": "casual"}, {"name": "Ada"}]
    page = review({**record, "seats": seats}, "&player=0")
    assert page.text("why-it-ended").startswith("Kiki lost")
    step = next(name for name in page.controls if name.startswith("show-"))
    for told in (shown(page), shown(page.tap("tab-moves")), shown(page.tap(step))):
        for quoted in told.select(".broken-rule, .replayed"):
            quoted.decompose()
        assert not re.findall(r"(?i)\byour?\b", told.select_one(".review").get_text(" "))


def test_a_figure_that_is_the_same_for_a_blunder_and_the_best_move_is_left_out():
    table = play_out(new_table("beans", "steady", "steady", rules={"target": 4}))
    page, alike = review(as_json(table)), 0
    for step, move in enumerate(table.moves):
        if move.VERB == "place":
            seat = table.states[step].roller
            ranked = ranked_for(table.game, table.states[step], seat)
            best, played = ranked[0], next(each for each in ranked if each.move == move)
            if best.chance == played.chance and best.outlook[seat] - played.outlook[seat] > 0.01:
                alike += 1
                assert "to meet" not in page.go(f"#review?id=g&step={step}").text("ranking")
    assert alike


def test_the_review_says_when_a_missed_puzzle_returns():
    page = review(ONE_BLUNDER).tap("mistakes").settle().do("submit 0 out")
    page.go("#review?id=g").settle()
    assert ("mistakes" in page.controls, "returns on" in page.text("returning")) == (False, True)


@pytest.mark.parametrize(("move", "verdict"), [("out", "“Bet against” is costly"), ("bid 1", "Well done")])
def test_a_second_try_gives_nothing_away_and_is_judged_once(move, verdict):
    page = Page({"game:g": ONE_BLUNDER, "settings": COACHED}, f"#practice?id=g&step={BLUNDER}").settle()
    assert "“Bet against”" in page.text("played")
    assert ("best" in page.controls, "%" in shown(page).text) == (False, False)
    page.do(f"submit 0 {move}")
    assert (verdict in page.text("notices"), shown(page).select("#played, #tutor")) == (True, [])


def test_the_hints_return_once_the_second_try_is_made():
    record = as_json(lost_at_random("bidding"))
    people = {**record, "seats": [{"name": "Ada"}, {"name": "Bo"}]}
    page = Page({"game:g": people, "settings": COACHED}, "#practice?id=g&step=1").settle()
    assert "best" not in page.controls
    assert "best" in page.do("submit 0 bid 5").settle().controls


def test_a_move_that_a_puzzle_would_accept_is_right_on_a_second_try():
    table = lost_at_random("beans")
    step, move = next(
        (step, ranked[1].move)
        for step, state in enumerate(table.states)
        if state.to_move == 0 and len(ranked := ranked_for(table.game, state, 0)) > 1
        if 0.002 < ranked[0].outlook[0] - ranked[1].outlook[0] < 0.008
    )
    page = Page({"game:g": as_json(table)}, f"#practice?id=g&step={step}").rest()
    assert "Well done" in page.do(f"submit 0 {move}").text("notices")
