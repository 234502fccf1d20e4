"""Deals the daily puzzles of Bean Dice: which dice to plant, whether to harvest, and how likely the next throw is."""

from collections.abc import Mapping

from knobel.beans.board.order_picture import order_picture
from knobel.beans.coach.aims import NextOrder, WayToTheTarget, open_after_a_harvest
from knobel.beans.editions.bean_dice import EDITION
from knobel.beans.rules.moves import Place, Wait
from knobel.beans.rules.state import Decision, Rules, State
from knobel.core import limits
from knobel.core.dice import Hand
from knobel.core.goal import Card, Goal
from knobel.core.goal_parser import write_goals
from knobel.core.moves import Deal, Throw
from knobel.core.outs import completing_throws
from knobel.core.package_files import packaged_deck
from knobel.core.puzzles import SEATS, SOLVER, DailyAim, Playthrough, SeededDraws
from knobel.core.state import Due
from knobel.widgets.call_aim import NextThrow
from knobel.widgets.language import _
from knobel.widgets.puzzle_pictures import Picture, goals_picture, sides_picture

_DICE = EDITION.dice
_RIVAL = 1
_RIVAL_IS_BEHIND_BY = 3  # Taler, so that the solver will have a next turn
_FEWEST_DICE = 3  # to choose from


def _at_stake(state: State) -> tuple[Goal, Hand] | None:
    return (state.farms[state.roller].next_order, state.field) if state.due is Due.THROW else None


_CALL = NextThrow(_at_stake, order_picture)
KINDS: Mapping[str, DailyAim[State]] = {"place": NextOrder(), "harvest": WayToTheTarget(), "call": _CALL}
call_card = _CALL.card


def position(kind: str, cards: SeededDraws, throws: SeededDraws) -> Playthrough[State] | None:
    if kind == "harvest":
        return _harvest_question(cards, throws)
    turns = cards.one_of(range(EDITION.ripe_at if kind == "place" else EDITION.orders - 1))
    begun = _after_a_first_throw(_after_turns(turns, SOLVER, {}, cards), throws)
    if begun is None or kind == "call":
        return begun
    thrown = begun.after(throws.throw(_DICE, begun.state.to_throw))
    return thrown if thrown.state.due is Decision.PLACE and len(thrown.state.thrown) >= _FEWEST_DICE else None


def _after_a_first_throw(played: Playthrough[State], draws: SeededDraws) -> Playthrough[State] | None:
    """Some dice that count are planted, and at times one more. With all the dice in hand, the choices lie too close."""
    played = played.after(throw := draws.throw(_DICE, played.state.to_throw))
    order = played.state.farms[SOLVER].next_order
    counting = sorted(order.useful(throw.dice))
    planted = throw.dice.picked({*counting[draws.one_of((0, 0, 1)) :], draws.one_of([*counting, *range(_DICE.size)])})
    if played.state.due is not Decision.PLACE or len(planted) == _DICE.size or order.met_by(planted):
        return None
    return played.after(Place(planted))


def _harvest_question(cards: SeededDraws, throws: SeededDraws) -> Playthrough[State] | None:
    """A harvest would leave one Taler to go, and the rival's throw meets the first order of the cover card."""
    done = cards.one_of(range(EDITION.ripe_at, EDITION.orders))
    taler = EDITION.target - 1 - EDITION.taler_for(done)
    head_start = [taler if seat == SOLVER else taler - _RIVAL_IS_BEHIND_BY for seat in range(limits.MOST_SEATS)]
    played = _after_turns(done, _RIVAL, {"head_start": head_start}, cards)
    if (throw := _throw_for(played.state.farms[SOLVER].cover[:1], throws)) is None:
        return None
    asked = played.after(throw)
    if asked.state.due is not Decision.ANSWER or asked.state.to_move != SOLVER:
        return None
    # With a single order left open, a harvest is nearly always right.
    return asked if len(open_after_a_harvest(asked.state)) > 1 else None


def _after_turns(turns: int, next_roller: int, rules: Mapping[str, object], draws: SeededDraws) -> Playthrough[State]:
    """Each turn is one throw, which meets the solver's next order and is planted whole. Nobody harvests."""
    first = (next_roller - turns) % SEATS
    played = Playthrough(Rules(EDITION).new_game(SEATS, first, rules), first, rules)
    while played.state.due is Due.CARD:
        if (card := Deal(EDITION.read_card(draws.one_of(packaged_deck(EDITION.package))))) not in played.moves:
            played = played.after(card)
    for _turn in range(turns):
        order = played.state.farms[SOLVER].next_order
        played = played.after(throw := _throw_for((order,), draws) or draws.throw(_DICE, played.state.to_throw))
        while (seat := played.state.to_move) is not None:
            played = played.after(Wait(seat) if played.state.due is Decision.ANSWER else Place(throw.dice))
    return played


def _throw_for(orders: Card, draws: SeededDraws) -> Throw | None:
    throws = completing_throws(orders, _DICE.empty, _DICE.sizes)
    return Throw(draws.one_of(throws)) if throws else None


def picture(kind: str, state: State) -> Picture:
    """Draws the orders that a harvest would leave open, or else the sides of the dice, which show the rare beans."""
    if kind == "harvest":
        return goals_picture(_("After a harvest:"), open_after_a_harvest(state), order_picture)
    return sides_picture(_DICE)


def facts(state: State) -> list[str]:
    farm = state.farms[state.actors[0]]
    order = _("Next order: {order}", order=farm.next_order)
    if state.due is Decision.ANSWER:
        pay = _("You have {taler} Taler, and a harvest pays {pay}.", taler=farm.taler, pay=farm.pays)
        return [order, pay, " ".join([_("After a harvest:"), write_goals(open_after_a_harvest(state))])]
    field = ": ".join([_("On the field"), str(state.field)])
    if state.due is Due.THROW:
        return [order, field, _("Dice to throw: {count}", count=sum(state.to_throw))]
    return [order, _("Dice: {dice}", dice=state.thrown), field]
