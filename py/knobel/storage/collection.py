"""A collection keeps texts of one kind, by id. Deleting only moves one to the bin."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Generic

from knobel.core.errors import KnobelError
from knobel.storage.lineage import ChangeCounter
from knobel.storage.store import Store
from knobel.storage.version import Traits, V


def new_id() -> str:
    return os.urandom(6).hex()


class Collection(ABC, Generic[V]):
    KEPT: str  # the prefix of the keys
    DELETED: str
    MISSING: str  # the refusal for an id that is not there

    def __init__(self, store: Store) -> None:
        self._store = store
        self._changes = ChangeCounter()

    def text(self, item_id: str) -> str | None:
        return self._store.get(self.KEPT + item_id)

    def stored(self, item_id: str) -> str:
        if (text := self.text(item_id)) is None:
            raise KnobelError(self.MISSING)
        return text

    def texts(self) -> dict[str, str]:
        return self._store.under(self.KEPT)

    def deleted_texts(self) -> dict[str, str]:
        return self._store.under(self.DELETED)

    def free_id(self, wanted: str) -> str:
        """Returns the wanted id if it can be used, so that links to the item still work, and else a new one."""
        return wanted if wanted.isascii() and wanted.isalnum() and self.text(wanted) is None else new_id()

    def put(self, item_id: str, text: str) -> None:
        self._store.commit({self.KEPT + item_id: text})

    def delete(self, item_id: str) -> str:
        """Moves the item to the bin and returns its id there, where its own may be taken by an earlier version."""
        text = self.stored(item_id)
        is_free = self._store.get(self.DELETED + item_id) in (None, text)
        bin_id = item_id if is_free else new_id()
        self._store.commit({self.DELETED + bin_id: text, self.KEPT + item_id: None})
        return bin_id

    def restore(self, bin_id: str) -> None:
        """Takes an item out of the bin. If an import has brought it back meanwhile, the two are merged."""
        if (text := self._store.get(self.DELETED + bin_id)) is not None:
            self._take_back(bin_id, text)
            self._store.commit({self.DELETED + bin_id: None})

    @abstractmethod
    def version(self, item_id: str, text: str) -> V | None:
        """Returns None if the text cannot be read."""

    @abstractmethod
    def all_traits(self) -> dict[str, Traits]:
        """Returns the traits by id. Of two that one import replaces, the first keeps its id."""

    @abstractmethod
    def _take_back(self, item_id: str, text: str) -> None: ...

    def _put_back_damaged(self, item_id: str, text: str) -> None:
        if text not in self.texts().values():
            self.put(self.free_id(item_id), text)

    def empty_bin(self) -> None:
        self._store.commit({self.DELETED + bin_id: None for bin_id in self.deleted_texts()})

    def remove_for_good(self, item_ids: Iterable[str]) -> None:
        self._store.commit({self.KEPT + item_id: None for item_id in item_ids})
