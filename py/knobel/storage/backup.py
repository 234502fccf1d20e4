"""Games, decks and settings as one file. Games are plain records there, however they are stored."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.storage.packing import is_packed, unpacked
from knobel.table.record_json import read_record, write_record

_MARK = "knobel_backup"


@dataclass(frozen=True)
class Backup:
    """Games and decks are texts, whether or not they can be read."""

    games: Sequence[str]
    decks: Sequence[tuple[str, str]] = ()  # each with its id, which the settings may name; "" if that is not known
    settings: Mapping[str, Any] = field(default_factory=dict)
    is_one_game: bool = False
    days: Mapping[str, Any] = field(default_factory=dict)  # of the daily puzzles
    mistakes: Mapping[str, Any] = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.games) + len(self.decks) + bool(self.days) + bool(self.mistakes)


def exported(stored_game: str) -> str:
    """The plain record; or, of a game whose packing is damaged, all that there is."""
    try:
        return _without_secrets(unpacked(stored_game))
    except KnobelError:
        return stored_game


def _without_secrets(plain: str) -> str:
    """A shared table's key stays on this phone, and its seed until the game is over."""
    if '"together"' not in plain or not (record := read_record(plain)).together:
        return plain
    setup = record.setup if record.filing.final_scores else replace(record.setup, seed=None)
    return write_record(replace(record, setup=setup, together=""))


def backup_text(games: Iterable[str], decks: Mapping[str, str], **parts: Mapping[str, Any]) -> str:
    """Games and decks are stored texts. They are joined rather than parsed, as there may be thousands."""
    head = files.write_json({"format": files.FORMAT, _MARK: True, **parts, "deck_ids": list(decks)})
    game_items, deck_items = ",\n".join(map(_game_item, games)), ",\n".join(map(_item, decks.values()))
    return f'{head.removesuffix("}")},\n"decks":[{deck_items}],\n"games":[\n{game_items}]}}'


def _game_item(stored: str) -> str:
    plain = exported(stored)
    is_shallow = is_packed(stored) and plain != stored and plain.count("{") + plain.count("[") < limits.NESTING - 2
    return plain if is_shallow else _item(plain)


def _item(text: str) -> str:
    """What is not a JSON object any more goes into the backup as a text, and so does what is nested to the limit."""
    try:
        files.read_json(text)
        files.read_json(f'{{"items":[{text}]}}')
    except KnobelError:
        return files.write_json(text)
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
    ids = files.list_under(content, "deck_ids") if "deck_ids" in content else []
    if len(ids) != len(decks):
        ids = [""] * len(decks)
    named_decks = [(str(deck_id), _text(deck)) for deck_id, deck in zip(ids, decks, strict=True)]
    settings, days, mistakes = (files.as_object(content.get(key, {})) for key in ("settings", "daily", "mistakes"))
    return Backup(list(map(_text, games)), named_decks, settings, days=days, mistakes=mistakes)


def _text(item: object) -> str:
    return item if isinstance(item, str) else files.write_json(item)
