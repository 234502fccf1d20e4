"""How a move of Bean Dice is put together by taps."""

from knobel.beans.rules.moves import Place
from knobel.beans.rules.state import State
from knobel.core.moves import Move
from knobel.widgets.extras import toggled
from knobel.widgets.scene import Picked


def first_picks(state: State) -> Picked:
    return frozenset({0} if len(state.thrown) == 1 else ())


def after_tap(state: State, picked: Picked, tapped: int) -> Picked:
    return toggled(picked, tapped, state.thrown)


def picks_for(state: State, move: Move) -> Picked | None:
    return state.thrown.positions(move.dice) if isinstance(move, Place) else None
