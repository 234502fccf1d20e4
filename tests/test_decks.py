from collections import Counter
from itertools import count, pairwise

import pytest

from knobel.beans import BEAN_DICE, FIVE_BEANS
from knobel.beans.solver import odds as bean_odds
from knobel.bidding.rules import dealer as task_dealer
from knobel.bidding.rules import state as task_rules
from knobel.bidding.solver import odds as task_odds
from tests.playing import new_table, play_out

TASKS = [task_dealer.read_card(text)[0] for text in task_dealer.own_deck()]
CARDS, FIVE_CARDS = (list(map(game.dealer.read_card, game.dealer.own_deck())) for game in (BEAN_DICE, FIVE_BEANS))
BANDS = [(0.35, 0.75), (0.25, 0.5), (0.15, 0.35), (0.08, 0.2), (0.04, 0.13), (0.01, 0.07)]
FIVE_BANDS = [(0.35, 0.75), (0.2, 0.45), (0.1, 0.28), (0.04, 0.15), (0.01, 0.07)]


def test_there_are_55_tasks_and_no_two_ask_for_the_same_dice():
    assert len({tuple(map(task.met_by, task_rules.DICE.throws)) for task in TASKS}) == len(TASKS) == 55


def test_the_attempts_for_an_even_chance_spread_from_1_to_9_and_most_are_2_to_6():
    needed = Counter(next(n for n in count(1) if task_odds.chance(task, n) >= 0.5) for task in TASKS)
    assert set(needed) == set(range(1, 10))
    assert sum(needed[attempts] for attempts in range(2, 7)) >= 0.75 * len(TASKS)


def test_every_task_has_a_bid_that_is_a_real_gamble():
    assert all(any(0.25 <= task_odds.chance(task, bid) <= 0.75 for bid in range(1, 13)) for task in TASKS)


@pytest.mark.parametrize("mark", ["sum", "a a a", "a+1", "even", "odd", "no ", "spread", ", ", " or "])
def test_the_tasks_are_varied(mark):
    assert 2 <= sum(mark in task.text for task in TASKS) <= 20


@pytest.mark.parametrize(("cards", "count"), [(CARDS, 66), (FIVE_CARDS, 55)])
def test_the_harvest_cards_are_as_many_as_in_the_box_and_all_differ(cards, count):
    assert len(set(cards)) == len(cards) == count


@pytest.mark.parametrize(("cards", "bands"), [(CARDS, BANDS), (FIVE_CARDS, FIVE_BANDS)])
def test_each_harvest_card_climbs_from_easy_to_hard(cards, bands):
    for card in cards:
        chances = [bean_odds.first_throw((order,)) for order in card]
        assert all(low <= chance <= high for chance, (low, high) in zip(chances, bands, strict=True))
        assert all(lower > upper for lower, upper in pairwise(chances))


def test_no_dice_meet_four_orders_in_a_row():
    fours = (card[low : low + 4] for card in CARDS + FIVE_CARDS for low in range(len(card) - 3))
    assert not any(map(bean_odds.first_throw, fours))


@pytest.mark.parametrize("mark", ["blue blue", "a a b b", "a a a a", "/", " or ", "a a a b b", "no "])
@pytest.mark.parametrize(("cards", "different"), [(CARDS, "a b c d e f"), (FIVE_CARDS, "a b c d e")])
def test_every_kind_of_order_is_used(cards, different, mark):
    for kind in (mark, different):
        assert any(kind in order.text for card in cards for order in card)


def test_no_task_comes_twice_in_a_game():
    for seed in range(5):
        moves = play_out(new_table("bidding", "steady", "steady", seed=str(seed))).record.moves
        assert len({move for move in moves if move.startswith("card")}) == 10
