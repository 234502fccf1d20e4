"""The expert judges the cards to come by those on the table, but only if they cannot be ours."""

from functools import partial

import pytest

from knobel.beans.editions import bean_dice, five_beans
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.state import Rules
from knobel.beans.solver.expert import expert_of
from knobel.beans.solver.other_decks import slowness, weights_for
from knobel.beans.solver.weights import fitted_weights
from knobel.core.moves import Deal
from knobel.core.partial_card import filled_up
from knobel.games import game_named

pytestmark = pytest.mark.parametrize("edition", [bean_dice.EDITION, five_beans.EDITION], ids=lambda each: each.key)


def test_no_cards_of_our_deck_pass_for_another_deck(edition):
    weights = fitted_weights(edition)
    deck = map(edition.read_card, game_named(edition.key).dealer.own_deck())
    by_time = sorted(deck, key=partial(slowness, edition, weights))
    for extremes in (by_time[:3], by_time[-3:]):
        assert weights_for([Farm(edition, 0, card) for card in extremes], weights) == weights


@pytest.mark.parametrize(
    "orders", [("blue orange", "green", "a a a"), ("red red", "green green purple", "yellow yellow")]
)
def test_at_a_table_of_like_cards_a_card_to_come_takes_about_as_long_as_they_do(edition, orders):
    card = edition.read_card("; ".join((orders * 3)[: edition.orders]))
    state = Rules(edition).new_game(2, 0, {"target": 3})
    for _ in range(4):
        state = state.after(Deal(card))
    race = expert_of(edition).race(state)
    to_come = race.rounds_left(Farm(edition, 0, edition.read_card(edition.typical_card)))
    assert to_come == pytest.approx(race.rounds_left(state.farms[0]), rel=0.25)


def test_an_order_that_is_not_entered_yet_counts_as_a_typical_one_and_not_as_hopeless(edition):
    whole = edition.read_card(edition.typical_card)
    state = Rules(edition).new_game(2, 0, {})
    for card in (filled_up(whole[:1], edition.orders, edition.dice),) * 2 + (whole,) * 2:
        state = state.after(Deal(card))
    partly_known, known = map(expert_of(edition).race(state).rounds_left, state.farms)
    assert partly_known == pytest.approx(known)
