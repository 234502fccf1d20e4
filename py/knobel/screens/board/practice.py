"""In this mode a decision of a finished game is tried again. It judges the new move, and the game goes on."""

import htpy as h

from knobel.coach import words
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

    def __init__(self, played: Table, step: int) -> None:
        self._played, self._start = played, step

    def note_move(self, play: Play, before: State, who: Person, submission: Submission) -> None:
        game, move = play.table.game, move_in(submission)
        if not (move and play.table.step > self._start and before is play.table.states[self._start]):
            return
        if decision := odds_loading.if_loaded(lambda: judge(game, before, move, who.seat)):
            is_right = decision.is_as_good_as_the_best
            verdict = _("Well done: no move is better.") if is_right else _("Not the best, but close.")
            play.visit.notice = Notice(words.cost(game, before, decision) if decision.is_costly else verdict)

    def banner(self, play: Play) -> h.Node:
        played, step = self._played, self._start
        if play.table.step != step or step == played.step or not isinstance(played.maker(step), Person):
            return None
        move = played.game.words.move_name(played.states[step], played.moves[step])
        return h.p(".tip", id="played")[_("In the game: “{move}”. Can you do better?", move=move)]

    def way_on(self, play: Play) -> h.Node:
        return h.a(".button.main", id="rematch", href=HOME, data_history="back")[_("Back")]
