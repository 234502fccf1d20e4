"""The crib card of Bean Dice. Each rule narrows down the moves that the rules before it have left."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, takewhile

from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import Harvest, Place, Repeat, Wait
from knobel.beans.rules.shopping_list import ShoppingPlan, plans_for, rare_beans
from knobel.beans.rules.state import Decision, State
from knobel.core.crib import CribRule
from knobel.core.dice import Hand
from knobel.core.errors import N_
from knobel.core.goal import Card, Every, Goal
from knobel.core.moves import Move

TAKE = CribRule(
    "take",
    N_("Take what is met"),
    N_(
        "If the dice meet your next order, plant what makes it safe, and look one order up. "
        "Only an order that bans beans waits, while you collect for the one above."
    ),
)
LIST = CribRule(
    "list",
    N_("Shop for two orders"),
    N_(
        "List the fewest beans that meet your next two orders, or just the next if two leave no die to spare. "
        "Plant only from the list. If nothing fits, plant one die that leaves the list in reach."
    ),
)
RARE = CribRule(
    "rare",
    N_("Rare beans first"),
    N_(
        "A bean is rare if no die has it twice. Plant the rare beans of your list. While one is missing, "
        "throw again every die that could show it. Of the other dice, plant what your next order needs."
    ),
)
SIDES = CribRule(
    "sides",
    N_("Throw your best dice"),
    N_("In doubt, throw again the dice with the most sides that you still need. A banned bean counts against them."),
)
STOP = CribRule(
    "stop",
    N_("Know when to stop"),
    N_(
        "If your order is out of reach and you may harvest, play for your next card. "
        "With nothing left to gain, plant all: your throws only help the others."
    ),
)
HARVEST = CribRule(
    "harvest",
    N_("Harvest with a head start"),
    N_(
        "Harvest when the dice meet your next card’s first order, or its first two if your card pays only the least. "
        "Always harvest if it can grow no more, or the game can end."
    ),
)
# With a second try, these two take the place of LIST and TAKE.
LONG_LIST = CribRule(
    LIST.key,
    N_("Shop for all in reach"),
    N_(
        "List the fewest beans that meet your next three orders, or as many as are in reach together. "
        "Plant only from the list. If nothing fits, plant one die that leaves the list in reach."
    ),
)
TAKE_ALL = CribRule(
    TAKE.key,
    N_("Take only a whole list"),
    N_("If the dice meet your whole list, plant what makes it safe. Until then, even an order that is met can wait."),
)
AGAIN = CribRule(
    "again",
    N_("Save the second try"),
    N_(
        "This edition has one. Take it when no thrown die helps your next two orders. "
        "Only on a turn’s first throw, plant one die instead and keep the try."
    ),
)


@dataclass(frozen=True)
class CribCard:
    """The rules of a card, and what its own versions of two of them say."""

    rules: tuple[CribRule, ...]
    listing: CribRule
    longest_list: int  # in orders
    dice_to_spare: int  # that a list of several orders must leave
    taking: CribRule
    takes_only_a_whole_list: bool


_USUAL_CARD = CribCard((TAKE, LIST, RARE, SIDES, STOP, HARVEST), LIST, 2, 1, TAKE, takes_only_a_whole_list=False)
_CARD_WITH_A_SECOND_TRY = CribCard(
    (LONG_LIST, TAKE_ALL, RARE, SIDES, AGAIN, STOP, HARVEST), LONG_LIST, 3, 0, TAKE_ALL, takes_only_a_whole_list=True
)


def card_of(edition: Edition) -> CribCard:
    return _CARD_WITH_A_SECOND_TRY if edition.dice.second_tries else _USUAL_CARD


def choose(state: State, without: CribRule | None = None) -> Move:
    """Of the moves that the card allows, it takes the first."""
    if state.due is Decision.ANSWER:
        seat = state.actors[0]
        return Harvest(seat) if without == HARVEST or _is_time_to_harvest(state, seat) else Wait(seat)
    if without != AGAIN and _is_time_to_try_again(state):
        return Repeat()
    ruled_out = _ruled_out(state, without)
    return Place(next(dice for dice in state.placements if state.field + dice not in ruled_out))


def broken_by(state: State, move: Move) -> CribRule | None:
    match move:
        case Place() | Repeat() if isinstance(move, Repeat) != _is_time_to_try_again(state):
            return AGAIN
        case Place(dice):
            return _ruled_out(state, None).get(state.field + dice)
        case Harvest(seat) | Wait(seat) if isinstance(move, Harvest) != _is_time_to_harvest(state, seat):
            return HARVEST
    return None


def _is_time_to_try_again(state: State) -> bool:
    if not (state.tries_left and state.field):
        return False
    coming = state.farms[state.roller].orders_to_come[: state.room()]
    orders = tuple(dropwhile(lambda order: any(plan.is_safe for plan in plans_for((order,), state.field)), coming))
    aims = [aim for aim in (orders[:1], orders[:2]) if aim and plans_for(aim, state.field)]
    return bool(aims) and not any(_helps(aim, state.field, dice) for aim in aims for dice in state.placements)


def _helps(orders: Card, field: Hand, dice: Hand) -> bool:
    """A die helps if it is on the list, or if it could have shown a banned bean and does not."""

    def still_to_get(plan: ShoppingPlan) -> int:
        return len(plan.missing) + plan.dice_showing(plan.struck_out)

    before = min(map(still_to_get, plans_for(orders, field)))
    return any(still_to_get(plan) < before for plan in plans_for(orders, field + dice))


def _is_time_to_harvest(state: State, seat: int) -> bool:
    farm = state.farms[seat]
    can_grow = not farm.is_full and plans_for((farm.next_order,), state.dice_set.empty)
    if not can_grow or state.target_is_reached or farm.taler_after_a_harvest >= state.rules.target:
        return True
    # A harvest out of turn starts no check, so the dice on the table do nothing for it.
    head_start = state.checked(farm.harvested(), state.met_in_check).done if state.cover_fits(seat) else 0
    return head_start >= (2 if farm.done == state.edition.ripe_at else 1)


@lru_cache(maxsize=8)
def _ruled_out(state: State, without: CribRule | None) -> Mapping[Hand, CribRule]:
    """Maps each field that the roller should not make to the first rule that speaks against it."""
    fields = _OpenFields(state, without)
    fields.follow_the_card()
    return fields.ruled_out


class _OpenFields:
    """The fields that a throw allows, as the rules strike them off."""

    def __init__(self, state: State, without: CribRule | None) -> None:
        self._state = state
        self._without = without
        self._card = card_of(state.edition)
        self._with_all_dice = state.field + state.thrown
        self._fields = [state.field + dice for dice in state.placements]
        self.ruled_out: dict[Hand, CribRule] = {}

    def follow_the_card(self) -> None:
        farm = self._state.farms[self._state.roller]
        coming = self._orders_that_count()
        orders = self._take_what_is_met(coming)
        taken = len(coming) - len(orders)
        may_harvest = farm.edition.ripe_at <= farm.done + taken < farm.edition.orders
        if orders and may_harvest and not self._is_within_reach(orders[0]) and self._without != STOP:
            orders = farm.cover[: self._state.room(taken)]
            self._keep(STOP, (plan.field for plan in self._plans(orders[:1])))
            orders = self._take_what_is_met(orders)
        if orders and self._is_within_reach(orders[0]):
            self._shop(orders)
        elif self._without != STOP:
            self._keep(STOP, [self._with_all_dice])

    def _orders_that_count(self) -> Card:
        """Lists the orders that one check may complete. If the dice reach the target, no order beyond it counts."""
        state, farm = self._state, self._state.farms[self._state.roller]
        coming = farm.orders_to_come[: state.room()]
        met = tuple(takewhile(self._is_met, coming))
        for count in range(len(met) + 1):
            if farm.taler + farm.edition.taler_for(farm.done + count) >= state.rules.target:
                return met[:count]
        return coming

    def _take_what_is_met(self, orders: Card) -> Card:
        """Returns the orders that are left."""
        while orders and self._is_met(orders[0]) and not self._waits(orders):
            safe = [plan.field for plan in self._plans(orders[:1]) if plan.is_safe]
            if self._without == self._card.taking and len(set(safe)) < len(self._fields):
                break
            self._keep(self._card.taking, safe)
            orders = orders[1:]
        return orders

    def _waits(self, orders: Card) -> bool:
        listed = self._listed(orders) if self._card.takes_only_a_whole_list or _strikes_out(orders[0]) else ()
        return not all(map(self._is_met, listed))

    def _listed(self, orders: Card) -> Card:
        longest = 1 if self._without == self._card.listing else self._card.longest_list
        for count in range(longest, 1, -1):
            if any(plan.dice_to_spare >= self._card.dice_to_spare for plan in self._plans(orders[:count])):
                return orders[:count]
        return orders[:1]

    def _shop(self, orders: Card) -> None:
        rare, listing = rare_beans(self._state.dice_set), self._card.listing
        plans = self._best(listing, list(self._plans(self._listed(orders))), lambda plan: plan.dice_to_spare)
        if self._without == RARE:
            plans = self._best(listing, plans, lambda plan: -len(plan.missing))
        else:
            plans = self._best(RARE, plans, lambda plan: -sum(bean in rare for bean in plan.missing))
            plans = self._best(RARE, plans, lambda plan: plan.dice_showing(rare.intersection(plan.missing)))
            plans = self._best(RARE, plans, lambda plan: -_beans_short_of(orders[0], plan.field))
        if self._without != SIDES:
            # Where a field leaves a choice of lists, a bean of any of them is needed.
            needed = {
                field: frozenset(bean for plan in plans if plan.field == field for bean in plan.missing)
                for field in self._fields
            }
            self._best(
                SIDES, plans, lambda plan: plan.sides_showing(needed[plan.field]) - plan.sides_showing(plan.struck_out)
            )

    def _is_met(self, order: Goal) -> bool:
        return order.met_by(self._with_all_dice)

    def _is_within_reach(self, order: Goal) -> bool:
        return any(self._plans((order,)))

    def _plans(self, orders: Card) -> Iterator[ShoppingPlan]:
        return (plan for field in self._fields for plan in plans_for(orders, field))

    def _best(
        self, rule: CribRule, plans: list[ShoppingPlan], merit: Callable[[ShoppingPlan], int]
    ) -> list[ShoppingPlan]:
        merits = list(map(merit, plans))
        most = max(merits)
        best = [plan for plan, own in zip(plans, merits, strict=True) if own == most]
        self._keep(rule, (plan.field for plan in best))
        return best

    def _keep(self, rule: CribRule, fields: Iterable[Hand]) -> None:
        """A rule that no field can follow says nothing."""
        if kept := set(fields):
            self.ruled_out |= {field: rule for field in self._fields if field not in kept}
            self._fields = [field for field in self._fields if field in kept]


def _strikes_out(order: Goal) -> bool:
    return any(isinstance(clause, Every) for option in order.options for clause in option)


def _beans_short_of(order: Goal, field: Hand) -> int:
    return min(len(plan.missing) for plan in plans_for((order,), field))
