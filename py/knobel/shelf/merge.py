"""Brings an import into the storage. Nothing that is stored gets shorter, or is replaced by something else."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from knobel.core import limits
from knobel.core.errors import KnobelError
from knobel.shelf.backup import Backup
from knobel.shelf.rack import Rack, new_id
from knobel.shelf.saved_decks import SavedDecks, read_or_fault
from knobel.shelf.saved_games import SavedGames
from knobel.shelf.settings import Settings
from knobel.table.record import Record, read_record
from knobel.table.table import Table


class Imported(Enum):
    ADDED = auto()
    LONGER = auto()
    KNOWN = auto()
    DAMAGED = auto()


def merge(backup: Backup, games: SavedGames, decks: SavedDecks, settings: Settings) -> Iterator[Imported]:
    """One step for each game and deck. A single game that is refused raises; a backup's is kept as it is."""
    for text in backup.games:
        try:
            yield _merge_game(read_record(text), games)
        except KnobelError:
            if backup.is_one_game:
                raise
            yield _keep_damaged(text, games)
    for text in backup.decks:
        deck = read_or_fault(text)
        if isinstance(deck, KnobelError):
            yield _keep_damaged(text, decks)
        elif deck in decks.readable().values():
            yield Imported.KNOWN
        else:
            decks.add(deck)
            yield Imported.ADDED
    if backup.settings:
        settings.update(dict(backup.settings))


def _merge_game(record: Record, games: SavedGames) -> Imported:
    table = Table(record)
    # A record without a seed stays so until play goes on: each import of it would make up another.
    incoming = replace(record, moves=tuple(table.moves)).noted(final_scores=table.record.notes.get("final_scores"))
    for entry in games.entries():
        if entry.record is None or entry.fault or not _is_the_same_table(entry.record, incoming):
            continue
        stored = read_record(entry.text).moves
        if stored[: len(incoming.moves)] == incoming.moves:
            return Imported.KNOWN
        if incoming.moves[: len(stored)] == stored and entry.record.seed in (None, incoming.seed):
            games.save(entry.id, incoming, "")
            return Imported.LONGER
    games.save(new_id(), incoming, "")
    return Imported.ADDED


def _is_the_same_table(stored: Record, incoming: Record) -> bool:
    seeds_fit = None in (stored.seed, incoming.seed) or stored.seed == incoming.seed
    return seeds_fit and (stored.names, stored.start()) == (incoming.names, incoming.start())


def _keep_damaged(text: str, rack: Rack) -> Imported:
    if len(text) <= limits.RECORD_BYTES and _plain(text) not in map(_plain, rack.texts().values()):
        rack.put(new_id(), text)
    return Imported.DAMAGED


def _plain(text: str) -> str:
    """A backup does not keep the spaces in JSON."""
    return "".join(text.split())
