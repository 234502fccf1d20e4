"""Shows the player's own mistakes, as puzzles."""

from functools import partial

import htpy as h

from knobel.coach.puzzle_mistakes import puzzle_from
from knobel.screens.board.puzzle.mode import PuzzleMode
from knobel.screens.board.puzzle.series import Series
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.storage.saved_mistakes import Mistake
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, row_link
from knobel.widgets.language import _, date_in_words, ngettext

_AT_A_TIME = 5


class PractiseMore(Action):
    """Begins another five puzzles."""


class MistakePuzzles(Series):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._marks: list[bool] = []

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
        if puzzle := puzzle_from(due[0]):
            return PuzzleMode(puzzle, _("Your mistakes: {count} to go", count=len(due)), partial(self._note, due[0]))
        self.visit.mistakes.retire(due[0])
        return None

    def _note(self, mistake: Mistake, is_right: bool) -> None:
        self._marks.append(is_right)
        if is_right:
            self.visit.mistakes.retire(mistake)
        else:
            self.visit.mistakes.postpone(mistake, self.visit.request.today)

    def _outcome(self) -> str:
        if not self._marks:
            return _("Nothing to practise now")
        return _("{right} of {count} right", right=sum(self._marks), count=len(self._marks))

    def _last_page(self) -> Page:
        due = self.visit.mistakes.due(self.visit.request.today)
        later = sorted(mistake.due for mistake in self.visit.mistakes.waiting() if mistake not in due)
        content = [
            h.section(".panel.paper")[
                h.h2(id="practised")[self._outcome()],
                h.p[_("After a game, your costly decisions come here as puzzles, if their answer is sure.")],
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
