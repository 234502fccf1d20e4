"""What a daily puzzle of Bean Dice asks for. The odds are exact, since no aim looks further than one's own turn."""

import numpy as np

from knobel.beans.board.words import move_name, spelled
from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.moves import Harvest, Place, Wait
from knobel.beans.rules.state import Decision, State
from knobel.beans.solver import odds
from knobel.beans.solver.turn import solver_for
from knobel.core.dice import Hand
from knobel.core.goal import Card
from knobel.core.moves import Move
from knobel.core.outs import outs_of
from knobel.core.puzzles import Solution, highest_of
from knobel.widgets.language import _, ngettext, percent
from knobel.widgets.out_words import counting_favours, why_these_dice


def _next_order(state: State) -> Card:
    return (state.farms[state.actors[0]].next_order,)


def _field_after(state: State, move: Move) -> Hand:
    return state.field + state.plantings[move]


class NextOrder:
    def solve(self, state: State) -> Solution | None:
        """It is tempting to plant all the dice that count toward the order."""
        if state.due is not Decision.PLACE:
            return None
        chances = {move: odds.chance_after(state, dice) for move, dice in state.plantings.items()}
        counting = state.thrown.picked(useful_dice(*_next_order(state), state.field, state.thrown)[1])
        return highest_of(chances, Place(counting) if counting else None)

    def can_be_counted(self, state: State, best: Move, wrong: Move) -> bool:
        return counting_favours(_next_order(state), _field_after(state, best), _field_after(state, wrong))

    def question(self, state: State) -> str:
        return _("Plant for the best chance to meet your next order this turn.")

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        fields = {move_name(state, move): _field_after(state, move) for move in (solution.best[0], wrong)}
        return why_these_dice(_next_order(state), fields)


def open_after_a_harvest(state: State) -> Card:
    """Returns what the asked player's cover card lacks to be ripe, once it has checked the dice on the table."""
    farm = state.checked(state.farms[state.checkers[0]].harvested(), state.met_in_check)
    return farm.active[farm.done : state.edition.ripe_at]


def _orders_after(state: State, move: Move) -> Card:
    return open_after_a_harvest(state) if isinstance(move, Harvest) else _next_order(state)


class WayToTheTarget:
    def solve(self, state: State) -> Solution | None:
        """Applies only where a harvest leaves one Taler to go, as then no card that is still in the pile matters.

        It is tempting to go the way with fewer orders, and to take the Taler if both have as many.
        """
        if state.due is not Decision.ANSWER:
            return None
        seat = state.checkers[0]
        farm, lacking = state.farms[seat], open_after_a_harvest(state)
        is_one_short = farm.taler_after_a_harvest == state.rules.target - 1 and not state.target_is_reached
        if not (is_one_short and lacking and not farm.is_full and state.room() >= state.edition.ripe_at):
            return None
        # Whoever waits may still harvest later, and ripen the whole cover card with one field.
        turn = solver_for(state.dice_set)
        ripens_the_cover = np.all([turn.met(order) for order in farm.cover[: state.edition.ripe_at]], axis=0)
        full_fields = (turn.met(farm.next_order) | ripens_the_cover)[turn.full].astype(np.float64)
        waiting = float(turn.solve(full_fields)[0][turn.at(state.edition.dice.empty)])
        tempting = Wait(seat) if len(lacking) > 1 else Harvest(seat)
        return highest_of({Harvest(seat): odds.chance(lacking), Wait(seat): waiting}, tempting)

    def can_be_counted(self, state: State, best: Move, wrong: Move) -> bool:
        ours, theirs = (outs_of(_orders_after(state, move), state.dice_set.empty) for move in (best, wrong))
        return ours is not None and theirs is not None and ours.beats(theirs)

    def question(self, state: State) -> str:
        return _("Harvest or wait: which more often reaches {target} Taler next turn?", target=state.rules.target)

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        waiting = percent(solution.figures[Wait(state.checkers[0])], 1)
        second_way = _(
            "Waiting comes to {chance} in all, since one field may also meet the next card's first {orders} orders.",
            chance=waiting,
            orders=spelled(state.edition.ripe_at),
        )
        has_a_second_way = waiting != percent(odds.chance(_next_order(state)), 1)
        ways = (_way_in_words(state, move) for move in (solution.best[0], wrong))
        moral = _("Count beans, not orders: fewer are easier, and so are common ones.")
        return "\n".join([moral, *ways] + [second_way] * has_a_second_way)


def _way_in_words(state: State, move: Move) -> str:
    orders = _orders_after(state, move)
    way = _("Wait, and you need this card's next order.")
    if isinstance(move, Harvest):
        way = ngettext(
            "Harvest, and you need {n} more order of the next card.",
            "Harvest, and you need {n} more orders of the next card.",
            len(orders),
        )
    if (outs := outs_of(orders, state.dice_set.empty)) is None:
        return way
    facts = {"n": outs.missing, "chance": percent(odds.chance(orders), 1)}
    if outs.any_side_may_help:
        count = _("That takes {n} beans that go together, and a turn brings them with {chance}.", **facts)
    else:
        count = _(
            "That takes {n} beans, {hits} of {sides} sides help, and a turn brings them with {chance}.",
            hits=sum(outs.hits),
            sides=sum(outs.sides),
            **facts,
        )
    return f"{way} {count}"
