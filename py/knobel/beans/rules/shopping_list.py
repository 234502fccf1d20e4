"""Orders spelled out as lists of beans, and what a player can count of them at the table."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from knobel.core.dice import DiceSet, Face, Faces, Hand
from knobel.core.goal import Card, Clause, Every, Pattern


@dataclass(frozen=True)
class ShoppingList:
    """One way to meet some orders. An order with a choice, such as “three alike”, has several."""

    beans: Faces = ()
    struck_out: frozenset[Face] = frozenset()

    def merged_with(self, other: "ShoppingList") -> "ShoppingList":
        """A die may serve several orders, so a bean that both ask for is listed once."""
        beans = self.beans + _without(other.beans, self.beans)
        return ShoppingList(tuple(sorted(beans)), self.struck_out | other.struck_out)


class ShoppingPlan(NamedTuple):
    """A field, and a list that the other dice can still complete."""

    field: Hand
    missing: Faces
    struck_out: frozenset[Face]
    to_throw: tuple[Faces, ...]  # the sides of each die that is not planted

    @property
    def dice_to_spare(self) -> int:
        return len(self.to_throw) - len(self.missing)

    @property
    def is_safe(self) -> bool:
        """Says whether the list is met however the other dice fall."""
        return not self.missing and not self.dice_showing(self.struck_out)

    def dice_showing(self, beans: frozenset[Face]) -> int:
        """Counts the dice to throw that have one of these beans on a side."""
        return sum(not beans.isdisjoint(sides) for sides in self.to_throw)

    def sides_showing(self, beans: frozenset[Face]) -> int:
        return sum(side in beans for sides in self.to_throw for side in sides)


@lru_cache(maxsize=256)
def plans_for(orders: Card, field: Hand) -> tuple[ShoppingPlan, ...]:
    """Lists the ways to meet all these orders from this field. There is none if they are out of reach."""
    dice, planted = orders[0].dice, field.faces
    left = dice.missing_from(field)
    to_throw = tuple(kind.sides for kind, count in zip(dice.kinds, left, strict=True) for _ in range(count))
    return tuple(
        ShoppingPlan(field, missing, wanted.struck_out, to_throw)
        for wanted in _lists_for(orders)
        if wanted.struck_out.isdisjoint(planted)
        and _can_be_thrown(missing := _without(wanted.beans, planted), wanted.struck_out, dice, left)
    )


def rare_beans(dice: DiceSet) -> frozenset[Face]:
    """Returns the beans that no die has on more than one side."""
    return frozenset(face for face in dice.faces if all(kind.sides.count(face) <= 1 for kind in dice.kinds))


@lru_cache(maxsize=1024)
def _can_be_thrown(beans: Faces, struck_out: frozenset[Face], dice: DiceSet, left: tuple[int, ...]) -> bool:
    """The beans that one kind of die lacks must all come from the other kind."""
    return len(beans) <= sum(left) and all(
        sum(bean not in kind.faces for bean in beans) <= sum(left) - count
        and not (count and struck_out.issuperset(kind.faces))
        for kind, count in zip(dice.kinds, left, strict=True)
    )


@lru_cache(maxsize=32)
def _lists_for(orders: Card) -> list[ShoppingList]:
    lists = [ShoppingList()]
    for order in orders:
        lists = [each for option in order.options for each in _extended(lists, option)]
    return list(dict.fromkeys(lists))


def _extended(lists: list[ShoppingList], clauses: tuple[Clause, ...]) -> list[ShoppingList]:
    for clause in clauses:
        merged = dict.fromkeys(one.merged_with(other) for one, other in product(lists, _spelled_out(clause)))
        lists = [
            each for each in merged if len(each.beans) <= clause.dice.size and each.struck_out.isdisjoint(each.beans)
        ]
    return lists


def _spelled_out(clause: Clause) -> list[ShoppingList]:
    if isinstance(clause, Pattern):
        return [ShoppingList(clause.faces_of(need)) for need in clause.needs]
    assert isinstance(clause, Every), "beans have no pips to measure"
    return [ShoppingList(struck_out=frozenset(clause.dice.faces) - clause.allowed)]


def _without(beans: Faces, others: Faces) -> Faces:
    left = list(beans)
    for bean in others:
        if bean in left:
            left.remove(bean)
    return tuple(left)
