"""The rules of Bean Dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import Harvest, Place, Repeat, Wait, move_reader
from knobel.core import state as core
from knobel.core.dice import DiceSet, Hand
from knobel.core.errors import N_, IllegalMove, KnobelError
from knobel.core.goal import Card, Goal, within_reach
from knobel.core.moves import Deal, Move, Throw
from knobel.core.options import Option, check_seating, checked_rules, head_start
from knobel.core.partial_card import NotEntered
from knobel.core.seats import clockwise, replaced
from knobel.core.state import Due, QuickCopies

if TYPE_CHECKING:
    from knobel.core.sketch import SketchRow


class Decision(StrEnum):
    PLACE = "place"
    ANSWER = "answer"  # harvest or wait


_WAITING_FOR = {
    Due.CARD: N_("A card is due, not “{verb}”."),
    Due.THROW: N_("A throw is due, not “{verb}”."),
    Decision.PLACE: N_("The roller must place dice, not “{verb}”."),
    Decision.ANSWER: N_("Seat {seat} must first say “harvest” or “wait”."),
    Due.OVER: N_("The game is over."),
}


@dataclass(frozen=True)
class HouseRules:
    target: int
    order_limit: int | None


@dataclass(frozen=True)
class MetOrder:
    """An order that was met, and the dice that were checked."""

    seat: int
    order: Goal
    step: int  # of the card, from 0 at the bottom
    dice: Hand


@dataclass(frozen=True, repr=False)
class State(core.State, QuickCopies):
    sprites_package = "knobel.beans"
    _CACHED = ("due",)

    edition: Edition
    rules: HouseRules
    farms: tuple[Farm, ...]
    roller: int
    field: Hand
    thrown: Hand
    last_field: Hand  # how the turn before this one ended
    tries_used: int = 0  # second tries, in this turn
    checkers: tuple[int, ...] = ()  # who has yet to check these dice; the first is at it
    met_in_check: int = 0  # orders done in the check that is going on
    just_met: tuple[MetOrder, ...] = ()  # the orders that the last move completed
    ended: bool = False

    @classmethod
    def before_a_turn(cls, rules: HouseRules, farms: tuple[Farm, ...], roller: int) -> "State":
        edition = farms[0].edition
        no_dice = edition.dice.empty
        return cls(edition, rules, farms, roller, no_dice, no_dice, no_dice)

    @property
    def game(self) -> str:
        return self.edition.key

    @property
    def dice_set(self) -> DiceSet:
        return self.edition.dice

    @property
    def seats(self) -> int:
        return len(self.farms)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(farm.taler for farm in self.farms)

    @property
    def short_of_a_card(self) -> int | None:
        for seat, farm in enumerate(self.farms):
            if not farm.cover:
                return seat
        return None

    @cached_property
    def due(self) -> Due | Decision:
        if self.ended:
            return Due.OVER
        if self.short_of_a_card is not None:
            return Due.CARD
        if self.checkers:
            return Decision.ANSWER
        return Decision.PLACE if self.thrown else Due.THROW

    @property
    def actors(self) -> tuple[int, ...]:
        if self.due in (Due.CARD, Due.OVER):
            return ()
        return self.checkers[:1] or (self.roller,)

    @property
    def to_throw(self) -> tuple[int, ...]:
        return self.edition.dice.missing_from(self.field)

    @property
    def checked_dice(self) -> Hand:
        """The others check the dice just thrown; the roller checks the full field."""
        return self.thrown or self.field

    @property
    def placements(self) -> list[Hand]:
        return self.thrown.parts()[1:]  # the first has no dice

    @property
    def is_before_a_turn(self) -> bool:
        return not (self.field or self.thrown or self.tries_used)

    @property
    def tries_left(self) -> int:
        return self.edition.dice.second_tries - self.tries_used

    @property
    def plantings(self) -> dict[Move, Hand]:
        """Maps each choice of the roller to the dice that it plants. The second try plants none."""
        return {move: move.dice if isinstance(move, Place) else self.edition.dice.empty for move in self.choices()}

    @property
    def order_is_out_of_reach(self) -> bool:
        """Says whether no full field of this turn can meet the roller's next order."""
        if self.thrown and not self.tries_left:
            return not self._can_plant_for_the_order
        return not within_reach(self.farms[self.roller].next_order, self.field)

    @property
    def needs_the_second_try(self) -> bool:
        """Says whether nothing else keeps the roller's next order in reach."""
        return self.due is Decision.PLACE and not (self.order_is_out_of_reach or self._can_plant_for_the_order)

    @property
    def _can_plant_for_the_order(self) -> bool:
        order = self.farms[self.roller].next_order
        return any(within_reach(order, self.field + self.edition.dice.one(*die)) for die in self.thrown)

    def choices(self) -> tuple[Move, ...]:
        match self.due:
            case Decision.PLACE:
                return (*_placings(self.thrown), Repeat()) if self.tries_left else _placings(self.thrown)
            case Decision.ANSWER:
                return Harvest(self.checkers[0]), Wait(self.checkers[0])
        return ()

    def foregone_choice(self) -> Move | None:
        """In the last harvest the card is paid either way. To harvest it matters only if the next one may pay too."""
        if self.due is not Decision.ANSWER or not self.is_in_the_last_harvest:
            return super().foregone_choice()
        seat = self.checkers[0]
        after = self.checked(self.farms[seat].harvested(), self.met_in_check)
        return None if after.is_ripe or isinstance(after.next_order, NotEntered) else Wait(seat)

    def wishes(self, seat: int) -> tuple[Move, ...]:
        return (Harvest(seat),) if self._once_checked(seat).is_ripe and not self.ended else ()

    def out_of_turn(self) -> tuple[Move, ...]:
        if self.due not in (Due.THROW, Decision.PLACE):
            return ()
        return tuple(wish for seat in range(self.seats) for wish in self.wishes(seat))

    def answer_stands(self, answer: Move, given_at: "State") -> bool:
        """A `wait` stands until that player's next order is met, or the game is about to end."""
        seat = self.to_move
        if self.due is not Decision.ANSWER or seat is None or answer != Wait(seat):
            return False
        farm = self.farms[seat]
        return farm == given_at.farms[seat] and not farm.is_full and not self.target_is_reached

    def passing_answer(self) -> Move | None:
        """Only a full card, or a game that is at stake, needs an answer."""
        if self.due is not Decision.ANSWER:
            return None
        farm = self.farms[seat := self.checkers[0]]
        is_at_stake = self.target_is_reached or farm.taler_after_a_harvest >= self.rules.target
        return None if farm.is_full or is_at_stake else Wait(seat)

    def answers_in_advance(self) -> dict[str, Move]:
        """A player who has left “wait” still harvests if the card is full or the game is at stake."""
        if self.due is not Decision.ANSWER or (seat := self.checkers[0]) == self.roller:
            return {}
        return {Harvest.VERB: Harvest(seat), Wait.VERB: self.passing_answer() or Harvest(seat)}

    def own_facts(self) -> dict[str, Any]:
        from knobel.beans.rules.facts import facts  # only programs ask, so the browser never loads it

        return facts(self)

    def own_rows(self) -> list["SketchRow"]:
        from knobel.beans.rules.facts import sketch

        return sketch(self)

    def read_move(self, text: str) -> Move:
        return move_reader(self.edition)(text)

    def after(self, move: Move) -> "State":
        state = self._but(just_met=()) if self.just_met else self
        match self.due, move:
            case Due.CARD, Deal(card):
                return state._deal(card)
            case Due.THROW, Throw(dice):
                return state._roll(dice)
            case Decision.PLACE, Place(dice):
                return state._place(dice)
            case Decision.PLACE, Repeat():
                return state._repeat()
            case Due.THROW | Decision.PLACE, Harvest(seat):
                return state._harvest(seat)
            case Decision.ANSWER, Harvest(seat) if seat == self.to_move:
                return state._harvest(seat)
            case Decision.ANSWER, Wait(seat) if seat == self.to_move:
                return state._check(self.checkers[1:])
        raise IllegalMove(_WAITING_FOR[self.due], verb=move.VERB, seat=self.to_move)

    @property
    def target_is_reached(self) -> bool:
        return max(self.scores) >= self.rules.target

    @property
    def is_in_the_last_harvest(self) -> bool:
        return self.edition.has_last_harvest and self.target_is_reached

    @property
    def about_to_win(self) -> tuple[int, ...]:
        """Returns the seats whose card pays enough for the target with one more order at most.

        Once the target is reached, they are those who have the most Taler, or can still harvest as many.
        """
        if self.ended:
            return ()
        if self.target_is_reached:
            most = max(farm.taler_at_the_end for farm in self.farms)
            return tuple(seat for seat in range(self.seats) if self._taler_in_reach(seat) >= most)
        target = self.rules.target
        return tuple(seat for seat, farm in enumerate(self.farms) if farm.taler_after_one_more_order >= target)

    def _taler_in_reach(self, seat: int) -> int:
        """Returns the most Taler that this seat can still have, once someone has reached the target."""
        if seat in self.checkers:
            return self._once_checked(seat).taler_after_a_harvest
        return self.farms_at_the_end[seat].taler_at_the_end

    @property
    def _has_dice_for_a_last_check(self) -> bool:
        return self.edition.has_last_harvest and bool(self.thrown)

    @property
    def farms_at_the_end(self) -> tuple[Farm, ...]:
        """Returns the cards as they would be, yet unpaid, if the game ended now."""
        if not self._has_dice_for_a_last_check:
            return self.farms
        with_all_dice = self._but(field=self.field + self.thrown, thrown=self.edition.dice.empty)
        return replaced(self.farms, self.roller, with_all_dice.checked(self.farms[self.roller]))

    def _once_checked(self, seat: int) -> Farm:
        """Returns that seat's cards as they will be when its turn to check these dice has come."""
        return self.checked(self.farms[seat]) if seat in self.checkers[1:] else self.farms[seat]

    def checked(self, farm: Farm, met_in_check: int = 0) -> Farm:
        """Returns those cards with every order done that the dice on the table meet."""
        while not farm.is_full and self.can_meet(farm.next_order, self.checked_dice, met_in_check):
            farm, met_in_check = farm.with_order_met(), met_in_check + 1
        return farm

    def room(self, met_in_check: int = 0) -> int:
        """Says how many more orders a check may complete. With no limit, that is all that two cards hold."""
        limit = self.rules.order_limit
        return 2 * self.edition.orders if limit is None else limit - met_in_check

    def _with_farm(self, seat: int, farm: Farm) -> "State":
        return self._but(farms=replaced(self.farms, seat, farm))

    def _deal(self, card: Card) -> "State":
        seat = self.short_of_a_card or 0
        state = self._with_farm(seat, self.farms[seat].with_card(card))
        if self.checkers:
            return state._check(self.checkers, self.met_in_check)
        return state._end() if self.target_is_reached else state

    def _roll(self, thrown: Hand) -> "State":
        if thrown.sizes != self.to_throw:
            sizes = {kind.name: size for kind, size in zip(self.edition.dice.kinds, self.to_throw, strict=True)}
            raise IllegalMove(self.edition.wrong_throw, **sizes)
        return self._but(thrown=thrown)._check(clockwise(self.roller, self.seats)[1:])

    def _place(self, placed: Hand) -> "State":
        if not self.thrown.holds(placed):
            raise IllegalMove(N_("The dice on the table are {dice}."), dice=self.thrown)
        state = self._but(field=self.field + placed, thrown=self.edition.dice.empty)
        return state._check((self.roller,)) if len(state.field) == self.edition.dice.size else state

    def _repeat(self) -> "State":
        if not self.tries_left:
            raise IllegalMove(N_("The second try of this turn is used up."))
        return self._but(thrown=self.edition.dice.empty, tries_used=self.tries_used + 1)

    def _harvest(self, seat: int) -> "State":
        if seat >= self.seats:
            raise IllegalMove(N_("There is no seat {seat}."), seat=seat)
        if not self.farms[seat].is_ripe:
            raise IllegalMove(N_("A harvest needs {n} orders done."), n=self.edition.ripe_at)
        return self._with_farm(seat, self.farms[seat].harvested())

    def _check(self, checkers: tuple[int, ...], met_in_check: int = 0) -> "State":
        """Checks each seat's orders, until one must be asked. The first has met `met_in_check` already."""
        farms, just_met, dice = self.farms, self.just_met, self.checked_dice
        for at, seat in enumerate(checkers):
            farm = farms[seat]
            while not farm.is_full and self.can_meet(farm.next_order, dice, met_in_check):
                just_met += (MetOrder(seat, farm.next_order, farm.done, dice),)
                farm, met_in_check = farm.with_order_met(), met_in_check + 1
                farms = replaced(farms, seat, farm)
            if self._harvest_matters(farm, dice, met_in_check):
                return self._but(farms=farms, just_met=just_met, checkers=checkers[at:], met_in_check=met_in_check)
            met_in_check = 0
        nothing_changed = farms is self.farms and not self.checkers
        state = self if nothing_changed else self._but(farms=farms, just_met=just_met, checkers=(), met_in_check=0)
        return state._after_the_checks()

    def can_meet(self, order: Goal, dice: Hand, met_in_check: int) -> bool:
        return self.room(met_in_check) > 0 and order.met_by(dice)

    def cover_fits(self, seat: int) -> bool:
        """Says whether that seat is asked, and the dice would meet the first order of its next card."""
        cover = self.farms[seat].cover
        is_asked = self.checkers[:1] == (seat,) and bool(cover)
        return is_asked and self.can_meet(cover[0], self.checked_dice, self.met_in_check)

    def _harvest_matters(self, farm: Farm, dice: Hand, met_in_check: int) -> bool:
        return farm.is_ripe and (
            farm.is_full
            or farm.taler_after_a_harvest >= self.rules.target
            or self.can_meet(farm.cover[0], dice, met_in_check)
        )

    def _after_the_checks(self) -> "State":
        if self.target_is_reached:
            return self._end()
        if self.thrown:
            return self
        next_roller = (self.roller + 1) % self.seats
        return self._but(roller=next_roller, field=self.edition.dice.empty, last_field=self.field, tries_used=0)

    def _end(self) -> "State":
        if self._has_dice_for_a_last_check:
            return self._place(self.thrown)  # the roller's check leads back here
        return self._but(farms=tuple(farm.at_the_end() for farm in self.farms), ended=True)


@lru_cache(maxsize=512)
def _placings(thrown: Hand) -> tuple[Place, ...]:
    return tuple(map(Place, thrown.parts()[1:]))


class Rules:
    """The dice, the house rules and the first position of one edition."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.DICE = edition.dice
        self.OPTIONS: tuple[Option, ...] = (
            Option("target", N_("Taler that end the game"), edition.target, 1, 999),
            Option(
                "order_limit",
                N_("Orders in one check (empty for no limit)"),
                edition.order_limit,
                1,
                99,
                may_be_none=True,
            ),
            head_start(N_("Head start in Taler")),
        )

    def new_game(self, seats: int, first: int, rules: Mapping[str, Any]) -> State:
        check_seating(seats, first)
        checked = checked_rules(self.OPTIONS, rules)
        head_starts = checked.pop("head_start")[:seats]
        if max(head_starts) >= checked["target"]:
            raise KnobelError(
                N_("A head start must be less than the target of {target} Taler."), target=checked["target"]
            )
        farms = tuple(Farm(self._edition, taler) for taler in head_starts)
        return State.before_a_turn(HouseRules(**checked), farms, first)
