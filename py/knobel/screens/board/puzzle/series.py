"""Puts one puzzle after another on the board. The address names an answer for as long as that is shown."""

from abc import abstractmethod
from dataclasses import replace

from knobel.core import odds_loading
from knobel.screens.board.play import without_sheet
from knobel.screens.board.puzzle.mode import NextPuzzle, PuzzleMode
from knobel.screens.board.screen import Board
from knobel.screens.board.source import InMemory
from knobel.screens.board.viewer import Viewer
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.table.table import Table
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import progress
from knobel.widgets.language import _


def _without_the_answer(address: Address) -> Address:
    facts = without_sheet(address).facts
    return Address(address.screen, {name: fact for name, fact in facts.items() if name not in ("puzzle", "answer")})


class Series(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._board: Board | None = None
        self._puzzle: PuzzleMode | None = None

    @property
    @abstractmethod
    def _is_finished(self) -> bool: ...

    @abstractmethod
    def _work_on_the_next(self) -> PuzzleMode | None:
        """Does one slice of the search for the next puzzle, and returns the puzzle once it is ready."""

    @abstractmethod
    def _last_page(self) -> Page: ...

    def _answered(self, name: str) -> PuzzleMode | None:
        """Returns the puzzle of that name once more, if it has been answered."""
        return None

    def _sequel(self, mode: PuzzleMode) -> str:
        """Says what becomes of a puzzle that has been answered."""
        return ""

    def shows(self, address: Address) -> bool:
        return _without_the_answer(address) == _without_the_answer(self.address)

    def move_to(self, address: Address) -> None:
        super().move_to(address)
        if self._board:
            self._board.move_to(address)

    def act(self, action: Action) -> None:
        match action:
            case NextPuzzle() if self._puzzle and self._puzzle.answer:
                self._board = self._puzzle = None
                self._forget_the_answer()
                self._set_the_board()
            case Proceed():
                self._set_the_board()
            case _ if self._board:
                self._board.act(action)
                self._keep_the_answer(self._board)
            case _:
                super().act(action)

    def _keep_the_answer(self, board: Board) -> None:
        if (mode := self._puzzle) and mode.name and mode.answer and not self.address["answer"]:
            self._note_in_the_address(puzzle=mode.name, answer=str(mode.answer))
            mode.sequel = self._sequel(mode)
            self._board = Board(self.visit, self.address, board.source, mode, Viewer())  # its links have the address

    def _note_in_the_address(self, **facts: str) -> None:
        """Changes those facts of the address, and closes any sheet. An empty fact is left out."""
        changed = {**without_sheet(self.address).facts, **facts}
        self.address = Address(self.address.screen, {name: fact for name, fact in changed.items() if fact})
        self.visit.go(link(self.address.screen, **self.address.facts), "replace")

    def _forget_the_answer(self) -> None:
        if self.address["answer"]:
            self._note_in_the_address(puzzle="", answer="")

    @property
    def _has_work(self) -> bool:
        return self._board is None and (bool(self.address["answer"]) or not self._is_finished)

    def _set_the_board(self) -> None:
        odds_loading.require()
        if self._has_work and (mode := self._answer_again() if self.address["answer"] else self._work_on_the_next()):
            source = InMemory(self.visit, Table(mode.puzzle.record))
            self._board, self._puzzle = Board(self.visit, self.address, source, mode, Viewer()), mode
            self._board.play.draft.picked = frozenset()  # not even the dice that the team has kept so far

    def _answer_again(self) -> PuzzleMode | None:
        """Brings back the answer that the address names, after a reload or a visit to the lab."""
        mode = self._answered(self.address["puzzle"])
        if mode and (answer := mode.puzzle.answer_written(self.address["answer"])):
            mode.answer, mode.sequel = answer, self._sequel(mode)
            return mode
        self._forget_the_answer()
        return None

    def pending(self) -> int | None:
        return 0 if self._has_work else None

    def take_news(self) -> News:
        return self._board.take_news() if self._board else News()

    def page(self) -> Page:
        if self._board and self._puzzle:
            page, step = self._board.page(), len(self._puzzle.puzzle.record.moves) + bool(self._puzzle.answer)
            return replace(page, game=page.game and replace(page.game, step=step))  # a call is a step too
        return titled_page(_("Puzzles"), progress(_("Setting the table…"))) if self._has_work else self._last_page()
