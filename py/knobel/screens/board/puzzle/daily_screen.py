"""Shows a day's five puzzles, and then its result."""

from datetime import date
from functools import partial

import htpy as h

from knobel.coach.daily import KINDS, puzzle_of
from knobel.coach.puzzle import Puzzle
from knobel.core.spelling import whole_number
from knobel.screens.board.puzzle.mode import NextPuzzle, PuzzleMode
from knobel.screens.board.puzzle.series import Series
from knobel.screens.board.result_sharing import share_button
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.screens.puzzle_days import how_many_right, streak_in_words, today_row, yesterday_row
from knobel.storage.puzzle_days import PUZZLES_A_DAY, DayResult, read_day
from knobel.widgets.actions import Action
from knobel.widgets.controls import icon, row_link
from knobel.widgets.language import _, date_in_words


class DailyPuzzles(Series):
    """With `again=N` in the address, it asks a puzzle that has been answered once more, for nothing."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        day = address["date"] or address["puzzle"].partition(" ")[0]
        self._day = read_day(day) if day else visit.request.today

    @property
    def _marks(self) -> tuple[bool, ...]:
        return self.visit.days.result(self._day).marks

    @property
    def _again(self) -> int | None:
        """Returns the number, from 0, of the puzzle that is asked once more."""
        again = whole_number(self.address["again"]) or 0
        return again - 1 if 0 < again <= len(self._marks) else None

    def catch_up(self) -> None:
        """After midnight `#daily` means another day, so a result moves to an address with its date."""
        has_lost_its_address = not self.address["date"] and self._day != self.visit.request.today
        if has_lost_its_address and self._board is None and not self._has_work:
            self.visit.go(link("daily", date=self._day), "replace")

    @property
    def _is_finished(self) -> bool:
        return self._again is None and len(self._marks) == PUZZLES_A_DAY

    def _work_on_the_next(self) -> PuzzleMode:
        return self._mode(len(self._marks) if self._again is None else self._again)

    def _answered(self, name: str) -> PuzzleMode | None:
        return next((self._mode(number) for number in range(len(self._marks)) if self._name(number) == name), None)

    def _name(self, number: int) -> str:
        return f"{self._day} {number + 1}"

    def _mode(self, number: int) -> PuzzleMode:
        puzzle = puzzle_of(self._day, KINDS[number])
        title = _("Puzzle {number} of {count}", number=number + 1, count=PUZZLES_A_DAY)
        return PuzzleMode(
            puzzle, title, partial(self._note, number, puzzle, self.visit.request.today), self._name(number)
        )

    def _sequel(self, mode: PuzzleMode) -> str:
        is_waiting = any(mistake.id == mode.name for mistake in self.visit.mistakes.waiting())
        return _("You can try this one again under “Your mistakes”.") if is_waiting else ""

    def act(self, action: Action) -> None:
        if action == NextPuzzle() and self._again is not None:
            self.visit.go(link("daily", date=self._day), "back")
        else:
            super().act(action)

    def _note(self, number: int, puzzle: Puzzle, asked_on: date, is_right: bool) -> None:
        self.visit.days.note(self._day, number, is_right, asked_on)
        if not is_right:
            self.visit.mistakes.add_missed(self._name(number), puzzle)

    def _last_page(self) -> Page:
        day, today, days = self._day, self.visit.request.today, self.visit.days
        result, streak, longest = days.result(day), days.streak(today), days.longest_streak(today)
        late = _("Played on another day, so it is no part of a streak.")
        if day == today:
            late = _("You played these early. Tap one and answer it again, and today counts for your streak.")
        elif day > today:
            late = _("Played early, so it is no part of a streak until you answer one of them again on the day.")
        content = [
            h.section(".panel.paper.day-result")[
                h.p(".small")[date_in_words(str(day))],
                h.h2(id="day-score")[how_many_right(result.marks)],
                h.div(".marks")[(self._mark(number, mark) for number, mark in enumerate(result.marks, start=1))],
                streak > 0 and h.p(id="streak")[streak_in_words(streak)],
                longest > max(streak, 1) and h.p(".small", id="longest")[_("Your longest: {n} days", n=longest)],
                result.is_late and h.p(".small", id="late")[late],
                day == today and h.p(".small")[_("There are five new ones tomorrow.")],
            ],
            h.div(".rows")[
                day != today and today_row(self.visit),
                yesterday_row(self.visit),
                row_link(_("Earlier days"), link("archive"), "list"),
                row_link(_("Your mistakes"), link("mistakes"), "undo"),
            ],
        ]
        share = share_button(self.visit, _share_text(day, result, streak), link("daily", date=day), "button main")
        return titled_page(_("Today's five") if day == today else _("Puzzles"), content, share)

    def _mark(self, number: int, is_right: bool) -> h.Node:
        label = _("Puzzle {number}: right", number=number) if is_right else _("Puzzle {number}: missed", number=number)
        address = link("daily", date=self._day, again=number)
        return h.a(id=f"again-{number}", class_={"is-right": is_right}, href=address, aria_label=label)[
            icon("check" if is_right else "close")
        ]


def _share_text(day: date, result: DayResult, streak: int) -> str:
    """Writes the result for a message, without giving away any position or move."""
    squares = "".join("🟩" if mark else "⬜" for mark in result.marks)
    lines = [f"Knobel · {day}", f"{squares} {sum(result.marks)}/{PUZZLES_A_DAY}"]
    return "\n".join(lines + [f"🔥 {streak_in_words(streak)}"] * (streak > 1 and not result.is_late))
