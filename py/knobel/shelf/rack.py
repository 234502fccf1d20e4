"""Stored texts of one kind, by id. Deleting only moves one to the bin."""

import os

from knobel.core.errors import KnobelError
from knobel.shelf.store import Store


def new_id() -> str:
    return os.urandom(6).hex()


class Rack:
    KEPT: str  # the prefix of the keys
    DELETED: str  # as long as KEPT, so that deleting needs no room
    MISSING: str  # the refusal for an id that is not there

    def __init__(self, store: Store) -> None:
        self._store = store

    def text(self, item_id: str) -> str | None:
        return self._store.get(self.KEPT + item_id)

    def stored(self, item_id: str) -> str:
        if (text := self.text(item_id)) is None:
            raise KnobelError(self.MISSING)
        return text

    def texts(self) -> dict[str, str]:
        return self._store.under(self.KEPT)

    def put(self, item_id: str, text: str) -> None:
        self._store.put(self.KEPT + item_id, text)

    def delete(self, item_id: str) -> None:
        self._store.move(self.KEPT + item_id, self.DELETED + item_id)

    def deleted_texts(self) -> dict[str, str]:
        return self._store.under(self.DELETED)

    def restore(self, item_id: str) -> None:
        """If the id has been taken again meanwhile, both stay."""
        self._store.move(self.DELETED + item_id, self.KEPT + (item_id if self.text(item_id) is None else new_id()))

    def empty_bin(self) -> None:
        for item_id in self.deleted_texts():
            self._store.put(self.DELETED + item_id, None)
