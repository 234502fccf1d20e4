"""Questions that need not stop the game, such as most of those whether to harvest.

The board shows the position as it will be once everyone has passed. The passes are made only when someone goes on.
"""

from dataclasses import replace

from knobel.core.moves import Move, Submission, Undo
from knobel.core.state import State
from knobel.table.seats import Person
from knobel.table.table import Table


def past_open_questions(table: Table) -> Table:
    """Returns a copy in which the people here have passed, if one of them is then to go on, or else the table."""
    if _pass_of(table) is None:
        return table
    ahead = Table(replace(table.record, wishes=()), table.history.up_to(table.step))
    while (answer := _pass_of(ahead) or ahead.standing_answer(ahead.step)) is not None:
        ahead.history.add(answer)
    return ahead if not ahead.state.over and not ahead.gap and next_to_act(ahead) else table


def next_to_act(ahead: Table) -> Person | None:
    """Returns who goes on after the passes. Even a forced move waits for their tap, so that the others can answer."""
    who = ahead.setup.decider(ahead.state)
    return who if isinstance(who, Person) and ahead.state.actors else None


def pass_before(table: Table, who: Person, submission: Submission) -> tuple[Person, Submission] | None:
    """Returns the next pass that the table needs before it will take this submission, and whose it is."""
    answer, asked = _pass_of(table), table.asked
    if answer is None or asked is None or isinstance(submission, Undo):
        return None
    is_taken = table.offers(who, submission, table.revision) and (who == asked or not _is_choosing(table, who))
    return None if is_taken else (asked, answer)


def state_at_its_turn(table: Table, who: Person, move: Move) -> State:
    """Returns the position in which that move will be made, if all who are asked before it pass."""
    ahead = Table(table.record, table.history.up_to(table.step))
    while (asked := ahead.asked) and (answer := _pass_of(ahead)) is not None:
        is_legal = move in ahead.state.choices() or move in ahead.state.out_of_turn()
        if is_legal and not pass_before(ahead, who, move):
            break
        ahead.submit(asked, answer, ahead.revision)
    return ahead.state


def _is_choosing(table: Table, who: Person) -> bool:
    """Their wish must not wait for the others, since the choice that they are about to make depends on it."""
    ahead = past_open_questions(table)
    return who == next_to_act(ahead) and bool(ahead.state.choices())


def _pass_of(table: Table) -> Move | None:
    return table.state.passing_answer() if table.asked else None
