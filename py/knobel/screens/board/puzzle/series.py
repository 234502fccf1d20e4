"""Puts one puzzle after another on the board."""

from abc import abstractmethod

from knobel.core import odds_loading
from knobel.screens.board.play import without_sheet
from knobel.screens.board.puzzle.mode import NextPuzzle, PuzzleMode
from knobel.screens.board.screen import Board
from knobel.screens.board.source import InMemory
from knobel.screens.board.viewer import Viewer
from knobel.screens.frame.address import Address
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import News, Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.table.table import Table
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import progress
from knobel.widgets.language import _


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

    def shows(self, address: Address) -> bool:
        return without_sheet(address) == without_sheet(self.address)

    def move_to(self, address: Address) -> None:
        super().move_to(address)
        if self._board:
            self._board.move_to(address)

    def act(self, action: Action) -> None:
        match action:
            case NextPuzzle() if self._puzzle and self._puzzle.answer:
                self._board = self._puzzle = None
                self._set_the_board()
            case Proceed():
                self._set_the_board()
            case _ if self._board:
                self._board.act(action)
            case _:
                super().act(action)

    @property
    def _has_work(self) -> bool:
        return self._board is None and not self._is_finished

    def _set_the_board(self) -> None:
        odds_loading.require()
        if self._has_work and (mode := self._work_on_the_next()):
            source = InMemory(self.visit, Table(mode.puzzle.record))
            self._board, self._puzzle = Board(self.visit, self.address, source, mode, Viewer()), mode

    def pending(self) -> int | None:
        return 0 if self._has_work else None

    def take_news(self) -> News:
        return self._board.take_news() if self._board else News()

    def page(self) -> Page:
        if self._board:
            return self._board.page()
        return self._last_page() if self._is_finished else titled_page(_("Puzzles"), progress(_("Setting the table…")))
