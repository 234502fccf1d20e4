"""Finds the games that have ended lately, without reading the thousands that ended before."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from knobel.storage.saved_games import SavedGames
from knobel.storage.store import Store
from knobel.table.record import Record
from knobel.table.setup import Kind

_MOST = 60
_ENDED = re.compile(r'"updated":"([0-9-]{10}T[0-9]{2}:[0-9]{2}:[0-9]{2})"')


@dataclass(frozen=True)
class RecentGame:
    id: str
    text: str
    outline: Record  # it has no moves
    ended: datetime


class RecentGames:
    def __init__(self, store: Store, games: SavedGames) -> None:
        self._games = games
        self._ended: dict[str, str] = {}
        self.changes = 0  # it grows whenever a finished game comes, goes or changes
        store.watch(games.KEPT, self._index)

    def _index(self, game_id: str, text: str | None) -> None:
        self.changes += self._ended.pop(game_id, None) is not None
        if text and '"final_scores"' in text and (ended := _ENDED.search(text)):
            self._ended[game_id] = ended[1]
            self.changes += 1

    def between(self, earliest: datetime, latest: datetime) -> list[RecentGame]:
        """Returns those that can count, the oldest first. Lessons cannot, and nor can copies of shared tables."""
        first, last = earliest.isoformat(), latest.isoformat()
        recency = {game_id: -rank for rank, game_id in enumerate(self._games.recent())}
        ended = [(time, recency.get(name, -_MOST), name) for name, time in self._ended.items() if first <= time <= last]
        found = []
        for time, _recency, game_id in sorted(ended)[-_MOST:]:
            listed = self._games.listing(game_id)
            if listed and listed.final_scores and listed.record and _can_count(listed.record):
                with suppress(ValueError):  # a file may have any time
                    found.append(RecentGame(game_id, listed.text, listed.record, datetime.fromisoformat(time)))
        return found


def _can_count(record: Record) -> bool:
    return record.setup.kind is not Kind.LESSON and not (record.is_copy or record.from_table)
