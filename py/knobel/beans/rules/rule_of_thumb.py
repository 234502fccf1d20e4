"""The obvious dice to plant: all that an order still needs if they are there, else one, to keep the most throws.

It weighs no odds.
"""

from functools import lru_cache

from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.state import State
from knobel.core.dice import DiceSet, Face, Hand
from knobel.core.goal import Card, within_reach


def dice_to_plant(state: State) -> Hand:
    """Returns no dice if none fits."""
    farm = state.farms[state.roller]
    coming = farm.orders_to_come[: state.room()]
    return _for_orders(state.dice_set, coming, state.field, state.thrown)


@lru_cache(maxsize=8)
def _for_orders(dice: DiceSet, orders: Card, field: Hand, thrown: Hand) -> Hand:
    planted = dice.empty
    for at, order in enumerate(orders):
        if order.met_by(field + planted):
            continue
        left = thrown - planted
        fitting = left.picked(useful_dice(order, field + planted, left)[1])
        if not order.met_by(field + planted + fitting):
            return planted or _one_of(dice, fitting, orders[at:], field)
        planted += fitting
    return planted


def _one_of(dice: DiceSet, fitting: Hand, orders: Card, field: Hand) -> Hand:
    """Prefers a die that also serves the orders above, and then the rarest. The order always stays in reach."""

    def merit(die: tuple[int, Face]) -> tuple[list[int], int, int]:
        kind, face = die
        served = [len(order.useful(field + dice.one(kind, face))) for order in orders]
        return served, -dice.kinds[kind].sides.count(face), dice.missing_from(field)[kind]

    ranked = (dice.one(*die) for die in sorted(dict.fromkeys(fitting), key=merit, reverse=True))
    return next((die for die in ranked if within_reach(orders[0], field + die)), dice.empty)
