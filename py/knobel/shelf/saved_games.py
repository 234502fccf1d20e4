"""The stored games: one key for each, holding its record, so that a move is one atomic write."""

import re
from dataclasses import dataclass, replace

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.shelf.rack import Rack, new_id
from knobel.shelf.store import Store
from knobel.table.record import Record, read_record
from knobel.table.table import BadMove, Table

# Quotes inside a name are escaped, so a name cannot fake this.
_FINISHED = '"final_scores":['
_WHOLE_MOVES = re.compile(r""".*?"moves"\s*:\s*\[(?:\s*"[^"\\\x00-\x1f]*"\s*(?:,|(?=\]|$)))*+""", re.DOTALL)


@dataclass(frozen=True)
class Entry:
    """A stored game as a list shows it. Its moves are let go: there may be hundreds of entries."""

    id: str
    text: str
    record: Record | None = None
    fault: KnobelError | None = None
    replayed: bool = False

    @property
    def updated(self) -> str:
        return str(self.record.notes.get("updated", "")) if self.record else ""

    @property
    def final_scores(self) -> list[int] | None:
        return self.record.notes.get("final_scores") if self.record and not self.fault else None


class SavedGames(Rack):
    KEPT = "game:"
    DELETED = "gone:"
    MISSING = N_("That game is not stored in this browser.")

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._entries: dict[str, Entry] = {}

    def note(self, game_id: str, **notes: object) -> None:
        self.save(game_id, read_record(self.stored(game_id)).noted(**notes), "")

    def save(self, game_id: str, record: Record, now: str) -> str:
        text = str(record.noted(id=game_id, updated=now or record.notes.get("updated")))
        files.check_text_size(text, limits.RECORD_BYTES)
        self.put(game_id, text)
        return text

    def add(self, table: Table, now: str) -> str:
        game_id = new_id()
        self.save(game_id, table.record, now)
        return game_id

    def entries(self) -> list[Entry]:
        return self._newest_first(self.texts())

    def deleted(self) -> list[Entry]:
        return self._newest_first(self.deleted_texts())

    def unfinished(self) -> list[Entry]:
        """Found without reading the finished games, however many there are."""
        return self._newest_first({game_id: text for game_id, text in self.texts().items() if _looks_unfinished(text)})

    def replay(self, entry: Entry) -> Entry:
        """The entry after a look at every move, which a list has no time for at first."""
        fault = None
        try:
            Table(read_record(entry.text))
        except KnobelError as error:
            fault = error
        self._entries[entry.id] = replace(entry, fault=fault, replayed=True)
        return self._entries[entry.id]

    def entry(self, game_id: str, text: str) -> Entry:
        known = self._entries.get(game_id)
        if known is None or known.text != text:
            try:
                known = Entry(game_id, text, replace(read_record(text), moves=()))
            except KnobelError as fault:
                known = Entry(game_id, text, fault=fault, replayed=True)
            self._entries[game_id] = known
        return known

    def _newest_first(self, texts: dict[str, str]) -> list[Entry]:
        entries = (self.entry(game_id, text) for game_id, text in texts.items())
        return sorted(entries, key=lambda entry: (entry.updated, entry.id), reverse=True)


def _looks_unfinished(text: str) -> bool:
    return text.rfind(_FINISHED) < 0 or not text.endswith("}}")


def salvaged(text: str) -> Table | None:
    """A damaged game up to its last good move, if its set-up can still be read."""
    for candidate in (text, *_cut_before_the_damage(text)):
        try:
            record = read_record(candidate).noted(losses=None)
            return Table(record)
        except BadMove as bad:
            return Table(replace(record, moves=record.moves[: bad.good_moves]))
        except KnobelError:
            continue
    return None


def _cut_before_the_damage(text: str) -> list[str]:
    """The moves come after the set-up, so JSON that breaks off among them can be closed after the last whole one."""
    found = _WHOLE_MOVES.match(text)
    return [found[0].rstrip(", \t\r\n") + "]}"] if found else []
