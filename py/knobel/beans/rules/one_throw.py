"""The chance that a card prints beside an order. It needs no numpy, since cards are drawn before that is in."""

from collections import Counter
from functools import cache, lru_cache
from math import prod

from knobel.core.dice import DiceSet, DieKind, Hand
from knobel.core.goal import Goal


@lru_cache(maxsize=512)
def on_one_throw(order: Goal) -> float:
    """Of all the dice."""
    throws = _ways_by_throw(order.dice)
    return sum(ways for throw, ways in throws.items() if order.met_by(throw)) / throws.total()


@cache
def _ways_by_throw(dice: DiceSet) -> Counter[Hand]:
    return Counter({throw: prod(map(DieKind.ways_to_throw, dice.kinds, throw.groups)) for throw in dice.throws})
