"""A report is a result as a short text, in which it travels between phones: a serial number, the game's id, and JSON.

Of two reports of one game, that with the higher serial number counts. No clock has a part in that, and no language.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from knobel.core import files, limits
from knobel.core.errors import KnobelError
from knobel.core.guess import MOST_GUESSES
from knobel.core.options import is_number, is_score
from knobel.evening.result import Finisher, Highlights, LuckiestThrow, Result
from knobel.games import Game, game_named
from knobel.storage.shared_tables import SharedTables
from knobel.together.shared_table import SharedTable
from knobel.widgets.players import FACES

_HIGHEST_SERIAL = 9999
_ID = "[0-9A-Za-z_-]{1,40}"
_REPORT = re.compile(rf"([0-9]{{4}}) ({_ID}) (.{{1,3000}})")


@dataclass(frozen=True)
class ResultReport:
    text: str
    serial: int
    game_id: str
    result: Result | None  # None takes back a game that was deleted, or whose end was undone


def write_report(serial: int, game_id: str, result: Result | None) -> str:
    return f"{min(serial, _HIGHEST_SERIAL):04} {game_id} {files.write_json(result and _as_json(result))}"


def latest_reports(texts: Iterable[str]) -> dict[str, ResultReport]:
    """Returns one for each game, by its id, the latest last. A damaged text is left out."""
    reports = filter(None, map(read_report, sorted(set(texts), reverse=True)))
    latest: dict[str, ResultReport] = {}
    for report in reports:
        latest.setdefault(report.game_id, report)
    return dict(reversed(latest.items()))


@lru_cache(maxsize=128)
def read_report(text: str) -> ResultReport | None:
    """Returns None for a text that Knobel would not write."""
    if not (found := _REPORT.fullmatch(text)):
        return None
    try:
        content = json.loads(found[3])
        return ResultReport(text, int(found[1]), found[2], None if content is None else _result(found[2], content))
    except (ValueError, KnobelError, RecursionError):
        return None


def _as_json(result: Result) -> list[object]:
    finishers = [[each.name, each.face, each.score, int(each.has_stand_in), each.member] for each in result.finishers]
    highlights: list[object] = []
    if result.highlights:
        throw = result.highlights.throw
        highlights = [result.highlights.calls, throw and [throw.seats, str(throw.dice), throw.chance]]
    return [result.evening, result.number, result.game.key, finishers, *highlights]


def _result(game_id: str, content: object) -> Result:
    match content:
        case [str(evening), number, key, list(rows), *more] if (
            re.fullmatch(_ID, evening)
            and is_number(number, 1, _HIGHEST_SERIAL)
            and limits.FEWEST_SEATS <= len(rows) <= limits.MOST_SEATS
        ):
            game, finishers = game_named(key), tuple(map(_finisher, rows))
            highlights = _highlights(more, game, len(rows)) if more else None
            result = Result(game_id, game, finishers, evening, number, highlights)
            if len(result.people) > 1:
                return result
    raise ValueError(content)


def _finisher(row: object) -> Finisher:
    match row:
        case [name, str(face), int(score), 0 | 1 as has_stand_in, str(member)] if (
            face in ("", *FACES) and is_score(score) and re.fullmatch("[0-9a-f]{0,4}", member)
        ):
            return Finisher(files.checked_name(name), face, score, bool(has_stand_in), member)
    raise ValueError(row)


def _highlights(content: object, game: Game, seats: int) -> Highlights:
    match content:
        case [list(calls), throw]:
            by_seat = tuple(_calls(row, seats) for row in calls)
            return Highlights(by_seat, None if throw is None else _throw(throw, game, seats))
    raise ValueError(content)


def _calls(row: object, seats: int) -> tuple[int, int, float]:
    match row:
        case [seat, count, float(error)] if (
            is_number(seat, 0, seats - 1) and is_number(count, 1, MOST_GUESSES) and 0 <= error <= 100 * count
        ):
            return seat, count, error
    raise ValueError(row)


def _throw(content: object, game: Game, seats: int) -> LuckiestThrow:
    match content:
        case [list(served), str(dice), float(chance)] if (
            served and all(is_number(seat, 0, seats - 1) for seat in served) and 0 < chance < 1
        ):
            return LuckiestThrow(tuple(sorted(set(served))), game.rules.DICE.read_some(dice), chance)
    raise ValueError(content)


class Reporter:
    """Tells shared tables of results that their messages lack."""

    def __init__(self, tables: SharedTables) -> None:
        self._tables = tables
        self.reports: dict[str, ResultReport] = {}  # the latest that this phone knows, by game
        self._last_told: dict[tuple[str, str], Result | None] = {}  # by table and game

    def read(self, texts: Iterable[str]) -> None:
        self.reports = latest_reports(texts)

    def tell(self, shared: SharedTable, results: Mapping[str, Result | None]) -> None:
        """Adds what the table lacks, but each thing only once, or two phones that disagree would never stop."""
        if not (shared.own_seats or shared.is_big_screen):
            return
        table_id, before, texts = shared.key.game_id, shared.message, []
        known = {game_id: report.result for game_id, report in latest_reports(before.evening).items()}
        for game_id, result in results.items():
            if result != known.get(game_id) and ((table_id, game_id), result) not in self._last_told.items():
                self._last_told[table_id, game_id] = result
                texts.append(self._text(game_id, result))
        shared.note_results(texts)
        if shared.message != before:
            self._tables.save(shared, "")

    def _text(self, game_id: str, result: Result | None) -> str:
        """Returns the text of a report: the known one if it says the same, and else one with a new serial number."""
        if game_id not in self.reports or self.reports[game_id].result != result:
            serial = max((report.serial for report in self.reports.values()), default=0) + 1
            self.reports[game_id] = ResultReport(write_report(serial, game_id, result), serial, game_id, result)
        return self.reports[game_id].text
