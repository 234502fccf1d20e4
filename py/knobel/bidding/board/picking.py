"""Picks the dice to keep from taps. A bid is not picked, as it is one tap."""

from knobel.bidding.rules.moves import Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.dice import Face, Hand
from knobel.core.goal import Goal, Pattern, within_reach
from knobel.core.moves import Move
from knobel.widgets.extras import toggled
from knobel.widgets.scene import Picked


def first_picks(state: State) -> Picked:
    """At first, only the dice that the team has kept so far are picked."""
    return state.dice.positions(state.kept) if state.due is Decision.KEEP else frozenset()


def after_tap(state: State, picked: Picked, tapped: int) -> Picked:
    """The first tap on a number that was just thrown picks all that the task has room for. Others move one die."""
    if state.due is not Decision.KEEP:
        return picked
    faces, kept = state.dice.faces, first_picks(state)
    if tapped in kept or tapped not in range(len(faces)):
        return toggled(picked, tapped, state.dice)
    alike = {at for at, face in enumerate(faces) if face == faces[tapped]}
    if (alike - kept) & picked:
        return picked ^ {tapped}
    room = _room_for(state.current_task, faces[tapped]) - len(alike & picked)
    return picked | {tapped, *sorted(alike - kept - {tapped})[: max(room - 1, 0)]}


def _room_for(task: Goal, face: Face) -> int:
    """Returns how many dice of that number the task can use: one for a run, and all for a sum."""
    clauses = [clause for option in task.options for clause in option]
    return max(
        len(clause.progress((face,) * DICE.size)[0]) if isinstance(clause, Pattern) else DICE.size for clause in clauses
    )


def picks_for(state: State, move: Move) -> Picked | None:
    return state.dice.positions(move.dice) if isinstance(move, Keep) else None


def is_hopeless(state: State, kept: Hand) -> bool:
    """Says whether keeping these gives up a task that could be made. Only the last keep of a round can do that."""
    task = state.current_task
    return state.attempts_left == 1 and not within_reach(task, kept) and within_reach(task, DICE.empty)
