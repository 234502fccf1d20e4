"""A made-up edition of five other dice and four orders. tests/test_contract.py takes it too."""

import re
from dataclasses import replace

import pytest

import knobel
from knobel.beans.editions import bean_dice, five_beans
from knobel.beans.rules.state import Rules
from knobel.core.contract import BOTS
from knobel.core.goal_parser import parse_goal
from tests import plain_solver
from tests.data.four_orders import EDITION
from tests.playing import after, played
from tests.screens.page import Page

pytestmark = pytest.mark.usefixtures("made_up_edition")

FACES = ("blue", "green", "orange", "red", "yellow")
KINDS = (("blue", "green", "green", "red"), 2), (("blue", "blue", "orange", "red", "yellow", "yellow"), 3)
NEVER = "green green green"
DICE = "green red | blue red yellow"


def card(*orders):
    return "card " + "; ".join([*orders, *[NEVER] * 4][:4])


def dealt(*orders, **setup):
    return after("beans4", card(*orders), card(), card(), card(), **setup)


@pytest.mark.parametrize(("done", "taler"), [(2, 2), (3, 3), (4, 4)])
def test_a_card_pays_what_the_edition_says_and_a_check_has_no_limit(done, taler):
    state = played(dealt(*["red"] * done), f"roll {DICE}", f"place {DICE}", "harvest 0")
    assert state.scores == (taler, 0)


def test_its_dice_its_cards_and_its_usual_rules_are_its_own():
    state = played(dealt("red"), f"roll {DICE}")
    facts = state.facts()
    assert (facts["game"], facts["rules"]) == ("beans4", {"target": 9, "order_limit": None})
    assert facts["thrown"] == {"beige": ["green", "red"], "white": ["blue", "red", "yellow"]}
    with pytest.raises(knobel.IllegalMove, match="Throw 2 beige and 3 white dice"):
        dealt().play("roll red | red")
    with pytest.raises(knobel.IllegalMove, match="needs 2 orders"):
        played(state, f"place {DICE}", "harvest 0")
    with pytest.raises(knobel.MalformedMove, match="has 4 orders"):
        after("beans4", "card " + "; ".join(["red"] * 6))
    with pytest.raises(knobel.MalformedMove, match="black"):
        after("beans4", card("black"))


def test_the_edition_says_how_a_game_ends():
    cards = card("red", "red"), card(), card("red", "red", "red"), card()
    moves = *cards, f"roll {DICE}", "wait 1", f"place {DICE}", "harvest 0", card()
    ends = [
        played(Rules(edition).new_game(2, 0, {"target": 2}), *moves)
        for edition in (EDITION, replace(EDITION, has_last_harvest=True))
    ]
    assert [(end.scores, end.winners) for end in ends] == [((2, 0), (0,)), ((2, 3), (1,))]


def test_a_pay_table_that_the_words_would_be_wrong_about_is_refused():
    with pytest.raises(ValueError, match="one more Taler"):
        replace(EDITION, pay={2: 1, 3: 3})


@pytest.mark.parametrize("order", ["blue blue blue", "a a b b", "no red", "a b c d e", "green green or orange orange"])
def test_its_hints_are_those_of_the_plain_solver(order):
    plain = plain_solver.turn_solver(lambda field: plain_solver.meets(order, field, FACES), *KINDS)
    assert knobel.odds("beans4", order)["turn"] == pytest.approx(plain((), ()), abs=1e-12)
    hints = knobel.hints(dealt(order).play(f"roll {DICE}"))
    assert len(hints) == 2**5 - 1
    for hint in hints:
        placed = (tuple(part.split()) for part in hint.move.removeprefix("place").split("|"))
        assert hint.chance == pytest.approx(plain(*placed), abs=1e-12)


def test_all_five_bots_play_it_to_its_end():
    game = knobel.play("beans4", BOTS, seed="five bots")
    assert max(game.scores) >= 9
    assert knobel.read_record(game.record).states == game.states


def test_it_is_played_and_reviewed_through_the_page():
    page = Page({"settings": {"format": 1, "hints": "best", "tutor": "off"}})
    page.go("#new?game=beans4&seats=human,expert&seed=page").settle()
    assert "First to 9 Taler" in page.html
    assert "Throw 5 dice" in page.html
    assert page.html.count('class="plot"') == 5
    assert set(re.findall(r"board-order-(\d)", page.html)) <= set("0123")
    assert [pips.count("<i") for pips in re.findall('class="pips".*?</span>', page.html)] == [4, 4]
    while not page.reply["view"]["game"]["over"]:
        page.tap("second" if "second" in page.controls and "Plant all" in page.html else "main").settle()
    assert 'id="why-it-ended"' in page.tap("main").tap("review").settle().html


def test_its_rules_page_has_its_numbers():
    html = Page(address="#rules?game=beans4").html
    for words in ("first to 9 Taler", "has four orders", "all five are planted", "With two orders", "all five dice"):
        assert words in html
    assert not re.search(r"\b(six|seven)\b", html)


def test_the_examples_of_its_signs_are_what_they_claim():
    for edition in (EDITION, bean_dice.EDITION, five_beans.EDITION):
        for order, met, missed in edition.examples.signs.values():
            goal = parse_goal(order, edition.dice)
            assert [goal.met_by(edition.dice.read(dice)) for dice in (met, missed)] == [True, False]


def test_a_house_rule_that_is_usually_off_is_left_empty_in_the_set_up():
    page = Page(address="#setup?game=beans4").do("start", form={"who-1": "human"})
    assert [(record["game"], record.get("rules")) for record in page.games] == [("beans4", None)]
