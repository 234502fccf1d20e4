"""Corrects a throw or a card that was entered earlier, and keeps the later moves for as long as they still hold."""

from dataclasses import dataclass, replace

from knobel.core.errors import N_, IllegalMove, KnobelError
from knobel.core.guess import latest
from knobel.core.moves import CHANCE, Deal, Move, SetAside, Throw
from knobel.core.state import State
from knobel.table.aid import aid_notes
from knobel.table.chance import Chance
from knobel.table.record import Record, ReviewNotes
from knobel.table.table import Table


@dataclass(frozen=True)
class Correction:
    """A game as it would be after a correction. The table that it was made from is unchanged."""

    table: Table
    dropped: int  # how many of the later moves it takes back


def can_correct(table: Table, step: int) -> bool:
    """Only a throw or card that the players entered can be corrected, and not once other phones have seen it."""
    if table.setup.is_shared or step >= table.step:
        return False
    state, move = table.states[step], table.moves[step]
    return isinstance(move, CHANCE) and table.setup.is_entered(state) and move != table.setup.unneeded_card(state)


def corrected(table: Table, step: int, entry: Move) -> Correction:
    """Puts `entry` in the place of the move after that many moves. Raises if the rules or fairness forbid it."""
    replay = _Replay(table, step, entry)
    for later in range(step + 1, table.step):
        if not replay.carry_over(later):
            break
    return replay.correction()


def resumed(table: Table, step: int, entry: Move) -> Correction:
    """Works as `corrected` does, but takes back all the later moves."""
    return _Replay(table, step, entry).correction()


def taken_back(table: Table, uncorrected: Record) -> Table:
    """Returns the game as it was before a correction. Names and hints stay as they are now."""
    setup = replace(uncorrected.setup, seats=table.setup.seats)
    guesses = latest((*uncorrected.guesses, *aid_notes(table.guesses)))
    return Table(replace(uncorrected, setup=setup, aided=table.aided, guesses=guesses))


class _Replay:
    """Builds the corrected history, one of the old moves at a time."""

    def __init__(self, table: Table, step: int, entry: Move) -> None:
        self._table, self._mistake, self._entry = table, table.moves[step], entry
        self._history = table.history.up_to(step)
        self._history.add(entry)
        # For each old move that has been dealt with, how many moves come before it now.
        self._places = list(range(step + 1))

    @property
    def _state(self) -> State:
        return self._history.states[-1]

    def carry_over(self, step: int) -> bool:
        """Adds that old move, and says whether the game can go on. Formalities are added or left out as needed."""
        table, history = self._table, self._history
        start = len(history.moves)
        is_a_formality = table.moves[step] == _formality(table, table.states[step])
        while (move := self._as_it_holds(step)) is None and not is_a_formality:
            if (formality := _formality(table, self._state)) is None:
                history.rewind(start)
                return False
            history.add(formality)
        self._places.append(len(history.moves))
        if move is not None:
            history.add(move)
        return True

    def _as_it_holds(self, step: int) -> Move | None:
        """Returns that old move, if the same players can make it now. A choice of dice follows the corrected die."""
        table, state = self._table, self._state
        before, move = table.states[step], table.moves[step]
        if isinstance(move, CHANCE):
            return move if self._chance_holds(step) else None
        for same in (move, self._with_the_corrected_dice(move)):
            if same in (*state.choices(), *state.out_of_turn()) and state.mover(same) == before.mover(move):
                return same
        return None

    def _chance_holds(self, step: int) -> bool:
        table, state = self._table, self._state
        before, move = table.states[step], table.moves[step]
        if (state.due, state.actors) != (before.due, before.actors):
            return False
        if isinstance(move, Deal) and table.is_seeded(step) and (seed := table.setup.seed):
            # A larger harvest takes more cards off Knobel's pile, and then another card is on top.
            now, then = (Chance(table.setup, seed, each) for each in (self._history, table.history.up_to(step)))
            return now.next_move() == then.next_move()
        if move == table.setup.unneeded_card(before):
            return move == table.setup.unneeded_card(state)
        try:
            state.after(move)
        except IllegalMove:
            return False
        return True

    def _with_the_corrected_dice(self, choice: Move) -> Move:
        """Whoever set the mistyped die aside has really set the right one aside."""
        mistake, entry = self._mistake, self._entry
        if not (isinstance(mistake, Throw) and isinstance(entry, Throw) and isinstance(choice, SetAside)):
            return choice
        wrong, right = mistake.dice - entry.dice, entry.dice - mistake.dice
        return replace(choice, dice=choice.dice - wrong + right) if choice.dice.holds(wrong) else choice

    def correction(self) -> Correction:
        table, history, record = self._table, self._history, self._table.record
        if history.throws < table.throws and not table.setup.real_dice:
            raise KnobelError(N_("This would take back a throw that Knobel has made, and those always stand."))
        record = replace(
            record.filed(review=ReviewNotes()),
            setup=replace(record.setup, seeded_from=self._now(record.setup.seeded_from)),
            undo_floor=self._now(record.undo_floor),
            standing_answers=tuple(self._now(given) for given in record.standing_answers if self._is_kept(given)),
        )
        corrected_table = Table(record, history)
        corrected_table.settle()
        return Correction(corrected_table, table.step - len(self._places))

    def _now(self, step: int) -> int:
        return self._places[step] if step < len(self._places) else len(self._history.moves)

    def _is_kept(self, step: int) -> bool:
        return self._now(step) < self._now(step + 1)


def _formality(table: Table, state: State) -> Move | None:
    """Returns a move that only lets the game go on: the one choice there is, not harvesting, or an unneeded card."""
    if state.to_move is None:
        return table.setup.unneeded_card(state)
    others = [move for move in state.choices() if move not in state.wishes(state.to_move)]
    return others[0] if len(others) == 1 else None
