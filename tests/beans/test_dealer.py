from itertools import chain

from knobel.beans.rules.dealer import Box, Pile
from knobel.core.moves import Deal
from knobel.table.chance import Chance
from knobel.table.history import History
from knobel.table.seed import Seed
from tests.playing import new_table, play_at_random


def unshuffled(number, cards):
    return list(cards)


def box_with(taler, pile):
    box = Box(0, len(taler), unshuffled)
    box.taler, box.pile = taler, pile
    return box


def test_the_harvested_card_is_the_first_taler_and_the_others_come_off_the_pile():
    box = Box(10, 2, unshuffled)
    assert [box.deal(seat) for seat in (0, 0, 1, 1)] == [0, 1, 2, 3]
    box.harvest(1, 3)
    assert (box.taler[1], box.deal(1), box.hands[1]) == ([2, 4, 5], 6, [3, 6])


def test_an_empty_pile_is_refilled_by_the_harvesters_overview_card():
    box = box_with([[1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11]], [])
    assert (box.deal(1), box.pile, box.taler) == (6, [7, 8, 9, 10], [[1, 2, 3, 4, 5], [11]])


def test_else_by_that_of_the_next_player_clockwise_with_five_taler_cards():
    box = box_with([[1, 2, 3, 4, 5], [6], [7, 8, 9, 10, 11]], [])
    assert (box.deal(1), box.overviews_turned) == (7, {2})


def test_each_player_has_one_overview_card_and_the_pile_refills_all_the_same():
    box = box_with([list(range(11)), [11]], [])
    assert [box.deal(0) for _ in range(12)] == list(range(12))
    assert (box.overviews_turned, box.taler) == ({0}, [[], []])


def test_cards_are_conserved_through_many_refills():
    table = play_at_random(new_table("beans", *[None] * 5, rules={"target": 30}), seed=1)
    pile = Pile(table.states, table.setup.deck, Seed(table.setup.seed).shuffle)
    pile.next_card()
    box = pile.box
    assert sorted(chain(box.pile, *box.hands, *box.taler)) == list(range(66))
    assert len(box.overviews_turned) >= 3
    for state in table.states:
        held = [card for farm in state.farms for card in (farm.active, farm.cover) if card]
        assert len(set(held)) == len(held)


def test_asking_twice_or_going_back_deals_the_same_cards():
    table = play_at_random(new_table("beans", *[None] * 5, rules={"target": 30}), seed=1)
    history = History(table.states[0], table.record.moves)
    history.rewind(20)
    chance = Chance(table.setup, table.setup.seed, history)
    for move in table.moves[20:]:
        if isinstance(move, Deal):
            assert chance.next_move() == chance.next_move() == move
        history.add(move)
