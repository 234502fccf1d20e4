"""Works out the reviews of finished games in slices, and notes their results in the stored games."""

from collections.abc import Iterable

from knobel.coach.grade import accuracy_of
from knobel.coach.puzzle_mistakes import Mistakes
from knobel.coach.review import Moment, Review, moments
from knobel.coach.rule_costs import noted_costs
from knobel.core.errors import KnobelError
from knobel.core.job import Job
from knobel.storage.saved_games import SavedGames
from knobel.table.record import ReviewNotes
from knobel.table.setup import Kind
from knobel.table.table import Table


def _notes_of(table: Table, review: Review) -> ReviewNotes:
    seats = range(len(table.setup.seats))
    by_seat = [review.decisions(seat).values() for seat in seats]
    return ReviewNotes(
        losses=tuple(round(review.loss_per_decision(seat), 5) for seat in seats),
        accuracy=tuple(map(accuracy_of, by_seat)),
        # Nobody practises for a bot, so its costs would only take up room.
        rule_costs=tuple({} if table.setup.seats[seat].bot else noted_costs(by_seat[seat]) for seat in seats),
    )


class Reviewing:
    def __init__(self, table: Table, mistakes: Mistakes | None = None) -> None:
        self._table, self._mistakes = table, mistakes
        self.job: Job[Moment] = Job(moments(table), len(table.states))

    @property
    def review(self) -> Review:
        return Review(self.job.results)

    def work(self, games: SavedGames, game_id: str) -> None:
        """Does one slice. After the last, it notes the review in the record, and keeps the mistakes as puzzles."""
        self.job.work()
        if self.job.finished:
            games.note_review(game_id, _notes_of(self._table, self.review))
            if self._mistakes and self._table.setup.kind is not Kind.LESSON:
                self._mistakes.add_from(self._table, self.review)


class Reviews:
    """Keeps the latest review, so that a second screen does not work it out again."""

    def __init__(self, mistakes: Mistakes) -> None:
        self._mistakes = mistakes
        self._latest: tuple[object, Reviewing] | None = None

    def of(self, table: Table) -> Reviewing:
        game = table.setup.controllers, table.states[0], table.revision
        if self._latest is None or self._latest[0] != game:
            self._latest = game, Reviewing(table, self._mistakes)
        return self._latest[1]


class Regrading:
    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self._done: set[str] = set()  # also those that could not be read or saved, which must not be tried for ever
        self._begun: tuple[object, Reviewing] | None = None

    def left_of(self, game_ids: Iterable[str]) -> list[str]:
        return [game_id for game_id in game_ids if game_id not in self._done]

    def work(self, game_id: str) -> None:
        """Does one slice of that game's review, which begins anew if another tab has changed the game."""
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
