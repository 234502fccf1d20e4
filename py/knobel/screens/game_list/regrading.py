"""Reviews again, in slices, the games whose notes come from before today's grade."""

from collections.abc import Iterable

from knobel.coach.review import Moment, Review, moments
from knobel.core.errors import KnobelError
from knobel.core.job import Job
from knobel.screens.frame.reviews import notes_of
from knobel.storage.saved_games import SavedGames
from knobel.table.table import Table


class Regrading:
    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._done: set[str] = set()  # also those that could not be read or saved, which must not be tried for ever
        self._begun: tuple[object, Table, Job[Moment]] | None = None

    def left_of(self, game_ids: Iterable[str]) -> list[str]:
        return [game_id for game_id in game_ids if game_id not in self._done]

    def work(self, game_id: str) -> None:
        """It begins anew if another tab has changed the game."""
        version = game_id, self._games.text(game_id)
        try:
            if self._begun is None or self._begun[0] != version:
                table = Table(self._games.record(game_id))
                self._begun = version, table, Job(moments(table), len(table.states))
                return
            _version, table, job = self._begun
            job.work()
            if job.finished:
                self._done.add(game_id)
                self._games.note_review(game_id, notes_of(table, Review(job.results)))
        except KnobelError:
            self._done.add(game_id)
