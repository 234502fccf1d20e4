"""Says how a day's puzzles went, and draws the rows that lead to them."""

from datetime import timedelta

import htpy as h

from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.storage.puzzle_days import PUZZLES_A_DAY, DayResult
from knobel.widgets.controls import icon
from knobel.widgets.language import _, ngettext


def right_of_five(result: DayResult) -> str:
    return _("{right} of {count} right", right=sum(result.marks), count=PUZZLES_A_DAY)


def progress_in_words(result: DayResult) -> str:
    if result.is_finished:
        return right_of_five(result)
    if result.marks:
        return _("{done} of {count} answered", done=len(result.marks), count=PUZZLES_A_DAY)
    return _("Five puzzles")


def streak_in_words(streak: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", streak)


def today_row(visit: Visit) -> h.Node:
    result, streak = visit.days.result(visit.request.today), visit.days.streak(visit.request.today)
    facts = [progress_in_words(result)] + [streak_in_words(streak)] * bool(streak)
    return _row("daily", link("daily"), not result.is_finished, _("Today's five"), " · ".join(facts))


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
        icon("play" if is_open else "check"), h.span(".summary")[h.b[title], h.small[facts]]
    ]
