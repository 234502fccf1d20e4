"""Exact odds for orders."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.length import check_length
from knobel.beans.rules.state import Decision, State
from knobel.beans.solver.turn import TurnSolver, solver_for
from knobel.core.dice import Hand
from knobel.core.errors import N_, KnobelError
from knobel.core.extras import LabPosition, Study
from knobel.core.goal import Card, Goal
from knobel.core.goal_arrays import Floats, Ints, chance_against
from knobel.core.moves import Move

_ALL_BUT_NEVER = 1e-9


def _solver(orders: Card) -> TurnSolver:
    return solver_for(orders[0].dice)


def _full_fields(orders: Card) -> Floats:
    """Is 0 where a field meets all the orders, and else -1. A solved worth is then minus the chance to miss."""
    turn = _solver(orders)
    return np.where(np.all([turn.met(order)[turn.full] for order in orders], axis=0), 0.0, -1.0)


@lru_cache(maxsize=32)
def _whole_turn(orders: Card) -> Floats:
    return _solver(orders).solve(_full_fields(orders))


def chance(orders: Card, field: Hand | None = None, tries_used: int = 0) -> float:
    """Returns the chance that the full field meets all these orders, if the rest of the turn is played for them."""
    turn = _solver(orders)
    return chance_against(-_whole_turn(orders)[tries_used][turn.at(field or turn.dice.empty)])


def chance_after(state: State, planted: Hand, orders: Card = ()) -> float:
    """Returns `chance` once these dice are planted, by default for the next order. No dice mean the second try."""
    orders = orders or (state.farms[state.roller].next_order,)
    return chance(orders, state.field + planted, state.tries_used + (not planted))


def chances(state: State) -> dict[Move, float | None]:
    if state.due is not Decision.PLACE:
        return dict.fromkeys(state.choices())
    return {move: chance_after(state, dice) for move, dice in state.plantings.items()}


def first_throw(goals: Card) -> float:
    turn = _solver(goals)
    return turn.share_of_throws(np.all([turn.met(order) for order in goals], axis=0), *turn.dice.sizes)


def any_in_one_throw(orders: Card, sizes: tuple[int, ...]) -> float:
    """Returns the chance that one throw of so many dice of each kind meets at least one of these orders."""
    turn = _solver(orders)
    return turn.share_of_throws(np.any([turn.met(order) for order in orders], axis=0), *sizes)


def card_chances(card: Card) -> list[float]:
    return [first_throw((order,)) for order in card]


@lru_cache(maxsize=4)
def _by_throws(orders: Card) -> list[Floats]:
    """Lists the worth of every field with no throw left, with one, and so on up to the most that a turn can have."""
    turn = _solver(orders)
    worths = [turn.with_no_throw(_full_fields(orders), -1)]
    for _ in range(turn.dice.size + turn.dice.second_tries):
        worths.append(turn.with_one_more_throw(worths[-1]))
    return worths


def study(position: LabPosition) -> Study:
    turn, field, thrown, used = _solver(position.goals), position.aside, position.thrown, position.tries_used

    def ranked(worth: Floats) -> list[tuple[Hand, float]]:
        parts = turn.placements(worth, field, thrown, used) if thrown else [(thrown, worth[used][turn.at(field)])]
        return [(dice, chance_against(-value)) for dice, value in parts]

    by_throws = list(map(ranked, _by_throws(position.goals)))
    now = by_throws[min(position.throws, len(by_throws) - 1)]
    return Study([choices[0][1] for choices in by_throws[1:]], now[0][1], now if thrown else [])


def report(goals: Card, attempts: int | None, dice: Hand | None) -> dict[str, float]:
    if attempts is not None or dice is not None:
        raise KnobelError(N_("This game takes neither “attempts” nor “dice”."))
    return {"first_roll": first_throw(goals), "turn": chance(goals)}


def _in_a_row(turn: TurnSolver, orders: Sequence[Goal]) -> Ints:
    count = np.zeros(turn.shape, dtype=np.int32)
    still_met = np.ones(turn.shape, dtype=np.bool_)
    for order in orders:
        still_met &= turn.met(order)
        count += still_met
    return count


def orders_met(farm: Farm, room: int) -> tuple[Ints, Ints]:
    """Counts, for every hand, the orders that it meets on the active card and then on the cover card."""
    turn, ripe_at = solver_for(farm.edition.dice), farm.edition.ripe_at
    on_active = _in_a_row(turn, farm.active[farm.done : farm.done + room])
    if farm.done + room <= ripe_at:
        return on_active, np.zeros_like(on_active)
    on_cover = np.minimum(_in_a_row(turn, farm.cover[:room]), room - on_active)
    return on_active, on_cover * (farm.done + on_active >= ripe_at)


def check_deck(start: State, bots: Sequence[str | None], deck: Sequence[Card]) -> None:
    """Only the orders up to the first chance to harvest count: nobody has to meet the others."""
    needed = [card[: start.edition.ripe_at] for card in deck]
    held_by_the_others = 2 * (start.seats - 1)
    # A person may end a check by waiting, but a bot harvests for as long as it pays.
    if start.rules.order_limit is None and any(bots) and _most_met_at_once(needed) >= len(deck) - held_by_the_others:
        reason = N_(
            "With no limit on the orders in one check, a bot could harvest for ever: one throw meets the first {n} "
            "orders of too many cards in this deck. Set a limit, or add harder cards."
        )
        raise KnobelError(reason, n=start.edition.ripe_at)
    orders = Counter(order for card in needed for order in card)
    turns = sum(count / max(chance((order,)), _ALL_BUT_NEVER) for order, count in orders.items())
    check_length(start, bots, turns / orders.total())


def _most_met_at_once(cards: Sequence[Card]) -> int:
    met = [np.all([_solver(card).met_by_tally(order) for order in card], axis=0) for card in cards]
    return int(np.sum(met, axis=0).max())
