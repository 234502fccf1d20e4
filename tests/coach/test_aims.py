"""The aims that only a player's own mistakes have, checked by the plain solver."""

from functools import cache

import pytest

import knobel
from knobel.beans.coach.aims import MostTaler, NextOrders
from knobel.bidding.coach.aims import Duel, LastWord
from tests.plain_solver import BEANS, meets, task_solver, turn_solver

FIRST = "card blue; orange; purple; red red; green green; yellow yellow yellow"
SECOND = "card black; blue blue; orange orange; purple purple; red red red; green green green"
NEVER = f"card {'; '.join(['yellow yellow yellow yellow'] * 6)}"


def after(game, seats, *moves):
    state = knobel.new_game(game, seats)
    for move in moves:
        state = state.play(move)
    return state


def figures(aim, state):
    return {str(move): figure for move, figure in aim.solve(state).figures.items()}


def test_the_lead_in_a_round_at_three_seats():
    """The first round pays 3 and 2. Whoever joins shares the 3 with one rival; whoever drops out, the 2."""
    made = [None, *(task_solver("6 6 6")((), bid) for bid in (1, 2, 3))]
    assert figures(LastWord(), after("bidding", 3, "card 6 6 6", "bid 3")) == pytest.approx(
        {
            "bid 1": 3 * made[1] - 2 * (1 - made[1]),
            "bid 2": 3 * made[2] - 2 * (1 - made[2]),
            "bid 3": 1.5 * made[3] - 1 * (1 - made[3]),
            "out": -1.5 * made[3] + 1 * (1 - made[3]),
        }
    )


def test_a_duel_is_won_by_standing_on_the_lowest_bid_that_pays():
    """Against a bid of 2 there are three ways. Whoever has joined a bid can only be undercut or left with it."""
    one, two = (3 * made - 2 * (1 - made) for made in (task_solver("6 6")((), bid) for bid in (1, 2)))
    assert one < 0 < two
    assert figures(Duel(), after("bidding", 2, "card 6 6", "bid 2")) == pytest.approx(
        {"bid 1": one, "bid 2": min(two, -one), "out": -two}
    )


def taler_solver(cards, done):
    """From a field to the Taler that these cards hold after the turn, by every way of harvesting."""

    def best(cards, done, room, field):
        ways = [done - 2 if done >= 3 else done / 3]
        if done >= 3:
            ways.append(done - 2 + best(cards[1:], 0, room, field))
        if cards and room and done < 6 and meets(cards[0][done], field, BEANS):
            ways.append(best(cards, done + 1, room - 1, field))
        return max(ways)

    orders = [card.removeprefix("card ").split("; ") for card in cards]
    worth = cache(lambda field: best(orders, done, 3, field))
    return turn_solver(lambda field: worth(tuple(sorted(field))))


DEALT = FIRST, SECOND, NEVER, NEVER
THROWN = *DEALT, "roll black blue red red | blue green purple"


def test_two_orders_in_one_turn():
    state = after("beans", 2, *THROWN)
    solver = turn_solver(lambda field: "blue" in field and "orange" in field)
    expected = {str(move): solver(*move.dice.groups) for move in state.choices()}
    assert figures(NextOrders(2), state) == pytest.approx(expected)


def test_the_taler_of_a_placement():
    state, solver = after("beans", 2, *THROWN), taler_solver([FIRST, SECOND], 0)
    expected = {str(move): solver(*move.dice.groups) for move in state.choices()}
    assert figures(MostTaler(), state) == pytest.approx(expected)


def test_the_taler_of_harvesting_or_waiting():
    """Two orders are met in one turn and the third in the next, whose black bean also starts the cover card."""
    two_orders = "black blue orange red | blue green green"
    the_rivals = "red red red red | green green green"
    third = "black red yellow yellow | green green purple"
    turns = (f"{verb} {dice}" for dice in (two_orders, the_rivals, third) for verb in ("roll", "place"))
    state = after("beans", 2, *DEALT, *turns)
    waiting = taler_solver([FIRST, SECOND], 3)((), ()) - 1
    assert figures(MostTaler(), state) == pytest.approx(
        {"harvest 0": taler_solver([SECOND], 1)((), ()), "wait 0": waiting}
    )
