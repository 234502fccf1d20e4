"""Everything that the page keeps, as one file."""

from typing import Any

from knobel.core import files
from knobel.core.errors import KnobelError
from knobel.shelf.saved_games import KEPT
from knobel.shelf.settings import Settings
from knobel.shelf.store import Store


def backup_text(store: Store) -> str:
    content = {
        "format": files.FORMAT,
        "games": [_as_json(text) for text in store.under(KEPT).values()],
        "settings": Settings(store).stored,
    }
    return files.write_json(content)


def _as_json(text: str) -> Any:
    """What is not JSON any more goes into the backup as a text."""
    try:
        return files.read_json(text)
    except KnobelError:
        return text
