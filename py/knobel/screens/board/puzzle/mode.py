"""A puzzle takes one move, without help. Then it shows whether that was right, why, and the moves in their order."""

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
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page
from knobel.screens.lab.address import lab_link
from knobel.table.seats import Person
from knobel.widgets.actions import Action
from knobel.widgets.controls import icon, icon_link, main_button, row_link
from knobel.widgets.language import _
from knobel.widgets.scene import Cue, Scene

_MOST_LISTED = 6


class NextPuzzle(Action):
    """Leaves the answer for the next puzzle."""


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
        return Page(self._title, _answer_body(self._title, self.puzzle, self.answer, before), meaning="answer")

    def take_news(self, play: Play) -> News:
        news = News((self._title, self.puzzle.question()))
        if self.answer:
            cue = Cue.SCORE if self.answer in self.puzzle.solution.best else Cue.MISS
            news = News((_verdict(self.puzzle, self.answer), _why(self.puzzle, self.answer)), cue)
        is_new, self._told = news != self._told, news
        return news if is_new else News()


def _verdict(puzzle: Puzzle, answer: Move) -> str:
    return _("Right!") if answer in puzzle.solution.best else _("There is a better move.")


def _why(puzzle: Puzzle, answer: Move) -> str:
    return puzzle.why(puzzle.trap if answer in puzzle.solution.best else answer)


def _answer_body(title: str, puzzle: Puzzle, answer: Move, scene: Scene[Any]) -> h.Node:
    game, best = puzzle.game, puzzle.solution.best
    position = game.lab.position(puzzle.state, puzzle.seat) if game.has("lab") else None
    listed = (
        move
        for rank, move in enumerate(puzzle.solution.figures)
        if rank < _MOST_LISTED or move in (*best, answer, puzzle.trap)
    )
    content = [
        h.section(".panel.paper.puzzle-answer")[
            h.h2(id="verdict")[icon("check" if answer in best else "close"), _verdict(puzzle, answer)],
            h.p(id="why")[_why(puzzle, answer)],
            h.p(".small")[puzzle.question()],
            h.ol(id="ranked")[(_row(puzzle, move, answer) for move in listed)],
            h.p(".small", id="basis")[_("These odds are exact.")],
        ],
        h.div(class_=f"table replayed game-{game.key}")[game.view.table(scene)],
        position is not None and h.div(".rows")[row_link(_("Open in the odds lab"), lab_link(game, position), "lab")],
    ]
    return titled_page(title, content, main_button(_("Go on"), NextPuzzle())).body


def _row(puzzle: Puzzle, move: Move, answer: Move) -> h.Node:
    is_best = move in puzzle.solution.best
    right = _("the right answer") if len(puzzle.solution.best) == 1 else _("a right answer")
    remarks = [right] * is_best + [_("your answer")] * (move == answer)
    return h.li(class_={"is-best": is_best, "is-yours": move == answer})[
        h.span[puzzle.game.words.move_name(puzzle.state, move), bool(remarks) and h.small[", ".join(remarks)]],
        h.b[puzzle.figure(move)],
    ]
