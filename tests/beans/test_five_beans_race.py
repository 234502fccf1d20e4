"""The rounds that the expert of Five Beans expects a player to need."""

from dataclasses import replace

import numpy as np
import pytest

from knobel.beans.editions.five_beans import EDITION
from knobel.beans.rules.cards import Farm
from knobel.beans.solver.race import Race
from knobel.beans.solver.weights import fitted_weights
from knobel.games import game_named

WEIGHTS = fitted_weights(EDITION)
NEVER = "purple purple purple"  # only two dice have it
DECK = [EDITION.read_card(text) for text in game_named("beans5").dealer.own_deck()]


def card(*orders):
    return EDITION.read_card("; ".join(orders))


def test_the_last_order_takes_as_long_as_ones_own_turns_and_the_others_throws_need_to_meet_it():
    weights = replace(WEIGHTS, turns_per_order=2, turns_per_rarity=0, first_throws=1, later_throws=0)
    farm = Farm(EDITION, 0, card("red", "red", "purple purple", NEVER, NEVER), DECK[0], done=2)
    assert Race(EDITION, 4, 1, weights).rounds_left(farm) == pytest.approx(1 / (1 / 2 + 3 / 36))


def test_orders_that_the_same_dice_meet_take_no_longer_than_one():
    race = Race(EDITION, 2, 1, WEIGHTS)
    thrice = Farm(EDITION, 0, card(*["red red"] * 5))
    assert race.rounds_left(thrice) == pytest.approx(race.rounds_left(replace(thrice, done=2)))


def test_a_head_start_is_worth_nothing_if_the_next_order_would_bring_it_anyway():
    race = Race(EDITION, 2, 1, WEIGHTS)

    def gain(first):
        farm = Farm(EDITION, 0, card(first, *["red red yellow"] * 4))
        return race.rounds_left(farm) - race.rounds_left(replace(farm, done=1))

    assert gain("red") == pytest.approx(0, abs=1e-9)
    assert gain("green green green") > 0.5


def test_a_ripe_card_that_can_grow_no_more_is_worth_its_harvest():
    race = Race(EDITION, 2, 10, WEIGHTS)
    farm = Farm(EDITION, 0, card("red", "red", "red", NEVER, NEVER), card(NEVER, *["red"] * 4), done=3)
    assert race.rounds_left(farm) == race.rounds_left(farm.harvested()) > 100


@pytest.mark.parametrize("target", [10, 999])
def test_a_card_yet_to_be_drawn_is_worth_the_average_card_of_the_deck(target):
    race = Race(EDITION, 2, target, WEIGHTS)
    farms = [Farm(EDITION, 4, active) for active in DECK[20:25]]
    gaps = [race.rounds_left(farm) - race.rounds_left(farm.with_card(cover)) for farm in farms for cover in DECK]
    assert np.mean(gaps) == pytest.approx(0, abs=0.05)
