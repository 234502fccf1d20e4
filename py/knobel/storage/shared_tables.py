"""Stores the tables on several phones. Each is one stored game, whose record notes this phone's part in it."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from hashlib import sha256

from knobel.core.errors import KnobelError
from knobel.storage.packing import is_packed
from knobel.storage.saved_games import ListedGame, SavedGames
from knobel.storage.store import Store
from knobel.storage.table_copies import copy_id
from knobel.table.record import Record
from knobel.table.table import Table
from knobel.together.invitation import Invitation, key_of, read_invitation
from knobel.together.key import TableKey
from knobel.together.shared_table import Outbox, SharedTable

_MOST_RUNNING = 10
_FINISHED_FOLLOWED = 3  # a rematch may come, and someone may still lack the end
_KEPT_AT_THE_RELAY = timedelta(days=30)
_GATHERING = "gathering"  # the key of the one table here that has no game yet: a time, its id, and then its note
_UNANSWERED, _CLEARED, _BIG_SCREEN = "unanswered", "cleared", "screen"
# Finds the note without reading the record: there may be thousands of those.
_NOTE = re.compile('"together":"([^"]+)"')


def new_device() -> str:
    """Makes up this phone's name at one table and its rematches, so that no message ties it to another table."""
    return os.urandom(6).hex()


@dataclass(frozen=True)
class TableNote:
    """Holds this phone's part in a table. It is stored as one text, with a space between its parts."""

    device: str
    invitation: str
    flags: frozenset[str]

    @classmethod
    def read(cls, text: str) -> "TableNote":
        device, invitation, *flags = f"{text} ".split(" ")
        return cls(device, invitation, frozenset(flags))

    @cached_property
    def rematch(self) -> TableKey:
        return key_of(self.invitation).of_the_rematch

    @property
    def outbox(self) -> Outbox:
        return next((state for state in Outbox if state in self.flags), Outbox.DELIVERED)

    def table(self, moves: Iterable[str]) -> SharedTable:
        invitation = read_invitation(self.invitation)
        shared = SharedTable(invitation.key, self.device, invitation.whole_message(), moves)
        shared.outbox = self.outbox
        shared.is_unanswered, shared.is_big_screen = _UNANSWERED in self.flags, _BIG_SCREEN in self.flags
        return shared


class SharedTables:
    def __init__(self, store: Store, games: SavedGames) -> None:
        self._store, self._games = store, games
        self._notes: dict[str, TableNote] = {}  # by id
        self._running: set[str] = set()
        self._loaded: dict[str, tuple[str, SharedTable]] = {}  # by id, with the note that it was loaded from
        store.watch(games.KEPT, self._index)

    def _index(self, game_id: str, text: str | None) -> None:
        self._notes.pop(game_id, None)
        self._running.discard(game_id)
        if text and (note := _NOTE.search(text)):
            self._notes[game_id] = TableNote.read(note[1])
            if not is_packed(text):
                self._running.add(game_id)

    def get(self, game_id: str) -> SharedTable | None:
        """Returns None for a game on one phone, and raises if the game is damaged."""
        listed = self._games.listing(game_id)
        _time, gathering_id, note = self._gathering
        if listed or game_id != gathering_id:
            note = listed.record.together if listed and listed.record else ""
        if not note:
            return None
        if self._loaded.get(game_id, ("",))[0] != note:
            moves = self._games.record(game_id).moves if listed else ()
            self._loaded[game_id] = note, TableNote.read(note).table(moves)
        return self._loaded[game_id][1]

    @property
    def _gathering(self) -> list[str]:
        return [*(self._store.get(_GATHERING) or "").split(" ", 2), "", ""][:3]

    def gathering(self, today: date) -> SharedTable | None:
        """Returns the table that has no game yet, unless nothing has happened at it since before yesterday."""
        time, game_id, _note = self._gathering
        shared = self.find(game_id) if time >= str(today - timedelta(days=1)) else None
        return shared if shared and shared.message.is_gathering else None

    def forget_the_gathering(self) -> None:
        self._store.save_soon(_GATHERING, "")

    def save(self, shared: SharedTable, now: str, is_cleared: bool = False) -> None:
        """Without `now`, the game keeps its time. `is_cleared` says that the relay holds nothing of it any more."""
        game_id = shared.key.game_id
        marks = {_UNANSWERED: shared.is_unanswered, _CLEARED: is_cleared, _BIG_SCREEN: shared.is_big_screen}
        flags = [shared.outbox, *(flag for flag, is_set in marks.items() if is_set)]
        note = " ".join([shared.device, str(Invitation(shared.key, shared.message)), *flags])
        time, gathering_id, _note = self._gathering
        if shared.message.is_gathering:
            self._store.save_soon(_GATHERING, f"{now or time} {game_id} {note}")
            self._loaded[game_id] = note, shared
            return
        if game_id == gathering_id:
            self.forget_the_gathering()
        record = replace(shared.table.record, together=note, is_watched=shared.is_big_screen or not shared.own_seats)
        listed = self._games.listing(game_id)
        if listed and listed.record and listed.record.together:
            record = _with_what_was_filed(record, listed.record)
        elif listed:  # an imported copy has the table's id
            self._games.put(self._games.free_id(copy_id(game_id)), listed.text)
        self._loaded.pop(game_id, None)
        self._games.save(game_id, record, now)
        self._loaded[game_id] = note, shared

    def keep_a_copy(self, shared: SharedTable, lost: Record, now: str) -> str:
        """Stores the lost moves as a game and returns its id. It has no seed, which would give away the dice."""
        table = Table(replace(lost, setup=replace(lost.setup, seed=None, elsewhere=None), is_copy=True))
        kept_id = sha256(f"{shared.key.game_id} {table.revision}".encode()).hexdigest()[:12]
        if self._games.text(kept_id) is None:
            self._games.save(kept_id, table.record, now)
        return kept_id

    def live(self) -> list[SharedTable]:
        """Returns the games that are not over, of those that changed last."""
        return self.find_all(listed.id for listed in self._latest_first(self._running)[:_MOST_RUNNING])

    def before(self, rematch: TableKey) -> SharedTable | None:
        """Returns the table that this is the rematch of."""
        earlier = self.find_all(name for name, note in self._notes.items() if note.rematch == rematch)
        return earlier[0] if earlier else None

    def to_follow(self, today: date) -> list[str]:
        """Returns the ids of all that may have something to send or to hear, the senders first."""
        wanted = self._latest_first(name for name, note in self._notes.items() if _CLEARED not in note.flags)
        finished = [listed for listed in wanted if listed.final_scores]
        resting = {listed.id for listed in finished[_FINISHED_FOLLOWED:] if not _has_expired(listed, today)}
        undelivered = [listed.id for listed in wanted if self._notes[listed.id].outbox is not Outbox.DELIVERED]
        gathering = [shared.key.game_id] if (shared := self.gathering(today)) else []
        return list(
            dict.fromkeys([*gathering, *undelivered, *(listed.id for listed in wanted if listed.id not in resting)])
        )

    def is_to_be_cleared(self, shared: SharedTable, today: date) -> bool:
        """Says whether the relay has kept its end for long enough."""
        listed = self._games.listing(shared.key.game_id)
        return listed is not None and _has_expired(listed, today) and shared.outbox is Outbox.DELIVERED

    def find(self, game_id: str) -> SharedTable | None:
        """Returns the table, or None where `get` would raise. That game is listed as damaged from then on."""
        listed = self._games.listing(game_id)
        try:
            return None if listed and listed.fault else self.get(game_id)
        except KnobelError as fault:
            if listed:
                self._games.mark_damaged(listed, fault)
            return None

    def find_all(self, game_ids: Iterable[str]) -> list[SharedTable]:
        return list(filter(None, map(self.find, game_ids)))

    def _latest_first(self, game_ids: Iterable[str]) -> list[ListedGame]:
        readable = (listed for listed in map(self._games.listing, game_ids) if listed and not listed.fault)
        return sorted(readable, key=lambda listed: (listed.updated, listed.id), reverse=True)


def _has_expired(listed: ListedGame, today: date) -> bool:
    return bool(listed.final_scores) and "" < listed.updated < str(today - _KEPT_AT_THE_RELAY)


def _with_what_was_filed(record: Record, before: Record) -> Record:
    if (record.setup.game, len(record.setup.seats)) != (before.setup.game, len(before.setup.seats)):
        return record.filed(updated=before.filing.updated)
    record = replace(record, aided=tuple(sorted({*before.aided, *record.aided}))).filed(updated=before.filing.updated)
    if before.filing.final_scores != record.filing.final_scores:
        return record
    return record.filed(review=before.filing.review)
