"""How a day's puzzles went, in words and for a chat."""

from datetime import date

from knobel.storage.puzzle_days import PUZZLES_A_DAY, DayResult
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


def share_text(day: date, result: DayResult, streak: int) -> str:
    """It names no position and no move."""
    squares = "".join("🟩" if mark else "⬜" for mark in result.marks)
    lines = [f"Knobel · {day}", f"{squares} {sum(result.marks)}/{PUZZLES_A_DAY}"]
    return "\n".join(lines + [f"🔥 {streak_in_words(streak)}"] * (streak > 1))
