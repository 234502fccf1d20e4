"""A board's source says where its record lives, and who else writes it. shared/source.py has the third kind."""

from collections.abc import Callable
from typing import Protocol

from knobel.core import odds_loading
from knobel.core.errors import N_, KnobelError
from knobel.core.guess import Guess
from knobel.core.moves import Submission, Undo
from knobel.screens.frame.visit import Visit
from knobel.storage.packing import unpacked
from knobel.table.record_json import read_record
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.table.undo import undo

_MOST_SKIPPED = 200  # moves, so that the page always gets its answer in time


class Source(Protocol):
    id: str  # "" unless the game is stored
    table: Table  # the position to show

    @property
    def latest(self) -> Table:
        """Returns the game as it stands. It is ahead of `table` while other phones' moves are shown one by one."""

    def catch_up(self) -> None:
        """Takes in what has happened to the game elsewhere. Raises if it is gone."""

    def save(self) -> None:
        """Keeps a change that was made to the table."""

    def submit(self, who: Person, submission: Submission, revision: str) -> None:
        """Hands it to the table's gate, and saves. Raises, with nothing changed, if the gate refuses."""

    def note_guesses(self, guesses: tuple[Guess, ...]) -> None:
        """Saves them with the record."""

    def rest_before_advancing(self, usual_ms: int, is_held: bool) -> int | None:
        """Returns None unless the next move makes itself. `is_held` says that the players have the bots wait."""

    def advance(self) -> None:
        """Makes or shows that move."""

    def skip(self, is_held: Callable[[], bool]) -> None:
        """Advances until a person is needed."""


class InMemory:
    id = ""

    def __init__(self, visit: Visit, table: Table) -> None:
        self._visit, self.table = visit, table

    @property
    def latest(self) -> Table:
        return self.table

    def catch_up(self) -> None:
        return

    def save(self) -> None:
        return

    def submit(self, who: Person, submission: Submission, revision: str) -> None:
        if isinstance(submission, Undo):
            undo(self.table, who, revision)
        else:
            self.table.submit(who, submission, revision)
        self.save()

    def note_guesses(self, guesses: tuple[Guess, ...]) -> None:
        self.table.guesses = guesses
        self.save()

    def rest_before_advancing(self, usual_ms: int, is_held: bool) -> int | None:
        return usual_ms if self._needs_nobody and self._visit.request.drives and not is_held else None

    def advance(self) -> None:
        self.table.advance()
        self.save()

    def skip(self, is_held: Callable[[], bool]) -> None:
        odds_loading.require()
        until = self.table.step + _MOST_SKIPPED
        while self._needs_nobody and self.table.step < until and not is_held():
            self.table.advance()
        self.save()

    @property
    def _needs_nobody(self) -> bool:
        return not (self.table.state.over or self.table.asked or self.table.gap)


class Stored(InMemory):
    """Keeps a table and its stored record the same, whichever of them changes."""

    def __init__(self, visit: Visit, game_id: str) -> None:
        self.id, self._text, self._is_played = game_id, visit.games.stored(game_id), False
        super().__init__(visit, _table_in(self._text))

    def catch_up(self) -> None:
        if (text := stored_text(self._visit, self.id)) is None:
            self.save()
        elif text != self._text:
            self.table, self._text = _table_in(text), text

    def save(self) -> None:
        try:
            self._text = self._visit.games.save(self.id, self.table.record, self._visit.request.now)
        except KnobelError:  # past the limits of a record: show no move that is not stored
            self.table = _table_in(self._text)
            raise
        if not self._is_played:
            self._is_played = True
            self._visit.games.bring_to_front(self.id)


def stored_text(visit: Visit, game_id: str) -> str | None:
    """Returns None if the storage was cleared, so that the open game is to be saved again."""
    if (text := visit.games.text(game_id)) is None and game_id in visit.games.deleted_texts():
        raise KnobelError(N_("The game was deleted in another tab."))
    return text


def _table_in(text: str) -> Table:
    return Table(read_record(unpacked(text)))
