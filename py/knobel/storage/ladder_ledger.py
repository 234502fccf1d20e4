"""Keeps what games did for the ladder before they were moved to a file."""

from collections.abc import Mapping

from knobel.core import files
from knobel.storage.store import Store

_KEY = "ladder"


class LadderLedger:
    """Each game has one line, under a name that it keeps in any file, so none counts twice."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def lines(self) -> dict[str, str]:
        lines = self._store.json_at(_KEY).get("games")
        return _texts_in(lines) if isinstance(lines, dict) else {}

    def merge(self, lines: Mapping[str, object]) -> None:
        """Adds the lines that are new. The write may wait for the room that the exported games will free."""
        ours = self.lines()
        if (merged := _texts_in(lines) | ours) != ours:
            self._store.save_soon(_KEY, files.write_json({"format": files.FORMAT, "games": merged}))


def _texts_in(lines: Mapping[str, object]) -> dict[str, str]:
    return {name: line for name, line in lines.items() if isinstance(line, str)}
