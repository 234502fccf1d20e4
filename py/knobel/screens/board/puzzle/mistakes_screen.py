"""Shows the player's own mistakes, as puzzles."""

from contextlib import suppress
from functools import partial

import htpy as h

from knobel.coach.puzzle_mistakes import ids_in, puzzle_from
from knobel.core.errors import KnobelError
from knobel.core.spelling import whole_number
from knobel.screens.board.puzzle.mode import PuzzleMode
from knobel.screens.board.puzzle.series import Series
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.screens.puzzle_days import how_many_right
from knobel.storage.saved_mistakes import Mistake
from knobel.table.table import Table
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, row_link
from knobel.widgets.language import _, date_in_words, ngettext

_AT_A_TIME = 5


class PractiseMore(Action):
    """Begins another five puzzles."""


class MistakePuzzles(Series):
    """With the `id` of a stored game in the address, its mistakes come first, or those of its `player`."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._marks: list[bool] = []
        self._first: set[str] = set()
        with suppress(KnobelError):  # the game may have been deleted
            self._first = ids_in(Table(visit.games.record(address["id"])), whole_number(address["player"]))

    @property
    def _is_finished(self) -> bool:
        return len(self._marks) >= _AT_A_TIME or not self.visit.mistakes.due(self.visit.request.today)

    def act(self, action: Action) -> None:
        if action == PractiseMore():
            self._marks = []
        else:
            super().act(action)

    def _work_on_the_next(self) -> PuzzleMode | None:
        due = self.visit.mistakes.due(self.visit.request.today)
        mistake = next((each for each in due if each.id in self._first), due[0])
        if (mode := self._mode(mistake, _("Your mistakes: {count} to go", count=len(due)))) is None:
            self.visit.mistakes.retire(mistake)
        return mode

    def _answered(self, name: str) -> PuzzleMode | None:
        mistake = self.visit.mistakes.named(name)
        is_open = mistake in self.visit.mistakes.due(self.visit.request.today)
        return self._mode(mistake, _("Your mistakes")) if mistake and not is_open else None

    def _mode(self, mistake: Mistake, title: str) -> PuzzleMode | None:
        puzzle = puzzle_from(mistake)
        return PuzzleMode(puzzle, title, partial(self._note, mistake), mistake.id) if puzzle else None

    def _sequel(self, mode: PuzzleMode) -> str:
        returns = next((each.due for each in self.visit.mistakes.waiting() if each.id == mode.name), "")
        return returns and _("This puzzle returns on {date}.", date=date_in_words(returns))

    def _note(self, mistake: Mistake, is_right: bool) -> None:
        self._marks.append(is_right)
        if is_right:
            self.visit.mistakes.retire(mistake)
        else:
            self.visit.mistakes.postpone(mistake, self.visit.request.today)

    def _last_page(self) -> Page:
        due = self.visit.mistakes.due(self.visit.request.today)
        later = sorted(mistake.due for mistake in self.visit.mistakes.waiting() if mistake not in due)
        content = [
            h.section(".panel.paper")[
                h.h2(id="practised")[how_many_right(self._marks) if self._marks else _("Nothing to practise now")],
                h.p[_("Your costly decisions come here after a game, and so do the daily puzzles that you miss.")],
                bool(later)
                and h.p(id="returning")[
                    ngettext(
                        "{n} that you missed returns on {date}.",
                        "{n} that you missed return, the first on {date}.",
                        len(later),
                        date=date_in_words(later[0]),
                    )
                ],
            ],
            h.div(".rows")[row_link(_("Today's five"), link("daily"), "star")],
        ]
        more = Control(_("Practise more: {count} to go", count=len(due)), PractiseMore())
        return titled_page(_("Your mistakes"), content, button(more, "more", "button main") if due else None)
