"""Brings a backup into the storage, one game or deck to a request. Each counts only once it is seen to be there."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from functools import cached_property, partial
from typing import Any

from knobel.core import limits
from knobel.core.errors import KnobelError
from knobel.storage.backup import Backup, exported
from knobel.storage.collection import Collection, new_id
from knobel.storage.game_version import GameVersion
from knobel.storage.ladder_ledger import LadderLedger
from knobel.storage.lineage import fingerprint
from knobel.storage.merging import Imported, Merger
from knobel.storage.puzzle_days import PuzzleDays
from knobel.storage.saved_decks import DeckVersion, SavedDecks
from knobel.storage.saved_games import SavedGames
from knobel.storage.saved_mistakes import SavedMistakes
from knobel.storage.settings import Settings
from knobel.storage.store import Store

_UNDER_WAY_KEY = "importing"


ItemImport = Generator[None, None, Imported]  # yields where the page must have stored or refused its writes


def take_interrupted(store: Store) -> list[str]:
    """Returns how many items an import had taken when the page closed, and of how many, if one was under way."""
    progress = (store.get(_UNDER_WAY_KEY) or "").split()
    if progress:
        store.commit({_UNDER_WAY_KEY: None})
    return progress if len(progress) == 2 else []


class Importer:
    def __init__(self, backup: Backup, store: Store, games: SavedGames, decks: SavedDecks, settings: Settings) -> None:
        self.backup = backup
        self._store, self._games, self._decks, self._settings = store, games, decks, settings
        self._deck_ids: dict[str, str] = {}
        self._stored_texts: dict[Collection[Any], set[str]] = {}  # their fingerprints
        self._steps = self._all_steps()
        self.counts: Counter[Imported] = Counter()  # of the games and decks
        self.others: dict[str, Imported] = {}  # what became of "days", "mistakes" and "ladder"
        self.changed_settings = False
        self.finished = False

    @property
    def _taken(self) -> int:
        return self.counts.total() + len(self.others)

    @property
    def done(self) -> float:
        return self._taken / max(self.backup.size, 1)

    def step(self) -> None:
        """Imports one item. A damaged game is refused if it is the whole file, and kept if it is in a backup."""
        next(self._steps, None)

    @cached_property
    def _game_merger(self) -> Merger[GameVersion]:
        return Merger(self._games)

    @cached_property
    def _deck_merger(self) -> Merger[DeckVersion]:
        return Merger(self._decks)

    def _all_steps(self) -> Iterator[None]:
        # The decks come first: they are small, and the most work to make again.
        for deck_id, text in self.backup.decks:
            self.counts[(yield from self._deck(deck_id, text))] += 1
        if self.backup.settings:
            self.changed_settings = self._settings.merge(self.backup.settings, self._deck_ids)
            yield
        days, mistakes, ladder = PuzzleDays(self._store), SavedMistakes(self._store), LadderLedger(self._store)
        if self.backup.days:
            self.others["days"] = yield from _merged(days.texts, partial(days.merge, self.backup.days))
        if self.backup.mistakes:
            self.others["mistakes"] = yield from _merged(
                mistakes.content, partial(mistakes.merge, self.backup.mistakes)
            )
        if self.backup.ladder:
            self.others["ladder"] = yield from _merged(ladder.lines, partial(ladder.merge, self.backup.ladder))
        for text in self.backup.games:
            self.counts[(yield from self._game(text))] += 1
        self._store.commit({_UNDER_WAY_KEY: None})
        self.finished = True

    def _game(self, text: str) -> ItemImport:
        try:
            merged, game_id = self._game_merger.take_in(self._games.arriving(text))
        except KnobelError:
            if self.backup.is_one_game:
                raise
            return (yield from self._damaged(exported(text), self._games))
        return (yield from self._once_stored(self._games, game_id, merged))

    def _deck(self, deck_id: str, text: str) -> ItemImport:
        if (deck := self._decks.arriving(deck_id, text)) is None:
            return (yield from self._damaged(text, self._decks))
        merged, self._deck_ids[deck_id] = self._deck_merger.take_in(deck)
        return (yield from self._once_stored(self._decks, self._deck_ids[deck_id], merged))

    def _damaged(self, text: str, collection: Collection[Any]) -> ItemImport:
        if len(text) > limits.RECORD_BYTES:
            return Imported.NOT_STORED
        if collection not in self._stored_texts:
            self._stored_texts[collection] = {_squeezed(exported(stored)) for stored in collection.texts().values()}
        if _squeezed(text) in self._stored_texts[collection]:
            return Imported.DAMAGED
        item_id = new_id()
        collection.put(item_id, text)
        outcome = yield from self._once_stored(collection, item_id, Imported.DAMAGED)
        if outcome is Imported.DAMAGED:
            self._stored_texts[collection].add(_squeezed(text))
        return outcome

    def _once_stored(self, collection: Collection[Any], item_id: str, outcome: Imported) -> ItemImport:
        """Waits for the page to store the item, and returns the outcome, or that it was not stored."""
        if outcome is Imported.KNOWN:
            yield
            return outcome
        written = collection.text(item_id)
        self._store.commit({_UNDER_WAY_KEY: f"{self._taken + 1} {self.backup.size}"})
        yield
        return outcome if collection.text(item_id) == written else Imported.NOT_STORED


def _merged(read: Callable[[], Mapping[str, object]], merge: Callable[[], None]) -> ItemImport:
    """Imports something that counts as one item as a whole: the days' results, the mistakes or the ladder."""
    before = read()
    merge()
    if (written := read()) == before:
        return Imported.KNOWN
    yield
    if read() != written:
        return Imported.NOT_STORED
    return Imported.LATER if before else Imported.ADDED


def _squeezed(text: str) -> str:
    """Returns the text's fingerprint without its spaces, which a backup does not keep in JSON."""
    return fingerprint("".join(text.split()))
