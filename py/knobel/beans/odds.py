"""Exact odds for orders."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from knobel.beans import turn
from knobel.beans.cards import RIPE_AT
from knobel.beans.dice import DICE
from knobel.beans.length import check_length
from knobel.beans.moves import Place
from knobel.beans.rules import Decision, State
from knobel.core.dice import Hand
from knobel.core.errors import N_, KnobelError
from knobel.core.extras import Study
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats, chance_against
from knobel.core.moves import Move

TOO_EASY = 0.8
_ALL_BUT_NEVER = 1e-9


def _full_fields(orders: Card) -> Floats:
    """0 where a field meets all the orders and -1 where it does not: the worth is then minus the chance to miss."""
    return np.where(np.all([turn.met(order)[turn.FULL] for order in orders], axis=0), 0.0, -1.0)


@lru_cache(maxsize=32)
def _whole_turn(orders: Card) -> Floats:
    return turn.solve(_full_fields(orders))


def chance(orders: Card, field: Hand = DICE.empty) -> float:
    """That the full field meets all these orders, if the rest of the turn is played for them."""
    return chance_against(-_whole_turn(orders)[turn.at(field)])


def rollers_chance(state: State, field: Hand) -> float:
    """For their next order."""
    return chance((state.farms[state.roller].next_order,), field)


def chances(state: State) -> dict[Move, float | None]:
    if state.due is not Decision.PLACE:
        return dict.fromkeys(state.choices())
    return {move: rollers_chance(state, field) for move, field in fields_after(state).items()}


@lru_cache(maxsize=2)
def fields_after(state: State) -> dict[Move, Hand]:
    """By each move that places dice."""
    return {Place(part): state.field + part for part in state.placements}


def first_throw(goals: Card) -> float:
    return turn.share_of_throws(_full_fields(goals) + 1)


def any_in_one_throw(orders: Card, sizes: tuple[int, ...]) -> float:
    """That one throw of so many white and beige dice meets at least one of these orders."""
    met = np.any([turn.met_by_tally(order) for order in orders], axis=0)
    return min(float(turn.chances_by_tally(*sizes) @ met), 1.0)


def card_chances(card: Card) -> list[float]:
    return [first_throw((order,)) for order in card]


@lru_cache(maxsize=4)
def _by_throws(orders: Card) -> list[Floats]:
    """The worth of every field with 0 to 7 throws left."""
    worths = [turn.with_no_throw(_full_fields(orders), -1)]
    for _ in range(DICE.size):
        worths.append(turn.with_one_more_throw(worths[-1]))
    return worths


def study(goals: Card, aside: Hand, thrown: Hand, throws: int) -> Study:
    placements = [part for part in thrown.parts() if part] or [DICE.empty]
    chances = [
        {part: chance_against(-worth[turn.at(aside + part)]) for part in placements} for worth in _by_throws(goals)
    ]
    now = chances[min(throws, DICE.size)]
    choices = sorted(now.items(), key=lambda choice: (-round(choice[1], 12), -len(choice[0])))
    return Study([max(each.values()) for each in chances[1:]], choices[0][1], choices if thrown else [])


def report(goals: Card, attempts: int | None, dice: Hand | None) -> dict[str, float]:
    if attempts is not None or dice is not None:
        raise KnobelError(N_("This game takes neither “attempts” nor “dice”."))
    return {"first_roll": first_throw(goals), "turn": chance(goals)}


def check_deck(start: State, bots: Sequence[str | None], deck: Sequence[Card]) -> None:
    """Only the orders up to the first chance to harvest count: nobody has to meet the others."""
    needed = [card[:RIPE_AT] for card in deck]
    held_by_the_others = 2 * (start.seats - 1)
    # A person may end a check by waiting, but a bot harvests for as long as it pays.
    if start.rules.order_limit is None and any(bots) and _most_met_at_once(needed) >= len(deck) - held_by_the_others:
        reason = N_(
            "With no limit on the orders in one check, a bot could harvest for ever: one throw meets the first three "
            "orders of too many cards in this deck. Set a limit, or add harder cards."
        )
        raise KnobelError(reason)
    orders = Counter(order for card in needed for order in card)
    turns = sum(count / max(chance((order,)), _ALL_BUT_NEVER) for order, count in orders.items())
    check_length(start, bots, turns / orders.total())


def _most_met_at_once(cards: Sequence[Card]) -> int:
    met = [np.all([turn.met_by_tally(order) for order in card], axis=0) for card in cards]
    return int(np.sum(met, axis=0).max())
