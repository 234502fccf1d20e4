"""What the coach says about the moves of Bean Dice."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from knobel.beans.coach import remarks
from knobel.beans.coach.reasons import ORDERS_LOOKED_AT
from knobel.beans.coach.reasons import why_not as why_not
from knobel.beans.rules.state import Decision, State
from knobel.beans.solver import odds
from knobel.beans.solver.expert import expert_of
from knobel.core.moves import Move
from knobel.core.seats import leaders
from knobel.core.state import Due
from knobel.widgets.extras import Situation
from knobel.widgets.language import _, percent


def rounds(states: Sequence[State]) -> list[int]:
    """In a round, each player has one turn."""
    turns = accumulate((before.roller != after.roller for before, after in pairwise(states)), initial=0)
    return [turn // states[0].seats + 1 for turn in turns]


def situation(state: State, seat: int) -> Situation:
    farm = state.farms[seat]
    if state.due is Decision.PLACE and seat == state.roller:
        return Situation(farm.orders_to_come[:ORDERS_LOOKED_AT], "", state.field, state.thrown)
    no_dice = state.dice_set.empty
    return Situation((farm.next_order,), _("The card pays {n} Taler", n=farm.pays), no_dice, no_dice)


def on_the_ending(states: Sequence[State], seat: int) -> str:
    first = next((state for state in states if state.is_in_the_last_harvest), None)
    is_overtaken = first is not None and seat in leaders(first.scores) and seat not in states[-1].winners
    return _("Reaching the target first was not enough: the last harvest decided.") if is_overtaken else ""


def odds_in_words(state: State, move: Move, chance: float) -> str:
    return _("{chance} to meet the next order this turn", chance=percent(chance))


def look_ahead(state: State) -> None:
    if state.due is Due.THROW:
        expert_of(state.edition).outlook(state)
        odds.chance((state.farms[state.roller].next_order,))


chances = odds.chances
hindsight = remarks.hindsight
