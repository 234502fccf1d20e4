"""Keeps how each day's puzzles went. A result is filed under the puzzles' date, never under a time."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from knobel.core.errors import N_, KnobelError
from knobel.storage.store import Store

PUZZLES_A_DAY = 5
_PREFIX = "daily:"
_RESULT = re.compile("([01]{1,5})( late)?")
_GRACE_DAYS = 1  # a journey over the date line skips a date


def read_day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text := text.strip()):
            return date.fromisoformat(text)
    raise KnobelError(N_("“{text}” is no date. Write it like 2027-01-31."), text=text)


@dataclass(frozen=True)
class DayResult:
    marks: tuple[bool, ...] = ()  # whether each first answer was right
    is_late: bool = False  # or too early

    @property
    def is_finished(self) -> bool:
        return len(self.marks) == PUZZLES_A_DAY

    @property
    def extends_a_streak(self) -> bool:
        return self.is_finished and not self.is_late

    def __str__(self) -> str:
        return "".join("01"[mark] for mark in self.marks) + " late" * self.is_late


def _read_result(text: object) -> DayResult:
    found = _RESULT.fullmatch(text) if isinstance(text, str) else None
    return DayResult(tuple(mark == "1" for mark in found[1]), bool(found[2])) if found else DayResult()


class PuzzleDays:
    def __init__(self, store: Store) -> None:
        self._store = store

    def texts(self) -> dict[str, str]:
        return self._store.under(_PREFIX)

    def result(self, day: date) -> DayResult:
        return _read_result(self._store.get(f"{_PREFIX}{day}"))

    def note(self, day: date, number: int, is_right: bool, today: date) -> None:
        """Only the first answer to a puzzle is kept. `number` is from 0."""
        before = self.result(day)
        if len(before.marks) == number:
            # Yesterday's puzzles can save a streak, or finish what was begun then. They cannot begin one.
            was_begun_in_time = bool(before.marks) and not before.is_late
            is_in_time = day == today or was_begun_in_time or (day < today and self._counts(day.toordinal() - 1))
            is_late = abs((today - day).days) > _GRACE_DAYS or not is_in_time
            self._store.save_soon(f"{_PREFIX}{day}", str(DayResult((*before.marks, is_right), is_late)))
        elif day == today and before.is_late:  # or a link from a friend whose day begins earlier would cost the streak
            self._store.save_soon(f"{_PREFIX}{day}", str(DayResult(before.marks)))

    def _counts(self, ordinal: int) -> bool:
        return ordinal > 0 and self.result(date.fromordinal(ordinal)).extends_a_streak

    def streak(self, today: date) -> int:
        """Counts the latest finished days in a row, up to today. They stand while the next can still be finished."""
        recent = range(today.toordinal(), today.toordinal() - _GRACE_DAYS - 2, -1)
        last, length = next(filter(self._counts, recent), 0), 0
        while self._counts(last - length):
            length += 1
        return length

    def longest_streak(self, today: date) -> int:
        lengths = {0: 0}  # by the number of a run's last day
        for text in sorted(self.texts()):
            with suppress(KnobelError):
                if (day := read_day(text)) <= today and self.result(day).extends_a_streak:
                    lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + 1
        return max(lengths.values())

    def merge(self, texts: Mapping[str, object]) -> None:
        """Of two results for a day, the one that got further stays, then the one in time, and then this device's."""
        for day, text in texts.items():
            with suppress(KnobelError):
                ours, theirs = self.result(read_day(day)), _read_result(text)
                if (len(theirs.marks), not theirs.is_late) > (len(ours.marks), not ours.is_late):
                    self._store.commit({f"{_PREFIX}{read_day(day)}": str(theirs)})
