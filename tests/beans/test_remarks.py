"""The figures are counted here from the sides of the dice."""

from itertools import product

from knobel.beans.editions.bean_dice import DICE
from tests.beans.boards import table_with
from tests.beans.positions import NO_RED, PLACE_RED, RED, card, reds

WHITE, BEIGE = (kind.sides for kind in DICE.kinds)


def test_a_rare_throw_for_a_rival_is_remarked_on_and_a_common_one_is_not():
    throws = [throw.count("red") and throw.count("blue") >= 3 for throw in product(*[WHITE] * 4, *[BEIGE] * 3)]
    chance = sum(throws) / len(throws)
    page = table_with([None, None, card("red blue blue blue"), None], RED)
    assert page.text("advice") == f"Lucky B: the chance was {chance:.0%}!"
    assert table_with([None, None, reds(1), None], RED).text("advice") == ""


def test_a_harvest_is_answered_with_the_chance_of_the_order_that_was_given_up():
    """Only white dice show red. Each beige die that is planted buys one more throw of all four."""
    assert "red" not in BEIGE
    miss = (1 - WHITE.count("red") / 6) ** (4 * 4 + 3 + 2 + 1)
    page = table_with([None, None, reds(4), None], RED, bots=("steady", None)).tap("harvest-1")
    assert page.text("advice") == f"Had you waited a turn: {1 - miss:.0%} for one more Taler."


def test_a_harvest_is_not_remarked_on_if_it_used_the_dice_or_another_person_is_up():
    invited = table_with(
        [None, None, card("red", "red", "red", "yellow"), reds(1)], RED, bots=("steady", None), rules={"order_limit": 4}
    )
    assert "Taler" not in invited.tap("harvest-1").text("advice")
    assert table_with([None, None, reds(4), None], RED).tap("harvest-1").text("advice") == ""


def test_a_poor_pick_is_answered_after_the_next_throw():
    miss = (1 - WHITE.count("red") / 6) ** 4
    moves = NO_RED, "place black black black | blue blue blue", "roll black |"
    page = table_with([reds(1), None, None, None], *moves)
    assert page.text("advice") == f"Earlier, other beans were better: {1 - miss**3 * (5 / 6) ** 6:.0%}, not 17%."


def test_a_bot_thanks_for_anothers_throw_but_not_for_its_own():
    assert ">Thanks<" in table_with([None, None, reds(1), None], RED, bots=(None, "steady")).html
    assert ">Thanks<" not in table_with([reds(1), None, None, None], RED, PLACE_RED, bots=("steady", None)).html


def test_without_help_nothing_is_remarked():
    page = table_with([card("red blue blue blue"), None, reds(4), None], RED, PLACE_RED, settings={"hints": "off"})
    assert "%" not in page.tap("harvest-1").text("advice")
