"""In this mode a decision of a finished game is tried again. It judges the new move, and the game goes on."""

import htpy as h

from knobel.coach import words
from knobel.coach.explanation import AS_GOOD
from knobel.coach.review import judge
from knobel.core import odds_loading
from knobel.core.moves import Submission, move_in
from knobel.core.state import State
from knobel.screens.board.mode import Mode
from knobel.screens.board.play import Play
from knobel.screens.frame.address import HOME
from knobel.screens.frame.visit import Notice
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.language import _


class PracticeMode(Mode):
    asks_every_question = True

    def __init__(self, played: Table, table: Table) -> None:
        """`table` is the one on which the game is played again."""
        self._played, self._table, self._start = played, table, table.step

    @property
    def has_help(self) -> bool:
        """A hint or the tutor would give the answer away."""
        return not self._is_asking

    @property
    def _is_asking(self) -> bool:
        played, step = self._played, self._start
        return self._table.step == step < played.step and isinstance(played.maker(step), Person)

    def note_move(self, play: Play, before: State, who: Person, submission: Submission) -> None:
        game, move = play.table.game, move_in(submission)
        if not (move and play.table.step > self._start and before is play.table.states[self._start]):
            return
        if decision := odds_loading.if_loaded(lambda: judge(game, before, move, who.seat)):
            is_right = decision.loss <= AS_GOOD  # as for a puzzle
            verdict = _("Well done: no move is clearly better.") if is_right else _("Not the best, but close.")
            play.visit.notice = Notice(words.objection(game, before, decision) if decision.is_costly else verdict)

    def banner(self, play: Play) -> h.Node:
        if not self._is_asking:
            return None
        played, step = self._played, self._start
        move = played.game.words.move_name(played.states[step], played.moves[step])
        return h.p(".tip", id="played")[_("In the game: “{move}”. Can you do better?", move=move)]

    def way_on(self, play: Play) -> h.Node:
        return h.a(".button.main", id="rematch", href=HOME, data_history="back")[_("Back")]
