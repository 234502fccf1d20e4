"""The crib card of Bean Dice. Each rule narrows down the moves that the rules before it have left."""

from collections.abc import Callable, Sequence

from knobel.beans.rules.moves import Harvest, Place, Wait
from knobel.beans.rules.rule_of_thumb import dice_to_plant
from knobel.beans.rules.state import Decision, State
from knobel.core.crib import CribRule
from knobel.core.errors import N_
from knobel.core.moves import Move

NEED = CribRule("need", N_("Plant what you need"), N_("Plant a whole order if it is there. If not, plant one die."))
RIPEN = CribRule("ripen", N_("Let it ripen"), N_("Do not harvest a card that pays only the least."))
CASH = CribRule("cash", N_("Cash in"), N_("Harvest a full card, and any card when the game is about to end."))
RULES = (NEED, CASH, RIPEN)


def _need(state: State, move: Move) -> bool:
    wanted = dice_to_plant(state)
    return isinstance(move, Place) and sorted(move.dice.faces) != sorted(wanted.faces) and len(move.dice) > (not wanted)


def _must_harvest(state: State, seat: int) -> bool:
    farm = state.farms[seat]
    return farm.is_full or state.target_is_reached or farm.taler_after_a_harvest >= state.rules.target


def _cash(state: State, move: Move) -> bool:
    return isinstance(move, Wait) and _must_harvest(state, move.seat)


def _ripen(state: State, move: Move) -> bool:
    if not isinstance(move, Harvest) or _must_harvest(state, move.seat):
        return False
    return state.farms[move.seat].done == state.edition.ripe_at


_FORBIDS: dict[CribRule, Callable[[State, Move], bool]] = {NEED: _need, CASH: _cash, RIPEN: _ripen}


def broken_by(state: State, move: Move, rules: Sequence[CribRule] = RULES) -> CribRule | None:
    return next((rule for rule in rules if _FORBIDS[rule](state, move)), None)


def choose(state: State, without: CribRule | None = None) -> Move:
    rules = [rule for rule in RULES if rule != without]
    moves = state.choices()[:: -1 if state.due is Decision.PLACE else 1]
    return next(move for move in moves if not broken_by(state, move, rules))
