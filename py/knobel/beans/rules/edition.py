"""All that differs between the editions of Bean Dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from knobel.core.dice import DiceSet
from knobel.core.errors import N_, MalformedGoal
from knobel.core.goal import Card, Goal, chance_in_one_throw
from knobel.core.goal_parser import parse_goals
from knobel.core.lengths import Duration
from knobel.core.partial_card import NotEntered, as_recorded


@dataclass(frozen=True)
class CribExample:
    """A throw for the next order or two, split as the crib card says. All is in the notation."""

    orders: str
    planted: str
    thrown_again: str = ""
    field: str = ""


@dataclass(frozen=True)
class Examples:
    """The orders and dice that the illustrated rules show, in the notation."""

    emblem: str  # a few dice that stand for the game
    order: str
    met_by: str  # dice that meet that order, with a bean to spare
    planted: str  # the part of a first throw that serves that order
    thrown_again: str  # and the rest of that throw
    signs: Mapping[str, tuple[str, str, str]]  # by a name of board/signs.py: an order, dice that meet it, a miss
    crib: Mapping[str, CribExample]  # by the key of each rule for planting; “take” has two orders
    signs_in_the_lesson: Mapping[str, tuple[str, str, str]] = field(default_factory=dict)  # in place of `signs`


@dataclass(frozen=True, eq=False)
class Edition:
    key: str
    title: str
    credit: str
    package: str  # it holds deck.txt, the expert's weights.json and any lesson.json
    dice: DiceSet
    wrong_throw: str  # says how many dice a throw must have, with a placeholder for the name of each kind
    pay: Mapping[int, int]  # Taler by the orders done, from the first chance to harvest up to a full card
    target: int  # this and the next are the usual house rules
    order_limit: int | None
    short_target: int  # this and the next are offered as shorter games
    medium_target: int
    duration: Duration  # of a Taler of the target
    typical_card: str  # what the expert expects of a card that is not turned up yet
    later_throws: tuple[tuple[int, int], ...]  # and of the throws after a turn's first: the dice of each kind
    examples: Examples
    differences: str = ""  # from the first edition, for those who know that
    deck_spread: float = 1.25  # no three cards of our deck are slower or quicker than the typical card by this factor
    more_moves: float = 1  # a factor on the moves that rules/length.py expects for a Taler
    is_paced_by_checks: bool = False  # the expert estimates with solver/pace_by_checks.py, not pace_by_orders.py
    has_last_harvest: bool = False  # else the game ends at once
    prints_chances: bool = False  # each order shows its chance on one throw

    def __post_init__(self) -> None:
        if any(self.pay.get(done + 1) != self.pay[done] + 1 for done in self.pay if done < self.orders):
            raise ValueError("Each further order must pay one more Taler, as the rules and the coach tell the players.")

    @cached_property
    def orders(self) -> int:
        """Says how many orders a card has."""
        return max(self.pay)

    @cached_property
    def ripe_at(self) -> int:
        """Says how many orders a harvest needs."""
        return min(self.pay)

    def taler_for(self, done: int) -> int:
        """Returns what a card pays that is harvested with so many orders done."""
        return self.pay.get(done, 0)

    def printed_chance(self, order: Goal) -> float | None:
        """Returns the chance that the card shows beside that order, or None if it shows none."""
        is_printed = self.prints_chances and not isinstance(order, NotEntered)
        return chance_in_one_throw(order, self.dice.empty) if is_printed else None

    def read_card(self, text: str) -> Card:
        orders = parse_goals(text, self.dice)
        if len(orders) != self.orders:
            reason = N_("A harvest card has {orders} orders with semicolons between them, not {count}.")
            raise MalformedGoal(reason, (len(text), len(text)), orders=self.orders, count=len(orders))
        return tuple(map(as_recorded, orders))
