"""Keeps each game under a key of its own, so that a move is one write."""

from dataclasses import dataclass, replace

from knobel.core.errors import N_, KnobelError
from knobel.storage.collection import Collection, new_id
from knobel.storage.game_version import GameVersion, stored_form, traits_of
from knobel.storage.lineage import fingerprint
from knobel.storage.merging import Merger
from knobel.storage.packing import is_packed, outline_of, unpacked
from knobel.storage.store import Store
from knobel.storage.table_copies import as_copy, copy_id, is_unmarked_copy
from knobel.storage.version import Traits
from knobel.table.record import Record, ReviewNotes
from knobel.table.record_json import read_record
from knobel.table.score_pad import checked, scores_in
from knobel.table.setup import Kind
from knobel.table.table import Table

_RECENT_KEY = "recent"
_RECENT_KEPT = 20
_UNPLAYED_KEY = "unplayed"


@dataclass(frozen=True)
class ListedGame:
    """Holds a stored game as a list shows it. It leaves out the moves, since there may be thousands of games."""

    id: str
    text: str
    record: Record | None = None
    fault: KnobelError | None = None
    replayed: bool = False
    scores: tuple[int, ...] = ()  # these two once it is replayed
    moves: int = 0

    @property
    def updated(self) -> str:
        return self.record.filing.updated if self.record else ""

    @property
    def final_scores(self) -> tuple[int, ...]:
        return self.record.filing.final_scores if self.record and not self.fault else ()


class SavedGames(Collection[GameVersion]):
    KEPT = "game:"
    DELETED = "gone:"
    MISSING = N_("That game is not stored in this browser.")

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._listed: dict[str, ListedGame] = {}
        self._last_saved: tuple[str, str, GameVersion] | None = None  # with its id and its text
        self.tables_with_a_copy: set[str] = set()  # which they may have caught up with

    def record(self, game_id: str) -> Record:
        return read_record(unpacked(self.stored(game_id)))

    def save(self, game_id: str, record: Record, now: str) -> str:
        """Stores a game that is being played, and returns the stored text. A finished one keeps the time of its end."""
        if record.filing.final_scores and (before := self.listing(game_id)) and before.final_scores:
            now = before.updated or now
        record = record.filed(id=game_id, updated=now or record.filing.updated)
        if record.together:
            text = stored_form(record)
            if self.text(copy_id(game_id)) is not None:
                self.tables_with_a_copy.add(game_id)
        else:
            version = self._next_version(game_id, record)
            text = version.text(game_id)
            self._last_saved = game_id, text, version
        self._store.save_soon(self.KEPT + game_id, text)
        return text

    def _next_version(self, game_id: str, record: Record) -> GameVersion:
        """Returns the record with the lineage of the stored game, one change further if its content differs."""
        text, last = self.text(game_id), self._last_saved
        if last and last[0] == game_id and text in (last[1], None):  # None if the storage was cleared
            before: GameVersion | None = last[2]
        else:
            before = None if text is None else self.version(game_id, text)
        if before is None:
            return GameVersion(self._changes.changed(None), record)
        after = GameVersion(before.lineage, record)
        if after.content == before.content:
            return after
        return GameVersion(self._changes.changed(before.lineage, not before.is_continued_by(after)), record)

    def note_review(self, game_id: str, notes: ReviewNotes) -> None:
        record = self.record(game_id)
        self.save(game_id, record.filed(review=replace(notes, slips=record.filing.review.slips)), "")

    def add(self, table: Table, now: str) -> str:
        game_id = new_id()
        self.save(game_id, table.record, now)
        self.bring_to_front(game_id)
        return game_id

    def hide_until_played(self, game_id: str) -> None:
        """Keeps the game out of all lists until it changes. An earlier game that is still hidden is removed."""
        self.drop_unplayed()
        self._store.save_soon(_UNPLAYED_KEY, f"{game_id} {fingerprint(self.stored(game_id))}")

    def drop_unplayed(self) -> None:
        if game_id := self._unplayed_id():
            self.remove_for_good([game_id])

    def _unplayed_id(self) -> str:
        game_id, _space, as_begun = (self._store.get(_UNPLAYED_KEY) or "").partition(" ")
        return game_id if (text := self.text(game_id)) and fingerprint(text) == as_begun else ""

    def bring_to_front(self, game_id: str) -> None:
        """Notes that this game was played last. A clock cannot tell: it may be wrong, or change its time zone."""
        others = [other for other in self.recent() if other != game_id]
        self._store.save_soon(_RECENT_KEY, " ".join([game_id, *others][:_RECENT_KEPT]))

    def recent(self) -> list[str]:
        """Returns the ids of the games played last, the latest first."""
        return (self._store.get(_RECENT_KEY) or "").split()

    def version(self, item_id: str, text: str) -> GameVersion | None:
        try:
            return GameVersion.of(read_record(unpacked(text)))
        except KnobelError:
            return None

    def all_traits(self) -> dict[str, Traits]:
        return {listed.id: self._traits(listed, listed.record) for listed in self._all() if listed.record}

    def _traits(self, listed: ListedGame, outline: Record) -> Traits:
        """A pad has no seed, so one without a lineage is only known by its entries."""
        is_an_old_pad = outline.setup.kind is Kind.PAD and not outline.filing.lineage
        version = self.version(listed.id, listed.text) if is_an_old_pad else None
        return version.traits if version else traits_of(outline)

    def arriving(self, text: str) -> GameVersion:
        """Reads a game from a file and checks every move. A shared table always arrives as a copy."""
        record = read_record(text)
        is_a_table = record.together or is_unmarked_copy(record) or self._has_the_table(record.filing.id)
        # A table's id may have been taken by a copy that an earlier version imported and played on.
        if is_a_table and not record.filing.lineage:
            return GameVersion.of(as_copy(checked(record)))
        lineage, record = GameVersion.of(record).lineage, replace(checked(record), together="")
        return GameVersion(lineage, record.filed(id=new_id()) if is_a_table else record)

    def _has_the_table(self, table_id: str) -> bool:
        texts = self.text(table_id), self._store.get(self.DELETED + table_id)
        versions = (self.version(table_id, text) for text in texts if text and '"together"' in text)
        return any(version and version.is_fixed for version in versions)

    def _take_back(self, item_id: str, text: str) -> None:
        try:
            record = read_record(unpacked(text))
            checked(record)
        except KnobelError:
            self._put_back_damaged(item_id, text)
            return
        if record.together:
            self._take_back_table(record.filed(id=record.filing.id or item_id), text)
        else:
            Merger(self).take_in(GameVersion(GameVersion.of(record).lineage, record.filed(id=item_id)), text)

    def _take_back_table(self, table: Record, text: str) -> None:
        """Restores a shared table under its own id. If it has been joined anew meanwhile, this becomes a copy."""
        table_id = table.filing.id
        in_the_way = self.text(table_id)
        if in_the_way and (other := self.version(table_id, in_the_way)) and other.is_fixed:
            Merger(self).take_in(GameVersion.of(as_copy(table)))
            return
        if in_the_way:
            self.put(self.free_id(copy_id(table_id)), in_the_way)
        self.put(table_id, text)
        self._drop_copies_within(table_id)

    def drop_needless_copies(self) -> None:
        while self.tables_with_a_copy:
            self._drop_copies_within(self.tables_with_a_copy.pop())

    def _drop_copies_within(self, table_id: str) -> None:
        """Removes the copies that were imported before their table came, and have nothing that it lacks."""
        if not ((table := self.version(table_id, self.text(table_id) or "")) and table.is_fixed):
            return
        for game_id, text in self.texts().items():
            copy = game_id != table_id and f'"{table_id}"' in text and self.version(game_id, text)
            if copy and not copy.is_fixed and table.holds(copy):
                self.remove_for_good([game_id])

    def listing(self, game_id: str) -> ListedGame | None:
        return None if (text := self.text(game_id)) is None else self._listing(game_id, text)

    def deleted_listing(self, bin_id: str) -> ListedGame | None:
        return None if (text := self._store.get(self.DELETED + bin_id)) is None else self._listing(bin_id, text)

    def mark_damaged(self, listed: ListedGame, fault: KnobelError) -> None:
        self._listed[listed.id] = replace(listed, fault=fault, replayed=True)

    def listed(self) -> list[ListedGame]:
        return self._latest_first(self._without_the_unplayed(self._all()))

    def deleted(self) -> list[ListedGame]:
        return self._latest_first([self._listing(bin_id, text) for bin_id, text in self.deleted_texts().items()])

    def unfinished(self) -> list[ListedGame]:
        """Returns the games that are not over, the latest first, without reading the packed ones."""
        plain = [self._listing(game_id, text) for game_id, text in self.texts().items() if not is_packed(text)]
        return self._latest_first([each for each in self._without_the_unplayed(plain) if not each.final_scores])

    def replay(self, listed: ListedGame) -> None:
        """Checks every move and notes the scores, which is too slow for the first paint of a list."""
        try:
            record = read_record(unpacked(listed.text))
            listed = replace(listed, scores=scores_in(record), moves=len(record.moves))
        except KnobelError as fault:
            listed = replace(listed, fault=fault)
        self._listed[listed.id] = replace(listed, replayed=True)

    def _without_the_unplayed(self, games: list[ListedGame]) -> list[ListedGame]:
        unplayed = self._unplayed_id()
        return [listed for listed in games if listed.id != unplayed]

    def _all(self) -> list[ListedGame]:
        return [self._listing(game_id, text) for game_id, text in self.texts().items()]

    def _listing(self, game_id: str, text: str) -> ListedGame:
        known = self._listed.get(game_id)
        if known is None or known.text != text:
            try:
                known = ListedGame(game_id, text, outline_of(text))
            except KnobelError as fault:
                known = ListedGame(game_id, text, fault=fault, replayed=True)
            self._listed[game_id] = known
        return known

    def _latest_first(self, games: list[ListedGame]) -> list[ListedGame]:
        recency = {game_id: rank for rank, game_id in enumerate(reversed(self.recent()), start=1)}
        return sorted(games, key=lambda game: (recency.get(game.id, 0), game.updated, game.id), reverse=True)
