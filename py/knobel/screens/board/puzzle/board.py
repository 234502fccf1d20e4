"""The board of one puzzle: it takes one move, without help, and then shows the answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from knobel.coach.puzzle import Puzzle
from knobel.core.moves import Move, Submission, move_in
from knobel.screens.board.advice import Objection
from knobel.screens.board.keeping import InMemory
from knobel.screens.board.play import Play
from knobel.screens.board.puzzle.answer_page import answer_body, verdict, why
from knobel.screens.board.screen import Board
from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import News, Page
from knobel.screens.frame.visit import Visit
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.controls import icon_link
from knobel.widgets.language import _
from knobel.widgets.scene import Cue, Scene


@dataclass(frozen=True)
class Question:
    puzzle: Puzzle
    title: str
    on_answer: Callable[[bool], None]  # told whether it was right


class _PuzzlePlay(Play):
    def __init__(self, visit: Visit, address: Address, table: Table, question: Question) -> None:
        super().__init__(visit, address, "", table)
        self._question = question

    def scene(self, keys: h.Node = None) -> Scene[Any]:
        return replace(super().scene(keys), throws_at_once=False, wishes_offered=frozenset())

    def banner(self) -> h.Node:
        return h.p(".tip", id="aim")[self._question.puzzle.question()]

    def corner(self) -> h.Node:
        return icon_link(_("Rules"), self.sheet("rules"), "rules", "book")

    def prompt(self) -> str:
        return _("{title} · marks are no hint", title=self._question.title)


class PuzzleBoard(Board):
    def __init__(self, visit: Visit, address: Address, question: Question) -> None:
        self._question, self._puzzle = question, question.puzzle
        self.answer: Move | None = None
        self._told = News()
        super().__init__(visit, address, InMemory(Table(question.puzzle.record)))

    def _new_play(self) -> Play:
        return _PuzzlePlay(self.visit, self.address, self._keeping.table, self._question)

    @property
    def _is_held(self) -> bool:
        return True

    def _objection_to(self, submission: Submission, who: Person) -> Objection | None:
        return None

    def _submit(self, who: Person, submission: Submission) -> None:
        move = move_in(submission)
        is_an_answer = self.answer is None and move in self._puzzle.solution.figures
        if move and is_an_answer and self.table.offers(who, move, self.visit.revision):
            super()._submit(who, move)
            self.answer = move
            self._question.on_answer(move in self._puzzle.solution.best)

    def take_news(self) -> News:
        news = News((self._question.title, self._puzzle.question()))
        if self.answer:
            cue = Cue.SCORE if self.answer in self._puzzle.solution.best else Cue.MISS
            news = News((verdict(self._puzzle, self.answer), why(self._puzzle, self.answer)), cue)
        is_new, self._told = news != self._told, news
        return news if is_new else News()

    def _body(self) -> h.Node:
        if self.answer is None:
            return super()._body()
        before = Scene(self._puzzle.state, self.play.players, self._puzzle.seat, self.play.sheet, [])
        return answer_body(self._question.title, self._puzzle, self.answer, before)

    def page(self) -> Page:
        page = super().page()
        return replace(page, title=self._question.title, meaning=f"{page.meaning} {self.answer}")
