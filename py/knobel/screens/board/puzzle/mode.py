"""The mode of one puzzle: it takes one move, without help, and then shows the answer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import htpy as h

from knobel.coach.puzzle import Puzzle
from knobel.core.moves import Move, Submission, move_in
from knobel.core.state import State
from knobel.screens.board.advice import Objection
from knobel.screens.board.layout import board_page
from knobel.screens.board.mode import Mode
from knobel.screens.board.play import Play
from knobel.screens.board.puzzle.answer_page import answer_body, verdict, why
from knobel.screens.frame.screen import News, Page
from knobel.table.seats import Person
from knobel.widgets.controls import icon_link
from knobel.widgets.language import _
from knobel.widgets.scene import Cue, Scene


class PuzzleMode(Mode):
    css = "puzzle-board"
    asks_every_question = True
    has_help = False

    def __init__(self, puzzle: Puzzle, title: str, on_answer: Callable[[bool], None]) -> None:
        """`on_answer` is told whether the answer was right."""
        self.puzzle, self._title, self._on_answer = puzzle, title, on_answer
        self.answer: Move | None = None
        self._told = News()

    def allowed(self, play: Play, who: Person, submission: Submission) -> Submission | None:
        move = move_in(submission)
        return move if self.answer is None and move in self.puzzle.solution.figures else None

    def objection_to(self, play: Play, who: Person, submission: Submission) -> Objection | None:
        return None

    def holds_the_bots(self, play: Play) -> bool:
        return True

    def note_move(self, play: Play, before: State, who: Person, submission: Submission) -> None:
        self.answer = move_in(submission)
        self._on_answer(self.answer in self.puzzle.solution.best)

    def scene(self, scene: Scene[Any]) -> Scene[Any]:
        return replace(scene, throws_at_once=False, wishes_offered=frozenset())

    def banner(self, play: Play) -> h.Node:
        return h.p(".tip", id="aim")[self.puzzle.question()]

    def prompt(self, play: Play) -> str:
        return _("{title} · marks are no hint", title=self._title)

    def corner(self, play: Play) -> h.Node:
        return icon_link(_("Rules"), play.sheet("rules"), "rules", "book")

    def page(self, play: Play) -> Page:
        if self.answer is None:
            return board_page(play, self._title)
        before = Scene(self.puzzle.state, play.players, self.puzzle.seat, play.sheet, [])
        return Page(self._title, answer_body(self._title, self.puzzle, self.answer, before), meaning="answer")

    def take_news(self, play: Play) -> News:
        news = News((self._title, self.puzzle.question()))
        if self.answer:
            cue = Cue.SCORE if self.answer in self.puzzle.solution.best else Cue.MISS
            news = News((verdict(self.puzzle, self.answer), why(self.puzzle, self.answer)), cue)
        is_new, self._told = news != self._told, news
        return news if is_new else News()
