"""Shows how the puzzles of each day went: in the archive, and in the rows that lead to today and yesterday."""

from collections.abc import Sequence
from datetime import date, timedelta

import htpy as h

from knobel.core.spelling import whole_number
from knobel.screens.frame import layout
from knobel.screens.frame.address import link
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.storage.puzzle_days import PUZZLES_A_DAY, DayResult
from knobel.widgets.controls import icon, row_link, summary
from knobel.widgets.language import _, day_in_words, ngettext

_DAYS_A_PAGE = 28
_LAST_PAGE = 1000


class Archive(Screen):
    def page(self) -> Page:
        page = min(whole_number(self.address["page"]) or 0, _LAST_PAGE)
        days = (self.visit.request.today - timedelta(page * _DAYS_A_PAGE + ago) for ago in range(_DAYS_A_PAGE))
        content = [
            h.p(".small")[_("A streak is days in a row. You can save yours by finishing a missed day on the next.")],
            h.div(".rows")[
                page > 0 and row_link(_("Show later"), link("archive", page=page - 1), "back", "replace"),
                map(self._row, days),
                page < _LAST_PAGE and row_link(_("Show earlier"), link("archive", page=page + 1), "forward", "replace"),
            ],
        ]
        return layout.titled_page(_("Earlier days"), content, back=link("daily"))

    def _row(self, day: date) -> h.Node:
        result = self.visit.days.result(day)
        facts = [progress_in_words(result)] + [_("outside the streak")] * result.is_late
        return h.a(".row", id=f"day-{day}", href=link("daily", date=day))[
            icon("check" if result.is_finished else "play"),
            summary(day_in_words(day, self.visit.request.today), " · ".join(facts)),
        ]


def how_many_right(marks: Sequence[bool]) -> str:
    return _("{right} of {count} right", right=sum(marks), count=len(marks))


def progress_in_words(result: DayResult) -> str:
    if result.is_finished:
        return how_many_right(result.marks)
    if result.marks:
        return _("{done} of {count} answered", done=len(result.marks), count=PUZZLES_A_DAY)
    return _("Five puzzles")


def streak_in_words(streak: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", streak)


def today_row(visit: Visit) -> h.Node:
    result, streak = visit.days.result(visit.request.today), visit.days.streak(visit.request.today)
    progress = _("Played early: answer one today") if result.is_late else progress_in_words(result)
    facts = [progress] + [streak_in_words(streak)] * bool(streak)
    return _row("daily", link("daily"), not result.extends_a_streak, _("Today's five"), " · ".join(facts))


def yesterday_row(visit: Visit) -> h.Node:
    """Draws a row for yesterday's puzzles, but only if they are begun or a streak hangs on them."""
    day = visit.request.today - timedelta(1)
    result, is_needed = visit.days.result(day), visit.days.result(day - timedelta(1)).extends_a_streak
    if result.is_finished or not (result.marks or is_needed):
        return None
    facts = _("Finish them today to keep your streak.") if is_needed else progress_in_words(result)
    return _row("yesterday", link("daily", date=day), True, _("Yesterday's five"), facts)


def _row(name: str, address: str, is_open: bool, title: str, facts: str) -> h.Node:
    return h.a(class_=["row", "daily-tile", {"is-open": is_open}], id=f"to-{name}", href=address)[
        icon("play" if is_open else "check"), summary(title, facts)
    ]
