"""What a player may take back. On several phones that is nothing, as the others have seen it."""

from dataclasses import dataclass

from knobel.core.moves import Throw
from knobel.table.seats import Controller, Person
from knobel.table.table import NotOffered, Stale, Table


@dataclass(frozen=True)
class UndoPoint:
    step: int
    who: Controller
    is_entry: bool  # a real throw or card that was entered, rather than a choice


def undo_point(table: Table) -> UndoPoint | None:
    """Finds a person's last choice or entry. Undo never crosses Knobel's throw, and a card only to undo an entry."""
    setup, past_a_card = table.setup, False
    if setup.is_shared:
        return None
    for step in reversed(range(table.undo_floor, table.step)):
        state, move, who = table.states[step], table.moves[step], table.maker(step)
        if move == setup.unneeded_card(state):
            continue
        if who is None and setup.is_entered(state):
            return UndoPoint(step, setup.decider(state), is_entry=True)
        if isinstance(move, Throw):
            return None
        past_a_card |= who is None
        is_free = state.foregone_choice() is None and table.standing_answer(step) != move
        if isinstance(who, Person) and is_free and not past_a_card:
            return UndoPoint(step, who, is_entry=False)
    return None


def undo(table: Table, who: Controller, revision: str) -> None:
    """A wish that is still waiting goes first. Raises, with nothing changed, if they have nothing to take back."""
    if revision != table.revision:
        raise Stale
    if (own := table.wishes_of(who)) and not table.setup.is_shared:
        table.wishes = [wish for wish in table.wishes if wish not in own]
    elif (point := undo_point(table)) and point.who == who:
        table.rewind(point.step)
    else:
        raise NotOffered
