"""The crib card of Bean Dice. Every position is worked out by hand from the card's words."""

import random
from dataclasses import replace

import pytest

import knobel
from knobel.beans.editions import bean_dice, five_beans
from knobel.beans.rules import crib
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.moves import Harvest, Place, Repeat, Wait, planting
from knobel.beans.rules.shopping_list import plans_for, rare_beans
from knobel.beans.rules.state import HouseRules, State
from knobel.core.goal import within_reach
from knobel.core.goal_parser import parse_goal, parse_goals
from knobel.core.moves import Throw
from tests.data import four_orders

DICE = bean_dice.DICE
NEVER = "green green green green"
EDITIONS = bean_dice.EDITION, five_beans.EDITION, four_orders.EDITION


def farm(orders, edition=bean_dice.EDITION, done=0, cover=NEVER, taler=0):
    """The orders that are not given can never be met."""
    never = parse_goals(NEVER, edition.dice) * edition.orders
    active = never[:done] + parse_goals(orders, edition.dice) + never
    return Farm(
        edition, taler, active[: edition.orders], (parse_goals(cover, edition.dice) + never)[: edition.orders], done
    )


def thrown(orders, dice, field="|", limit=3, roller=0, edition=bean_dice.EDITION, **cards):
    """The cards are those of seat 0."""
    farms = farm(orders, edition, **cards), farm(NEVER, edition)
    start = replace(State.before_a_turn(HouseRules(13, limit), farms, roller), field=edition.dice.read(field))
    return start.after(Throw(edition.dice.read(dice)))


def allowed(state):
    return {str(move.dice) for move in state.choices() if crib.broken_by(state, move) is None}


def broken(state, dice):
    return crib.broken_by(state, Place(DICE.read(dice)))


def test_an_order_that_is_met_is_planted_with_what_the_one_above_needs():
    state = thrown("blue purple; red yellow yellow", "black black orange red | blue green purple")
    assert allowed(state) == {"red | blue purple"}
    assert broken(state, "red | purple") == crib.TAKE


def test_a_no_order_waits_for_the_rest_of_the_list():
    throw = "black black orange yellow | blue blue purple"
    assert allowed(thrown("no green; red yellow", throw)) == {"yellow |"}
    assert allowed(thrown("no green; orange yellow", throw)) == {throw}
    assert broken(thrown("no green; green yellow", throw), "yellow | blue blue") == crib.TAKE


def test_two_orders_share_a_list_only_if_it_leaves_a_die_to_spare():
    throw = "blue orange orange red | blue blue orange"
    six = thrown("black purple yellow; green red purple purple", throw)
    assert allowed(six) == {"red |"}
    assert broken(six, "blue red |") == crib.LIST
    seven = thrown("black black purple yellow; green red purple purple", throw)
    assert allowed(seven) == {"| blue", "| orange"}  # a white die has three sides that it needs, a beige one two


def test_the_one_die_that_must_be_planted_does_no_harm():
    state = thrown("green green purple", "black black red yellow | blue blue orange")
    assert allowed(state) == {"black |", "red |", "yellow |"}
    assert broken(state, "| blue") == broken(state, "black black |") == crib.LIST


def test_a_die_that_could_show_a_missing_rare_bean_is_thrown_again():
    assert rare_beans(DICE) == {"green", "orange", "red", "yellow"}
    state = thrown("black blue red yellow", "black blue orange yellow | blue green green")
    assert allowed(state) == {"yellow | blue"}
    assert {broken(state, dice) for dice in ("| blue", "black yellow | blue", "blue yellow |", "yellow |")} == {
        crib.RARE
    }


def test_of_two_ways_the_one_that_misses_fewer_rare_beans_is_taken():
    state = thrown("black red yellow or blue green purple", "black black orange orange | green orange orange")
    assert allowed(state) == {"| green"}


def test_the_dice_with_more_sides_that_are_needed_are_thrown_again():
    state = thrown("blue purple purple", "black blue red red | blue green green")
    assert allowed(state) == {"blue |"}
    assert broken(state, "| blue") == crib.SIDES


def test_a_struck_out_bean_counts_against_a_die():
    assert allowed(thrown("no black/green", "black black black red | blue green green")) == {"red |"}


def test_an_order_that_is_out_of_reach_ends_the_turn_or_turns_it_to_the_next_card():
    position = "purple purple", "black red yellow | blue", "orange | green green"
    unripe, ripe = (thrown(*position, done=done, cover="red red") for done in (2, 4))
    assert (allowed(unripe), allowed(ripe)) == ({"black red yellow | blue"}, {"red |"})
    assert broken(unripe, "red |") == broken(ripe, "black red yellow | blue") == crib.STOP


@pytest.mark.parametrize("setting", [{"limit": 1}, {"done": 2, "taler": 12}], ids=["the limit", "the target"])
def test_all_is_planted_when_no_further_order_can_count(setting):
    throw = "black black orange red | blue green purple"
    state = thrown("red; yellow", throw, **setting)
    assert allowed(state) == {throw}
    assert broken(state, "red |") == crib.STOP


@pytest.mark.parametrize(
    ("order", "cards", "answer"),
    [
        ("yellow", {"done": 3, "cover": "red"}, Wait),
        ("yellow", {"done": 3, "cover": "red; blue"}, Harvest),
        ("yellow", {"done": 3, "cover": "red; blue", "limit": 1}, Wait),
        ("yellow", {"done": 4, "cover": "red"}, Harvest),
        ("red; yellow", {"done": 3, "cover": "blue"}, Harvest),
        ("yellow", {"done": 3, "taler": 12}, Harvest),
        ("red", {"done": 5}, Harvest),
        (NEVER, {"done": 3, "cover": "red"}, Harvest),
    ],
)
def test_a_harvest_waits_for_a_head_start_unless_the_card_or_the_game_is_at_its_end(order, cards, answer):
    state = thrown(order, "black black orange red | blue green purple", roller=1, **cards)
    assert crib.choose(state) == answer(0)
    assert crib.choose(state, without=crib.HARVEST) == Harvest(0)
    for move in state.choices():
        assert crib.broken_by(state, move) == (None if move == answer(0) else crib.HARVEST)


def test_a_harvest_out_of_turn_has_no_head_start():
    state = thrown("yellow", "black black orange red | blue green purple", done=5, cover="red; blue")
    assert crib.broken_by(state, *state.out_of_turn()) == crib.HARVEST


@pytest.mark.parametrize(
    ("orders", "dice", "field", "tries_again"),
    [
        ("blue blue blue", "green | yellow", "blue red | blue", True),
        ("blue blue blue", "blue | yellow", "blue red | blue", False),
        ("blue blue; yellow", "green | yellow", "blue red | orange", False),
        ("blue; purple", "green | yellow", "blue red | orange", True),
        ("no red", "red |", "blue green | blue blue", True),
        ("no red", "green |", "blue green | blue blue", False),
        ("purple", "green red red | yellow", "| blue", True),
        ("purple", "green red red | blue yellow", "|", False),
        ("purple", "green |", "blue green | blue blue", False),
    ],
)
def test_the_second_try_is_for_a_later_throw_that_does_not_help(orders, dice, field, tries_again):
    state = thrown(orders, dice, field, edition=five_beans.EDITION)
    assert (crib.choose(state) == Repeat()) == tries_again
    assert crib.broken_by(state, Repeat()) == (None if tries_again else crib.AGAIN)


def test_with_a_second_try_an_order_that_is_met_waits_for_a_list_that_needs_every_die():
    state = thrown("a b c d; blue blue orange", "green green red | orange purple", edition=five_beans.EDITION)
    assert crib.broken_by(state, Place(state.thrown)) == crib.LONG_LIST
    assert "green green" not in str(crib.choose(state))


@pytest.mark.parametrize(
    ("edition", "rule"),
    [
        pytest.param(edition, rule, id=f"{edition.key}-{rule.key}")
        for edition in EDITIONS
        for rule in crib.card_of(edition).rules
        if rule != crib.HARVEST
    ],
)
def test_each_picture_shows_what_the_card_says_where_its_rule_has_a_say(edition, rule):
    example, read = edition.examples.crib[rule.key], edition.dice.read
    dice = read(example.planted or "|") + read(example.thrown_again or "|")
    state = thrown(example.orders, str(dice), example.field or "|", edition=edition)
    assert crib.broken_by(state, planting(read(example.planted or "|"))) is None
    assert rule in {crib.broken_by(state, move) for move in state.choices()}


@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.key)
def test_the_rules_page_plants_as_the_card_does(edition):
    examples, read = edition.examples, edition.dice.read
    dice = read(examples.planted) + read(examples.thrown_again)
    state = thrown(examples.order, str(dice), edition=edition, limit=1)
    assert crib.broken_by(state, Place(read(examples.planted))) is None


@pytest.mark.parametrize(
    "text",
    ["a a b b", "no blue/red", "all red", "green, no red", "red/green red/green purple", "a b c d e f or red red"],
)
def test_the_lists_agree_with_the_rules_on_what_is_within_reach(text):
    order, rng = parse_goal(text, DICE), random.Random(text)
    for _ in range(40):
        field = rng.choice(rng.choice(DICE.throws).parts())
        assert bool(plans_for((order,), field)) == within_reach(order, field)


@pytest.mark.usefixtures("made_up_edition")
@pytest.mark.parametrize(
    ("game", "seats", "rules"),
    [
        ("beans", 2, {}),
        ("beans", 5, {"target": 3, "order_limit": None}),
        ("beans", 3, {"target": 2, "order_limit": 1}),
        ("beans4", 2, {}),
        ("beans5", 3, {}),
    ],
)
def test_its_moves_are_legal_and_break_no_rule(game, seats, rules):
    states = knobel.play(game, ["crib"] * seats, seed="by the card", rules=rules).states
    assert states[-1].over
    for state in filter(State.choices, states):
        assert crib.broken_by(state, crib.choose(state)) is None
        assert {crib.choose(state, without=rule) for rule in (None, *crib.card_of(state.edition).rules)} <= set(
            state.choices()
        )
