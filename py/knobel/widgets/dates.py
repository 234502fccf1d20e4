"""Writes days in the player's language."""

from datetime import date

from knobel.widgets.language import _


def date_in_words(stamp: str) -> str:
    """Reads an ISO time stamp. The result is empty if a record has none, or something else in its place."""
    try:
        day = date.fromisoformat(stamp[:10])
    except ValueError:
        return ""
    month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
    return _("{day} {month} {year}", day=day.day, month=month, year=day.year)


def day_in_words(day: date, today: date) -> str:
    if near := {-1: _("Yesterday"), 0: _("Today")}.get((day - today).days):
        return near
    weekday = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday").split()[day.weekday()]
    return f"{weekday}, {date_in_words(str(day))}"
