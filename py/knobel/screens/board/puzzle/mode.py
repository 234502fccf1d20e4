"""A puzzle takes one move, or one call, without help. Then it shows its answer."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import htpy as h

from knobel.coach.puzzle import Puzzle
from knobel.core.moves import Move, Submission, move_in
from knobel.core.puzzles import CALLS
from knobel.core.state import State
from knobel.screens.board.advice import Objection
from knobel.screens.board.layout import board_page
from knobel.screens.board.mode import Mode
from knobel.screens.board.play import Play
from knobel.screens.board.puzzle.answer import answer_panel, call_card_of, position_of, reason, verdict
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page
from knobel.table.seats import Person
from knobel.widgets.actions import Action, Submit
from knobel.widgets.call_card import question_card
from knobel.widgets.controls import Control, button, icon_link, main_button
from knobel.widgets.language import _
from knobel.widgets.scene import Cue, Scene


class NextPuzzle(Action):
    """Leaves the answer for the next puzzle."""


class PuzzleMode(Mode):
    css = "puzzle-board"
    asks_every_question = True
    has_help = False

    def __init__(self, puzzle: Puzzle, title: str, on_answer: Callable[[bool], None], name: str = "") -> None:
        """`on_answer` is told whether the answer was right. A puzzle with a `name` keeps its answer in the address."""
        self.puzzle, self._title, self._on_answer, self.name = puzzle, title, on_answer, name
        self.answer: Move | None = None
        self.sequel = ""  # what becomes of the puzzle, said under its answer
        self._call_card = call_card_of(puzzle)
        self._told = News()

    def takes(self, play: Play, action: Action) -> bool:
        """A call is no move, so it never reaches the table."""
        if not (self._call_card and isinstance(action, Submit)):
            return False
        if self.answer is None and (call := self.puzzle.answer_written(action.submission)):
            self._take(call)
        return True

    def _take(self, answer: Move | None) -> None:
        self.answer = answer
        self._on_answer(answer in self.puzzle.solution.best)

    def allowed(self, play: Play, who: Person, submission: Submission) -> Submission | None:
        move = move_in(submission)
        return move if self.answer is None and move in self.puzzle.solution.figures else None

    def objection_to(self, play: Play, who: Person, submission: Submission) -> Objection | None:
        return None

    def holds_the_bots(self, play: Play) -> bool:
        return True

    def note_move(self, play: Play, before: State, who: Person, submission: Submission) -> None:
        self._take(move_in(submission))

    def scene(self, scene: Scene[Any]) -> Scene[Any]:
        return replace(scene, is_a_puzzle=True, throws_at_once=False, wishes_offered=frozenset())

    def banner(self, play: Play) -> h.Node:
        puzzle = self.puzzle
        picture = bool(puzzle.kind) and puzzle.game.puzzles.picture(puzzle.kind, puzzle.state)
        return h.p(".tip", id="aim")[puzzle.question(), picture and h.span(".drawn")[picture]]

    def prompt(self, play: Play) -> str:
        return self._title

    def corner(self, play: Play) -> h.Node:
        return icon_link(_("Rules"), play.sheet("rules"), "rules", "book")

    def page(self, play: Play) -> Page:
        if self.answer:
            return self._answer_page(play, self.answer)
        if self._call_card is None:
            return board_page(play, self._title)
        calls = (Control(self.puzzle.name_of(call), Submit(self.puzzle.seat, str(call)), call) for call in CALLS)
        buttons = h.div(".calls-on-offer", role="group", aria_labelledby="aim")[
            (button(control, f"call-{call.percent}") for call, control in zip(CALLS, calls, strict=True))
        ]
        return replace(titled_page(self._title, question_card(self._call_card, "aim"), buttons), meaning="call")

    def _answer_page(self, play: Play, answer: Move) -> Page:
        before = Scene(self.puzzle.state, play.players, self.puzzle.seat, play.sheet, [], is_a_puzzle=True)
        content = [
            answer_panel(self.puzzle, answer, play.players[self.puzzle.seat], self.sequel),
            question_card(self._call_card) if self._call_card else position_of(self.puzzle, before),
        ]
        return replace(titled_page(self._title, content, main_button(_("Go on"), NextPuzzle())), meaning="answer")

    def take_news(self, play: Play) -> News:
        news = News((self._title, self.puzzle.question()))
        if self.answer:
            cue = Cue.SCORE if self.answer in self.puzzle.solution.best else Cue.MISS
            news = News((verdict(self.puzzle, self.answer), reason(self.puzzle, self.answer)), cue)
        is_new, self._told = news != self._told, news
        return news if is_new else News()
