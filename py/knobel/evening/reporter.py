"""Tells shared tables of results that their messages lack."""

from collections.abc import Iterable, Mapping

from knobel.evening.reports import Report, latest_reports, write_report
from knobel.evening.result import Result
from knobel.storage.shared_tables import SharedTables
from knobel.together.shared_table import SharedTable


class Reporter:
    def __init__(self, tables: SharedTables) -> None:
        self._tables = tables
        self.reports: dict[str, Report] = {}  # the latest that this phone knows, by game
        self._last_told: dict[tuple[str, str], Result | None] = {}  # by table and game

    def read(self, texts: Iterable[str]) -> None:
        self.reports = latest_reports(texts)

    def tell(self, shared: SharedTable, results: Mapping[str, Result | None]) -> None:
        """A phone says each thing once, or two that disagree would answer each other for ever. A watcher is silent."""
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
        """What another table has told already is passed on as it is."""
        if game_id not in self.reports or self.reports[game_id].result != result:
            serial = max((report.serial for report in self.reports.values()), default=0) + 1
            self.reports[game_id] = Report(write_report(serial, game_id, result), serial, game_id, result)
        return self.reports[game_id].text
