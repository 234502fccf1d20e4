"""How a move of Bean Dice is put together by taps."""

from knobel.beans.rules.moves import Place
from knobel.beans.rules.state import State
from knobel.core.moves import Move
from knobel.widgets.scene import Picked


def first_picks(state: State) -> Picked:
    return frozenset({0} if len(state.thrown) == 1 else ())


def after_tap(state: State, picked: Picked, tapped: int) -> Picked:
    """The first tap on a bean picks every die that shows it. After that, its dice come and go one by one."""
    faces = state.thrown.faces
    if not 0 <= tapped < len(faces):
        return picked
    alike = frozenset(at for at, face in enumerate(faces) if face == faces[tapped])
    return picked ^ {tapped} if picked & alike else picked | alike


def picks_for(state: State, move: Move) -> Picked | None:
    return state.thrown.positions(move.dice) if isinstance(move, Place) else None
