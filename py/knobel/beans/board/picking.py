"""Puts a move of Bean Dice together from taps."""

from knobel.beans.rules.moves import Place
from knobel.beans.rules.state import Decision, State
from knobel.core.dice import Face
from knobel.core.goal import Pattern, within_reach
from knobel.core.moves import Move
from knobel.widgets.scene import Picked, Scene


def first_picks(state: State) -> Picked:
    return frozenset({0} if len(state.thrown) == 1 else ())


def after_tap(state: State, picked: Picked, tapped: int) -> Picked:
    """The first tap on a bean picks all its dice that the next order has room for. Later taps move one die."""
    faces = state.thrown.faces
    if not 0 <= tapped < len(faces):
        return picked
    alike = [at for at, face in enumerate(faces) if face == faces[tapped] and at != tapped]
    if tapped in picked or picked.intersection(alike):
        return picked ^ {tapped}
    return picked | {tapped, *alike[: max(_room_for(state, faces[tapped]) - 1, 0)]}


def _room_for(state: State, face: Face) -> int:
    order, size = state.farms[state.roller].next_order, state.dice_set.size
    alike = (face,) * size
    clauses = (clause for option in order.options for clause in option)
    rooms = (
        len(each.progress(alike)[0]) if isinstance(each, Pattern) else size * each.met_by(alike) for each in clauses
    )
    return max(rooms, default=0) - state.field.faces.count(face)


def gives_up_the_order(scene: Scene[State]) -> bool:
    """Says whether the picked dice put the roller's next order out of reach, while others would not."""
    state = scene.state
    if not (scene.acting and scene.picked) or state.due is not Decision.PLACE:
        return False
    order, field = state.farms[state.roller].next_order, state.field + state.thrown.picked(scene.picked)
    return not within_reach(order, field) and not state.order_is_out_of_reach


def picks_for(state: State, move: Move) -> Picked | None:
    return state.thrown.positions(move.dice) if isinstance(move, Place) else None
