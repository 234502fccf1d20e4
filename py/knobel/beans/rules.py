"""The rules of Bean Dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from knobel.beans.cards import DICE, ORDERS, Farm, pay, read_card
from knobel.core import limits
from knobel.core.contract import Card
from knobel.core.dice import Hand
from knobel.core.errors import N_, IllegalMove, MalformedMove
from knobel.core.goal import Goal
from knobel.core.goal_parser import write_goals
from knobel.core.moves import read_move, read_number, split_move, write_move
from knobel.core.options import Option, check_seating, checked_rules
from knobel.core.seats import clockwise, leaders, replaced

__all__ = ["DICE", "GOALS_ON_A_CARD", "OPTIONS", "HouseRules", "State", "Tick", "new_game", "read_card", "spelled"]

GOALS_ON_A_CARD = ORDERS
OPTIONS: tuple[Option, ...] = (
    Option("target", N_("Taler that end the game"), 13, 1, 999),
    Option("order_limit", N_("Orders in one check (empty for no limit)"), 3, 1, 99, may_be_none=True),
)

_WAITING_FOR = {
    "card": N_("A card is due, not “{verb}”."),
    "roll": N_("A throw is due, not “{verb}”."),
    "place": N_("The roller must place dice, not “{verb}”."),
    "answer": N_("Seat {seat} must first say “harvest” or “wait”."),
    "over": N_("The game is over."),
}


@dataclass(frozen=True)
class HouseRules:
    target: int
    order_limit: int | None

    def room(self, ticked: int) -> int:
        """How many more orders a check may complete. With no limit, more than two cards hold."""
        return 2 * ORDERS if self.order_limit is None else self.order_limit - ticked


@dataclass(frozen=True)
class Tick:
    """An order that was done, and the dice that were checked."""

    seat: int
    order: Goal
    dice: Hand


@dataclass(frozen=True)
class State:
    game: ClassVar[str] = "beans"

    rules: HouseRules
    farms: tuple[Farm, ...]
    roller: int
    field: Hand = DICE.empty
    thrown: Hand = DICE.empty
    last_field: Hand = DICE.empty  # how the turn before this one ended
    checkers: tuple[int, ...] = ()  # who has yet to check these dice; the first is at it
    ticked: int = 0  # orders done in the check that is going on
    ticks: tuple[Tick, ...] = ()  # the orders that the last move completed
    over: bool = False

    @property
    def seats(self) -> int:
        return len(self.farms)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(farm.taler for farm in self.farms)

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.over else ()

    @property
    def short_of_a_card(self) -> int | None:
        return next((seat for seat, farm in enumerate(self.farms) if not farm.cover), None)

    @property
    def due(self) -> str:
        if self.over:
            return "over"
        if self.short_of_a_card is not None:
            return "card"
        if self.checkers:
            return "answer"
        return "place" if self.thrown else "roll"

    @property
    def actors(self) -> tuple[int, ...]:
        return {"answer": self.checkers[:1], "place": (self.roller,), "roll": (self.roller,)}.get(self.due, ())

    @property
    def to_move(self) -> int | None:
        return self.actors[0] if self.due in ("answer", "place") else None

    @property
    def to_throw(self) -> tuple[int, ...]:
        return DICE.missing_from(self.field)

    @property
    def checked_dice(self) -> Hand:
        """The others check the dice just thrown; the roller checks the full field."""
        return self.thrown or self.field

    @property
    def placements(self) -> list[Hand]:
        return [part for part in self.thrown.parts() if part]

    def legal_moves(self) -> tuple[str, ...]:
        if self.due == "answer":
            return (f"harvest {self.to_move}", f"wait {self.to_move}")
        if self.due == "place":
            return tuple(write_move("place", part) for part in self.placements)
        return ()

    def anytime_moves(self) -> tuple[str, ...]:
        if self.due not in ("roll", "place"):
            return ()
        return tuple(f"harvest {seat}" for seat, farm in enumerate(self.farms) if farm.is_ripe)

    def mover(self, move: str) -> int | None:
        verb, rest = split_move(move)
        if verb in ("harvest", "wait"):
            return int(rest)
        return self.roller if verb == "place" else None

    def answer_stands(self, move: str, given_at: "State") -> bool:
        """A `wait` stands until that player's next order is met, or the game is about to end."""
        seat = self.to_move
        if self.due != "answer" or seat is None or move != f"wait {seat}":
            return False
        farm = self.farms[seat]
        return farm == given_at.farms[seat] and farm.done < ORDERS and not self._target_is_reached

    def play(self, move: str) -> "State":
        verb, detail = read_move(move, _READERS)
        state = replace(self, ticks=()) if self.ticks else self
        match verb, self.due:
            case "card", "card":
                return state._deal(detail)
            case "roll", "roll":
                return state._roll(detail)
            case "place", "place":
                return state._place(detail)
            case "harvest", "roll" | "place":
                return state._harvest(detail)
            case "harvest", "answer" if detail == self.to_move:
                return state._harvest(detail)
            case "wait", "answer" if detail == self.to_move:
                return state._end_check()
        raise IllegalMove(_WAITING_FOR[self.due], verb=verb, seat=self.to_move)

    @property
    def _target_is_reached(self) -> bool:
        return max(self.scores) >= self.rules.target

    def _with_farm(self, seat: int, farm: Farm) -> "State":
        return replace(self, farms=replaced(self.farms, seat, farm))

    def _deal(self, card: Card) -> "State":
        seat = self.short_of_a_card or 0
        state = self._with_farm(seat, self.farms[seat].with_card(card))
        return state._check() if self.checkers else replace(state, over=self._target_is_reached)

    def _roll(self, thrown: Hand) -> "State":
        if thrown.sizes != self.to_throw:
            white, beige = self.to_throw
            raise IllegalMove(N_("The throw must have {white} white and {beige} beige dice."), white=white, beige=beige)
        return replace(self, thrown=thrown, checkers=clockwise(self.roller, self.seats)[1:])._check()

    def _place(self, placed: Hand) -> "State":
        if not self.thrown.holds(placed):
            raise IllegalMove(N_("The dice on the table are {dice}."), dice=self.thrown)
        state = replace(self, field=self.field + placed, thrown=DICE.empty)
        return replace(state, checkers=(self.roller,))._check() if len(state.field) == DICE.size else state

    def _harvest(self, seat: int) -> "State":
        if seat >= self.seats:
            raise IllegalMove(N_("There is no seat {seat}."), seat=seat)
        if not self.farms[seat].is_ripe:
            raise IllegalMove(N_("A harvest needs three orders done."))
        return self._with_farm(seat, self.farms[seat].harvested())

    def _check(self) -> "State":
        """Tick off the checker's orders, then ask them or go on."""
        seat, dice = self.checkers[0], self.checked_dice
        state = self
        while (farm := state.farms[seat]).done < ORDERS and state._can_tick(farm.next_order):
            farms = replaced(state.farms, seat, replace(farm, done=farm.done + 1))
            ticks = (*state.ticks, Tick(seat, farm.next_order, dice))
            state = replace(state, farms=farms, ticked=state.ticked + 1, ticks=ticks)
        return state if state._harvest_matters(farm) else state._end_check()

    def _can_tick(self, order: Goal) -> bool:
        return self.rules.room(self.ticked) > 0 and order.met_by(self.checked_dice)

    def _harvest_matters(self, farm: Farm) -> bool:
        return farm.is_ripe and (
            farm.done == ORDERS or farm.taler + pay(farm.done) >= self.rules.target or self._can_tick(farm.cover[0])
        )

    def _end_check(self) -> "State":
        state = replace(self, checkers=self.checkers[1:], ticked=0)
        if state.checkers:
            return state._check()
        if state._target_is_reached:
            return replace(state, over=True)
        if self.checkers[0] == self.roller:
            return replace(state, roller=(self.roller + 1) % self.seats, field=DICE.empty, last_field=state.field)
        return state


def new_game(seats: int, first: int, rules: Mapping[str, Any]) -> State:
    check_seating(seats, first)
    return State(HouseRules(**checked_rules(OPTIONS, rules)), (Farm(),) * seats, first)


def spelled(move: str) -> str:
    verb, detail = read_move(move, _READERS)
    return write_move(verb, write_goals(detail) if verb == "card" else detail)


def _read_seat(text: str) -> int:
    if (seat := read_number(text)) >= limits.MOST_SEATS:
        raise MalformedMove(N_("There is no seat {seat}."), seat=seat)
    return seat


_READERS: dict[str, Callable[[str], Any]] = {
    "card": read_card,
    "roll": DICE.read_some,
    "place": DICE.read_some,
    "harvest": _read_seat,
    "wait": _read_seat,
}
