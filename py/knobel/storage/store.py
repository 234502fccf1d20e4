"""Mirrors our keys in the browser's storage. The page reports changes to them, and carries out our writes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from knobel.core import files
from knobel.core.errors import KnobelError

Changes = Mapping[str, str | None]  # None for a key that is removed
Watcher = Callable[[str, str | None], None]


@dataclass
class Writes:
    """One request's writes are stored whole or not at all, unless all may wait in the page's memory for room."""

    changes: dict[str, str | None] = field(default_factory=dict)
    may_wait: bool = True


class Store:
    def __init__(self) -> None:
        self._items: dict[str, str] = {}
        self._writes = Writes()
        self._watchers: list[tuple[str, Watcher]] = []

    def watch(self, prefix: str, on_change: Watcher) -> None:
        """Reports each later change of a key that starts so, by Python or by the page, with the rest of the key."""
        self._watchers.append((prefix, on_change))

    def get(self, key: str) -> str | None:
        return self._items.get(key)

    def json_at(self, key: str) -> dict[str, Any]:
        """Returns the JSON object under that key, or an empty one if it is missing or damaged."""
        try:
            return files.read_json(self.get(key) or "")
        except KnobelError:
            return {}

    def under(self, prefix: str) -> dict[str, str]:
        """Returns the items whose keys start so, by the rest of the key."""
        return {key.removeprefix(prefix): text for key, text in self._items.items() if key.startswith(prefix)}

    def save_soon(self, key: str, text: str) -> None:
        """Stores a key that stands alone. If that fails, play goes on from memory and the page says so."""
        if self.get(key) != text:
            self.absorb({key: text})
            self._writes.changes[key] = text

    def commit(self, changes: Changes) -> None:
        """Stores changes that belong together. If the page cannot store all of this request, it is all undone."""
        self.absorb(changes)
        self._writes.changes.update(changes)
        self._writes.may_wait = False

    def absorb(self, changes: Changes) -> None:
        for key, text in changes.items():
            if text is None:
                self._items.pop(key, None)
            else:
                self._items[key] = text
            for prefix, on_change in self._watchers:
                if key.startswith(prefix):
                    on_change(key.removeprefix(prefix), text)

    def take_writes(self) -> Writes:
        writes, self._writes = self._writes, Writes()
        return writes
