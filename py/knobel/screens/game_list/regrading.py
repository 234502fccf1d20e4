"""Reviews again, in slices, the games whose notes come from before today's grade."""

from collections.abc import Iterable

from knobel.core.errors import KnobelError
from knobel.screens.frame.reviews import Reviewing
from knobel.storage.saved_games import SavedGames
from knobel.table.table import Table


class Regrading:
    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._done: set[str] = set()  # also those that could not be read or saved, which must not be tried for ever
        self._begun: tuple[object, Reviewing] | None = None

    def left_of(self, game_ids: Iterable[str]) -> list[str]:
        return [game_id for game_id in game_ids if game_id not in self._done]

    def work(self, game_id: str) -> None:
        """It begins anew if another tab has changed the game."""
        version = game_id, self._games.text(game_id)
        try:
            if self._begun is None or self._begun[0] != version:
                self._begun = version, Reviewing(Table(self._games.record(game_id)))
                return
            _version, reviewing = self._begun
            reviewing.work(self._games, game_id)
            if reviewing.job.finished:
                self._done.add(game_id)
        except KnobelError:
            self._done.add(game_id)
