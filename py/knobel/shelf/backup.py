"""Everything that the page keeps, as one file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.shelf.rack import Rack
from knobel.shelf.settings import Settings

_MARK = "knobel_backup"


@dataclass(frozen=True)
class Backup:
    """Games and decks are texts, as they are stored, whether or not they can be read."""

    games: Sequence[str]
    decks: Sequence[str] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    is_one_game: bool = False

    @property
    def size(self) -> int:
        return len(self.games) + len(self.decks)


def backup_text(games: Rack, decks: Rack, settings: Settings) -> str:
    racks = {"games": games, "decks": decks}
    content = {name: [_as_json(text) for text in rack.texts().values()] for name, rack in racks.items()}
    return files.write_json({"format": files.FORMAT, _MARK: True, **content, "settings": settings.stored})


def _as_json(text: str) -> Any:
    """What is not JSON any more goes into the backup as a text, and so does what is nested to the limit."""
    try:
        return files.read_json(f'{{"rack":[{text}]}}')["rack"][0] if files.read_json(text) else text
    except KnobelError:
        return text


def read_backup(text: str) -> Backup:
    """A backup, or the record of one game."""
    content = files.read_json(text)
    if _MARK not in content:
        return Backup([text], is_one_game=True)
    files.check_format(content)
    games, decks = (files.list_under(content, key) for key in ("games", "decks"))
    if len(games) + len(decks) > limits.BACKUP_ENTRIES:
        raise KnobelError(N_("A backup has at most {limit} games and decks."), limit=limits.BACKUP_ENTRIES)
    games, decks = (
        [item if isinstance(item, str) else files.write_json(item) for item in each] for each in (games, decks)
    )
    return Backup(games, decks, files.as_object(content.get("settings", {})))
