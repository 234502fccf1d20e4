"""Puzzles of Bean Dice: which dice to plant, and whether to harvest. The days follow from these positions for good."""

from collections.abc import Iterator, Mapping, Sequence

from knobel.beans.coach.aims import MostTaler, NextOrders, WayToTheTarget
from knobel.beans.editions.bean_dice import EDITION
from knobel.beans.rules.moves import Place, Wait
from knobel.beans.rules.rule_of_thumb import dice_to_plant
from knobel.beans.rules.state import Decision, Rules, State
from knobel.core import limits
from knobel.core.goal import Goal
from knobel.core.moves import Deal, Throw
from knobel.core.package_files import packaged_deck
from knobel.core.puzzles import SEATS, SOLVER, Aim, Playthrough, SeededDraws
from knobel.core.state import Due
from knobel.widgets.language import _

KINDS: Mapping[str, Aim[State]] = {"place": NextOrders(1), "harvest": WayToTheTarget()}
AIMS: Sequence[Aim[State]] = (*KINDS.values(), NextOrders(2), MostTaler())
_TURNS_FOR_AN_ORDER = 4  # solving an order costs more than trying a turn
_FEWEST_DICE = 3
_MOST_TRIES = 40


def positions(kind: str, draws: SeededDraws) -> Iterator[Playthrough[State]]:
    while True:
        yield from _placements(draws) if kind == "place" else _harvest_questions(draws)


def facts(state: State) -> list[str]:
    farm = state.farms[state.actors[0]]
    lines = [_("Next order: {order}", order=farm.next_order), _("Dice: {dice}", dice=state.checked_dice)]
    if state.due is Decision.PLACE and state.field:
        lines.append(f"{_('On the field')}: {state.field}")
    if state.due is Decision.ANSWER:
        lines.append(_("You have {taler} Taler, and a harvest pays {pay}.", taler=farm.taler, pay=farm.pays))
    return lines


def _placements(draws: SeededDraws) -> Iterator[Playthrough[State]]:
    """Throws in the middle of a turn, for one of the three lowest orders."""
    position = _with_orders_done(_dealt(draws, taler=0), draws.one_of(range(EDITION.ripe_at)), draws)
    if position.state.roller != SOLVER:
        position = _turn(position, draws.throw(EDITION.dice, position.state.to_throw))
    if position.state.farms[SOLVER].is_ripe:
        return
    for _turn_tried in range(_TURNS_FOR_AN_ORDER):
        first = draws.throw(EDITION.dice, position.state.to_throw)
        if (begun := position.after(first)).state.due is Decision.PLACE:
            yield from _later_throws(begun, draws)


def _later_throws(position: Playthrough[State], draws: SeededDraws) -> Iterator[Playthrough[State]]:
    """With all the dice to choose from, the best moves lie too close together for a puzzle."""
    while obvious := dice_to_plant(position.state):
        position = position.after(Place(obvious))
        if sum(position.state.to_throw) < _FEWEST_DICE or position.state.roller != SOLVER or position.state.checkers:
            return
        position = position.after(draws.throw(EDITION.dice, position.state.to_throw))
        if position.state.due is not Decision.PLACE:
            return
        yield position


def _harvest_questions(draws: SeededDraws) -> Iterator[Playthrough[State]]:
    """A harvest would leave one Taler to go, and the dice meet the first order of the cover card."""
    done = draws.one_of((EDITION.ripe_at, EDITION.ripe_at + 1))
    position = _with_orders_done(_dealt(draws, EDITION.target - 1 - EDITION.taler_for(done)), done, draws)
    if position.state.farms[SOLVER].done != done:
        return
    asked = position.after(throw := _throw_for(position.state.farms[SOLVER].cover[0], draws))
    if asked.state.to_move == SOLVER == asked.state.roller:
        asked = asked.after(Place(throw.dice))
    if asked.state.due is Decision.ANSWER and asked.state.to_move == SOLVER:
        yield asked


def _dealt(draws: SeededDraws, taler: int) -> Playthrough[State]:
    rules = {"head_start": [taler] * limits.MOST_SEATS} if taler else {}
    position = Playthrough(Rules(EDITION).new_game(SEATS, SOLVER, rules), SOLVER, rules)
    while position.state.due is Due.CARD:
        if (card := Deal(EDITION.read_card(draws.one_of(packaged_deck(EDITION.package))))) not in position.moves:
            position = position.after(card)
    return position


def _with_orders_done(position: Playthrough[State], done: int, draws: SeededDraws) -> Playthrough[State]:
    """At least so many, and a turn about to begin."""
    while (farm := position.state.farms[SOLVER]).done < done:
        position = _turn(position, _throw_for(farm.next_order, draws))
    return position


def _throw_for(order: Goal, draws: SeededDraws) -> Throw:
    """One that meets the order, unless that takes too long."""
    for _try in range(_MOST_TRIES):
        if order.met_by((throw := draws.throw(EDITION.dice, EDITION.dice.missing_from(EDITION.dice.empty))).dice):
            break
    return throw


def _turn(position: Playthrough[State], throw: Throw) -> Playthrough[State]:
    """The roller plants the whole throw, and nobody harvests."""
    position = position.after(throw)
    while (seat := position.state.to_move) is not None:
        position = position.after(Wait(seat) if position.state.due is Decision.ANSWER else Place(throw.dice))
    return position
