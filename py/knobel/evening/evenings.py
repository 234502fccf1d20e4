"""Keeps the evenings in step with the stored games, and tells the shared tables of them. It stores nothing itself."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import chain

from knobel.core import odds_loading
from knobel.core.errors import KnobelError
from knobel.evening.grouping import LONGEST_BREAK, Grouping
from knobel.evening.recent_games import RecentGame, RecentGames
from knobel.evening.reports import Reporter, ResultReport, latest_reports
from knobel.evening.result import Highlights, Result, highlights_of, result_of
from knobel.evening.standings import Standings, standings_of
from knobel.storage.saved_games import SavedGames
from knobel.storage.shared_tables import SharedTables, TableNote
from knobel.storage.store import Store
from knobel.table.setup import Kind
from knobel.table.table import Table
from knobel.together.invitation import read_invitation
from knobel.together.shared_table import SharedTable

_SHOWN_FOR = timedelta(hours=16)  # after its last game, so that its picture can be shared the next morning
_LOOKED_BACK = _SHOWN_FOR + timedelta(hours=24)


class Evenings:
    def __init__(self, store: Store, games: SavedGames, tables: SharedTables) -> None:
        self._games, self._tables, self._index = games, tables, RecentGames(store, games)
        self._recent: dict[str, RecentGame] = {}
        self._running: dict[str, str] = {}  # by table: the evening that it goes on with
        self._reporter = Reporter(tables)
        self._grouping = Grouping((), {})
        self._standings: dict[str, Standings] = {}  # by evening
        self._last_ended = "", ""  # the time of the last game that counts, and its evening
        self._highlights: dict[str, tuple[str, Highlights]] = {}  # by game, with the stored text that they are of
        self._made_for: object = None

    def current(self) -> Standings | None:
        """Returns the standings of the latest evening, unless that is long over."""
        return self._standings_of(self._current)

    def of_game(self, game_id: str) -> Standings | None:
        """Returns the standings of the evening that a finished game or a running shared table belongs to."""
        return self._standings_of(self._running.get(game_id) or self._grouping.evening_among([game_id]))

    @property
    def running_table(self) -> str:
        """Returns the id of the shared table at which the current evening goes on, or an empty text."""
        listed = filter(None, map(self._games.listing, self._running))
        return next((table.id for table in listed if table.updated >= self._last_ended[0]), "")

    @property
    def _current(self) -> str:
        return self._running.get(self.running_table) or self._last_ended[1]

    @property
    def first_day(self) -> str:
        """Returns the date of the current evening's first game that is stored here, or an empty text."""
        stored = (self._recent.get(result.id) for result in self._grouping.evening(self._current))
        return next((str(game.ended.date()) for game in stored if game), "")

    def _standings_of(self, evening: str) -> Standings | None:
        if evening and evening not in self._standings:
            self._standings[evening] = standings_of(self._grouping.evening(evening))
        return self._standings.get(evening)

    def catch_up(self, now: str, attended: str) -> None:
        """Groups the games anew if one has ended or changed. `attended` is the table that was open last."""
        live = [shared for shared in self._tables.live() if shared.message.evening]
        carried = [(shared.key, shared.message.evening) for shared in live]
        made_for = (self._index.changes, carried, now[:13], attended, odds_loading.is_loaded)
        if now and made_for != self._made_for:
            self._made_for = made_for
            self._group(datetime.fromisoformat(now), live, attended)
            self._tell_the_tables(attended)

    # Which games make an evening

    def _group(self, now: datetime, live: list[SharedTable], attended: str) -> None:
        self._recent = {game.id: game for game in self._index.between(now - _LOOKED_BACK, now + LONGEST_BREAK)}
        texts = {game.id: _reports_in(game.outline.together) for game in self._recent.values()}
        self._reporter.read(chain(*texts.values(), *(shared.message.evening for shared in live)))
        # A game that a bot finished for someone can be opened again.
        reopened = [each.key.game_id for each in live if each.key.game_id in latest_reports(each.message.evening)]
        reported = (
            report.result
            for game_id, report in self._reporter.reports.items()
            if report.result and game_id not in reopened and not self._is_void(game_id)
        )
        self._grouping = Grouping(reported, {game.id: game.ended for game in self._recent.values()})
        self._standings = {}
        for game in self._recent.values():
            known = latest_reports(texts[game.id])
            if (result := self._result(game, known, attended)) and len(result.people) > 1:
                self._grouping.add(result, known)
        self._running = {
            shared.key.game_id: evening
            for shared in live
            if shared.key.game_id not in self._grouping.results and (evening := self._evening_going_on(shared, now))
        }
        self._last_ended = "", ""
        for game in self._recent.values():
            if now - game.ended <= _SHOWN_FOR and (evening := self._grouping.evening_among([game.id])):
                self._last_ended = game.ended.isoformat(), evening

    def _result(self, game: RecentGame, known: Mapping[str, ResultReport], attended: str) -> Result | None:
        """Returns the game's result. A table's report will do, unless it is open, where a name may be corrected."""
        if not game.outline.together:
            return self._with_known_highlights(result_of(game.id, game.outline, {}), game)
        reported = self._grouping.results.get(game.id)
        is_outdated = reported and game.id in known and known[game.id].result != reported  # by a later table
        is_settled = reported and reported.highlights and game.id != attended
        if is_outdated or is_settled or not (shared := self._tables.find(game.id)):
            return reported
        return self._with_known_highlights(result_of(game.id, game.outline, shared.members), game)

    def _with_known_highlights(self, result: Result, game: RecentGame) -> Result:
        text, highlights = self._highlights.get(game.id, ("", None))
        reported = self._grouping.results.get(game.id)
        if game.outline.setup.kind is Kind.PAD:
            return replace(result, highlights=Highlights())
        if text == game.text:
            return replace(result, highlights=highlights)
        if reported and reported.scores == result.scores:
            return replace(result, highlights=reported.highlights)
        return result

    def _is_void(self, game_id: str) -> bool:
        """Says whether a game of this phone alone was deleted or has lost its end. A shared game is everyone's."""
        listed = self._games.listing(game_id) or self._games.deleted_listing(game_id)
        is_ours = bool(listed and listed.record and not listed.record.together)
        return is_ours and not (listed and listed.final_scores and self._games.text(game_id))

    def _evening_going_on(self, shared: SharedTable, now: datetime) -> str:
        """Returns the evening that a running table tells of, unless its games here show that it is over."""
        evening = self._grouping.evening_among(latest_reports(shared.message.evening))
        stored = [listed for game in self._grouping.evening(evening) if (listed := self._games.listing(game.id))]
        times = [listed.updated for listed in stored or filter(None, [self._games.listing(shared.key.game_id)])]
        return evening if max(times, default="") >= (now - LONGEST_BREAK).isoformat() else ""

    # The best nose and the luckiest throw

    @property
    def has_work(self) -> bool:
        return odds_loading.is_loaded and bool(self._without_highlights())

    def work(self) -> None:
        """Works out the highlights of one game of the current evening."""
        if self.has_work:
            self._work_out(self._without_highlights()[0])

    def _without_highlights(self) -> list[RecentGame]:
        lacking = (result.id for result in self._grouping.evening(self._current) if result.highlights is None)
        return [self._recent[name] for name in lacking if name in self._recent]

    def _work_out(self, game: RecentGame) -> None:
        try:
            shared = self._tables.get(game.id)
            highlights = highlights_of(shared.table if shared else Table(self._games.record(game.id)))
        except KnobelError:  # the list of games says what is wrong with it
            highlights = Highlights()
        self._highlights[game.id] = game.text, highlights
        result = self._grouping.results[game.id] = replace(self._grouping.results[game.id], highlights=highlights)
        self._standings.pop(result.evening, None)

    # Telling the other phones

    def _tell_the_tables(self, attended: str) -> None:
        """Reports all of the evening to its last finished and its running table, and its own result to the open one."""
        names = [result.id for result in self._grouping.evening(self._current)]
        finished = [name for name in names if name in self._recent and self._recent[name].outline.together]
        latest = [*finished[-1:], *(name for name, evening in self._running.items() if evening == self._current)]
        while latest and self.has_work:
            self.work()
        results: dict[str, Result | None] = {
            name: None for name, report in self._reporter.reports.items() if not report.result or self._is_void(name)
        }
        results |= {name: self._grouping.results[name] for name in names}
        news = {attended: {attended: results[attended]}} if attended in finished else {}
        news |= {table_id: dict(results) for table_id in latest}
        for table_id in self._grouping.guessed & news.keys():
            del news[table_id][table_id]
        for shared in self._tables.find_all(news):
            self._reporter.tell(shared, news[shared.key.game_id])


@lru_cache(maxsize=64)
def _reports_in(note: str) -> tuple[str, ...]:
    """Reads the reports from a stored table's note, which spares replaying its game."""
    try:
        return read_invitation(TableNote.read(note).invitation).whole_message().evening if note else ()
    except KnobelError:
        return ()
