"""A decision of a finished game, tried again. It says how the new move compares, and then the game goes on."""

import htpy as h

from knobel.coach import words
from knobel.coach.review import judge
from knobel.core.moves import Submission, move_in
from knobel.screens.board.keeping import InMemory
from knobel.screens.board.play import Play
from knobel.screens.board.screen import Board
from knobel.screens.frame.address import Address
from knobel.screens.frame.visit import Notice, Visit
from knobel.table.practice import practice_from
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.language import _


class _PracticePlay(Play):
    def __init__(self, visit: Visit, address: Address, table: Table, played: Table) -> None:
        super().__init__(visit, address, "", table)
        self._played, self._start = played, table.step

    def banner(self) -> h.Node:
        played, step = self._played, self._start
        if self.table.step != step or step == played.step or not isinstance(played.maker(step), Person):
            return None
        move = played.game.words.move_name(played.states[step], played.moves[step])
        return h.p(".tip", id="played")[_("In the game: “{move}”. Can you do better?", move=move)]


class PracticeBoard(Board):
    def __init__(self, visit: Visit, address: Address, played: Table, step: int) -> None:
        table = Table(practice_from(played, step))
        self._played, self._start = played, table.step
        super().__init__(visit, address, InMemory(table))

    def _new_play(self) -> Play:
        return _PracticePlay(self.visit, self.address, self._keeping.table, self._played)

    def _submit(self, who: Person, submission: Submission) -> None:
        table, state, move = self.table, self.table.state, move_in(submission)
        is_the_second_try = table.step == self._start
        super()._submit(who, submission)
        if not (is_the_second_try and table.step > self._start and move and self.visit.odds_ready):
            return
        if decision := judge(table.game, state, move, who.seat):
            is_right = decision.is_as_good_as_the_best
            verdict = _("Well done: no move is better.") if is_right else _("Not the best, but close.")
            self.visit.notice = Notice(words.cost(table.game, state, decision) if decision.is_costly else verdict)
