import pytest

from knobel.beans.board import signs as bean_signs
from knobel.beans.editions.bean_dice import EDITION
from knobel.bidding.board import signs as bidding_signs
from knobel.core.goal import AnyOf, Every, Letter, Pattern
from knobel.core.goal_parser import parse_goal
from knobel.games import game_named
from tests.screens.page import Page

# From docs/notation.md
OF_BOTH = {"face", "either face", "alike", "two groups", "different", "all", "no", "or", "and"}
NOTATION = {
    "beans": OF_BOTH,
    "bidding": OF_BOTH | {"run", "range", "odd", "even", "sum", "spread", "<", "=", ">"},
}


def signs_of(game):
    return bean_signs.signs_of(EDITION) if game == "beans" else bidding_signs.SIGNS


def choice_signs(choice):
    yield "either face" if len(choice.names) > 1 else "face"
    yield from (name for name in choice.names if name in ("odd", "even"))
    yield from ("range" for name in choice.names if "-" in name)


def clause_signs(clause):
    if isinstance(clause, Every):
        yield from (clause.word, *choice_signs(clause.choice))
    elif isinstance(clause, Pattern):
        yield from (sign for slot in clause.slots if isinstance(slot, AnyOf) for sign in choice_signs(slot))
        letters = [slot for slot in clause.slots if isinstance(slot, Letter)]
        names = {letter.name for letter in letters}
        if any(letter.step for letter in letters):
            yield "run"
        elif letters:
            yield "alike" if len(names) == 1 else "different" if len(names) == len(letters) else "two groups"
    else:
        yield from (clause.word, clause.comparison[0])


def shown_by(goal):
    signs = {sign for option in goal.options for clause in option for sign in clause_signs(clause)}
    signs |= {"or"} if len(goal.options) > 1 else set()
    return signs | {"and" for option in goal.options if len(option) > 1}


@pytest.mark.parametrize("key", NOTATION)
def test_the_rules_explain_every_sign_of_the_notation_and_of_the_deck(key):
    game, html = game_named(key), Page(address=f"#rules?game={key}").html.replace("&#39;", "'")
    shown = [parse_goal(sign.goal, game.rules.DICE) for sign in signs_of(key) if sign.meaning in html]
    dealt = [goal for card in game.dealer.own_deck() for goal in game.dealer.read_card(card)]
    assert set().union(*map(shown_by, shown)) == NOTATION[key] >= set().union(*map(shown_by, dealt))


@pytest.mark.parametrize("key", NOTATION)
def test_the_examples_are_true(key):
    dice = game_named(key).rules.DICE
    for sign in signs_of(key):
        goal = parse_goal(sign.goal, dice)
        assert (goal.met_by(dice.read(sign.met_by)), goal.met_by(dice.read(sign.missed_by))) == (True, False), sign
