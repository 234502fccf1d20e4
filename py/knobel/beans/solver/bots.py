"""The bots, and the estimates that hints and reviews are made of."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from knobel.beans.rules import crib
from knobel.beans.rules.cards import Farm, useful_dice
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import Harvest, Place, Repeat, planting
from knobel.beans.rules.state import Decision, State
from knobel.beans.solver.expert import expert_of
from knobel.beans.solver.odds import orders_met
from knobel.beans.solver.turn import solver_for
from knobel.core.contract import Appraisal
from knobel.core.crib import CRIB_BOT
from knobel.core.goal_arrays import Floats
from knobel.core.moves import Move
from knobel.core.repeatable_chance import repeatable_chance
from knobel.core.seats import Outlook

_PLANTS_EVERYTHING = 0.4
_GIVES_UP = 0.15
_LAPSES = 0.45


def novice(state: State) -> Move:
    """It plays as `casual`, but often too impatient to throw again."""
    is_impatient = repeatable_chance("novice", state.field, state.thrown, state.scores) < _PLANTS_EVERYTHING
    return Place(state.thrown) if state.due is Decision.PLACE and is_impatient else casual(state)


def casual(state: State) -> Move:
    """It looks only at its next order, sometimes gives up early, and grabs every harvest."""
    if state.due is Decision.ANSWER:
        return Harvest(state.actors[0])
    if repeatable_chance(state.field, state.thrown, state.scores) < _GIVES_UP:
        return Place(state.thrown)
    _, useful = useful_dice(state.farms[state.roller].next_order, state.field, state.thrown)
    if not useful and state.tries_left:
        return Repeat()
    any_die = int(repeatable_chance(state.thrown, state.roller) * len(state.thrown))
    return Place(state.thrown.picked(useful or [any_die]))


@lru_cache(maxsize=8)
def _orders_expected(farm: Farm, room: int) -> Floats:
    on_active, on_cover = orders_met(farm, room)
    turn = solver_for(farm.edition.dice)
    return turn.solve((on_active + on_cover)[turn.full].astype(np.float64))


def steady(state: State) -> Move:
    """It is the yardstick for the others, so its play must never change."""
    if state.due is Decision.ANSWER:
        return Harvest(state.actors[0])
    expected = _orders_expected(state.farms[state.roller], state.room())
    # Of equal placements it takes the largest, which ends the turn soonest.
    turn = solver_for(state.dice_set)
    return planting(turn.best_placement(expected, state.field, state.thrown, state.tries_used)[0])


def sharp(state: State) -> Move:
    """It is the expert, but it plays some of its cards as `steady` would."""
    # A lapse lasts for a whole card. Drawn anew for each question, one of them would end nearly every wait.
    farm = state.farms[state.actors[0]]
    lapses = repeatable_chance("sharp", farm.taler, *farm.active) < _LAPSES
    return steady(state) if lapses else expert(state)


def expert(state: State) -> Move:
    return expert_of(state.edition).choose(state)


_BOTS: dict[str, Callable[[State], Move]] = {
    "novice": novice,
    "casual": casual,
    "steady": steady,
    "sharp": sharp,
    "expert": expert,
    CRIB_BOT: crib.choose,
}


class Bots:
    def __init__(self, edition: Edition) -> None:
        solver_for(edition.dice)  # its tables are built while the odds load, so that no tap waits for them
        self._expert = expert_of(edition)

    def choose(self, bot: str, state: State) -> Move:
        return _BOTS[bot](state)

    def appraise(self, state: State) -> list[Appraisal]:
        return self._expert.appraise(state)

    def outlook(self, state: State) -> Outlook:
        return self._expert.outlook(state)
