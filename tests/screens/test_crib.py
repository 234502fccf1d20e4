"""The crib card's page, the rule that costs a player most, and practice on one rule."""

import pytest

from knobel.coach.review import JudgedMove, judge
from knobel.coach.rule_costs import rule_costs
from knobel.coach.rule_positions import search
from knobel.core.contract import Appraisal
from knobel.core.crib import CribRule
from knobel.games import games_with
from knobel.screens.frame.address import read_address
from knobel.table.seats import Person
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import as_json, new_table, submit
from tests.screens.page import Page

GAMES = games_with("crib")
RULES = [pytest.param(game, rule, id=f"{game.key}-{rule.key}") for game in GAMES for rule in game.crib.rules]
BIDDING = next(game for game in GAMES if game.key == ONE_BLUNDER["game"])
FIRST, SECOND = BIDDING.crib.rules[:2]
every_card = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)


@every_card
def test_the_page_numbers_the_rules_and_marks_the_one_in_its_address(game):
    last = game.crib.rules[-1]
    page = Page(address=f"#crib?game={game.key}&rule={last.key}")
    for number, rule in enumerate(game.crib.rules, start=1):
        assert page.text(f"rule-{rule.key}").startswith(f"{number}. {rule.title}")
    assert page.html.count("data-in-view") == 1
    assert f'id="rule-{last.key}" tabindex="-1" data-in-view' in page.html
    assert page.controls["main"]["href"] == f"#drill?game={game.key}&rule={last.key}"


@every_card
def test_it_is_reached_from_more_the_rules_and_a_games_menu(game):
    page, card = Page(address="#more").do(f"choose_edition {game.key}"), f"#crib?game={game.key}"
    assert page.tap(f"crib-{game.key}").address == card
    assert page.go(f"#rules?game={game.key}").tap("to-cards").address == card
    assert page.go(f"#new?game={game.key}").tap("menu").tap("to-cards").address == card


def test_it_is_reached_from_the_review():
    assert Page({"game:g": ONE_BLUNDER}, "#review?id=g").settle().tap("to-cards").address == "#crib?game=bidding"


@pytest.mark.usefixtures("third_game")
@pytest.mark.parametrize(
    ("address", "cause", "screen"),
    [
        ("#crib", "There is no game", ""),
        ("#crib?game=sky", "The game “sky” has no", ""),
        ("#crib?game=beans&rule=x", "has no rule “x”", "crib"),
        ("#drill?game=beans&rule=x", "has no rule “x”", ""),
    ],
)
def test_a_bad_address_is_told_why(address, cause, screen):
    page = Page(address=address)
    assert (cause in page.html, read_address(page.address).screen) == (True, screen)


def decision(chosen, by_the_card, best, broken):
    played, top = (Appraisal(None, None, (win, 1 - win)) for win in (chosen, best))
    return JudgedMove(0, played, top, (best, by_the_card, chosen), broken, by_the_card)


def test_a_rule_is_charged_with_what_the_cards_move_would_have_saved():
    a, b = CribRule("a", "", ""), CribRule("b", "", "")
    counted = [decision(0.4, 0.45, 0.6, a), decision(0.3, 0.32, 0.32, a), decision(0.1, 0.2, 0.2, b)]
    better_than_the_card, allowed = decision(0.5, 0.4, 0.6, a), decision(0.1, 0, 0.6, None)
    in_a_lost_game = decision(0, 0.008, 0.008, a)
    costs = rule_costs([*counted, better_than_the_card, allowed, in_a_lost_game])
    assert list(costs.items()) == [(b, pytest.approx(0.1)), (a, pytest.approx(0.07))]


def played(*costs, aided=()):
    """Finished games of Ada's, the oldest first, with what the rules cost her."""
    seats = [{"name": "Ada"}, {"name": "Pip", "bot": "steady"}]
    notes = {"final_scores": [0, 8], "losses": [0.1, 0], "accuracy": [[0.2, 9], [0, 9]], "aided": list(aided)}
    return {
        f"game:g{day}": {
            **ONE_BLUNDER,
            "seats": seats,
            "knobel": {**notes, "updated": f"2026-01-{day:02}", "crib": [cost, {}]},
        }
        for day, cost in enumerate(costs, start=1)
    }


@pytest.mark.parametrize("address", ["#crib?game=bidding", "#games", "#review?id=g1"])
def test_the_costliest_rule_is_named_with_practice_on_it(address):
    games = played({}, {}, *[{FIRST.key: 4, SECOND.key: 8, "gone": 50}] * 3) | played({}, aided=[0])
    page = Page(games, address).settle()
    assert "Rule 2 costs you most" in page.html
    assert "3 of your last 4 games. That took about 6 percentage points a game" in page.html
    assert f'rule={SECOND.key}">Practise rule 2<' in page.html


@pytest.mark.parametrize(
    "games",
    [
        played(*[{FIRST.key: 30}] * 2),
        played({FIRST.key: 90}, {}, {}, {}),
        played(*[{FIRST.key: 30}] * 3, aided=[0]),
        played(*[{FIRST.key: 1}] * 3, {}),
        played(*[{FIRST.key: 30}] * 3, *[{}] * 8),
    ],
    ids=["too few", "one mishap", "aided", "too cheap", "long ago"],
)
def test_no_rule_is_named_without_enough_to_go_on(games):
    assert "costs you most" not in Page(games, "#crib?game=bidding").html


def test_the_review_notes_the_one_rule_that_a_player_ignored():
    rule = next(rule for rule in BIDDING.crib.rules if rule.key == "open")
    table = new_table("bidding", None, "crib")
    saved = 0
    while not table.state.over:
        if not table.asked:
            table.advance()
            continue
        if not (state := table.state).choices():
            submit(table, "draw")
            continue
        move = BIDDING.crib.choose(state, without=rule)
        if BIDDING.crib.broken_by(state, move) != rule or not judge(BIDDING, state, move, 0).mattered:
            move = BIDDING.crib.choose(state)
        wins = {each.move: each.outlook[0] for each in BIDDING.strategy.appraise(state)}
        saved += max(wins[BIDDING.crib.choose(state)] - wins[move], 0)
        table.submit(Person(0), move, table.revision)
    [record] = Page({"game:g": as_json(table)}, "#review?id=g").settle().games
    assert record["knobel"]["crib"] == [{rule.key: pytest.approx(100 * saved, abs=0.6)}, {}]


@pytest.mark.parametrize(("game", "rule"), RULES)
def test_every_rule_has_a_position_in_which_it_decides(game, rule):
    *_steps, found = search(game, rule, "a test")
    state = found.table.state
    wins = {hint.move: hint.win for hint in game.hints(state)}
    with_it, without_it = game.crib.choose(state), game.crib.choose(state, without=rule)
    assert wins[str(with_it)] >= max(wins.values()) - 0.01
    assert wins[str(with_it)] - wins[str(without_it)] >= 0.01
    assert (with_it in found.solution.best, without_it in found.solution.best) == (True, False)


def puzzle_on(page):
    return page.app._screen._puzzle.puzzle


@every_card
def test_five_positions_are_answered_and_a_reload_keeps_the_place(game):
    rule = game.crib.rules[0]
    page = Page(address=f"#crib?game={game.key}").tap("main").settle()
    asked = set()
    for is_right in (True, False, True, True, False):
        puzzle = puzzle_on(page)
        asked.add(puzzle.record.moves)
        assert rule.title in page.text("aim")
        page.do(f"submit {puzzle.seat} {game.crib.choose(puzzle.state) if is_right else puzzle.trap}")
        assert (page.text("verdict") == "Right!", rule.text in page.text("why")) == (is_right, True)
        assert "exact" not in page.text("basis")
        if len(asked) == 2:
            shown, page = page.text("ranked"), Page(address=page.address).settle()
            assert page.text("ranked") == shown
        page.tap("main").do("next_puzzle").settle()
        if len(asked) == 2:
            assert puzzle_on(Page(address=page.address).settle()).record == puzzle_on(page).record
    assert (len(asked), page.text("practised"), page.games) == (5, "3 of 5 right", [])
    before = read_address(page.address)["seed"]
    assert read_address(page.tap("main").address)["seed"] not in ("", before)


def test_practice_says_so_if_it_finds_no_position(monkeypatch):
    monkeypatch.setattr("knobel.coach.rule_positions.MARGINS", (2,))
    assert "found no further position" in Page(address=f"#drill?game=bidding&rule={FIRST.key}").settle().html
