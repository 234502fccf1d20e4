"""Writes and reads games, decks and settings as one file. Games are plain records there, however they are stored."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.storage.packing import is_packed, unpacked
from knobel.storage.table_copies import without_secrets

_MARK = "knobel_backup"


@dataclass(frozen=True)
class Backup:
    """Holds what a backup file has. Games and decks stay texts, since some may not be readable."""

    games: Sequence[str]
    decks: Sequence[tuple[str, str]] = ()  # each with its id, which the settings may name; "" if that is not known
    settings: Mapping[str, Any] = field(default_factory=dict)
    is_one_game: bool = False
    days: Mapping[str, Any] = field(default_factory=dict)  # of the daily puzzles
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    ladder: Mapping[str, Any] = field(default_factory=dict)  # what games that were moved to a file did for it

    @property
    def size(self) -> int:
        return len(self.games) + len(self.decks) + bool(self.days) + bool(self.mistakes) + bool(self.ladder)


def exported(stored_game: str) -> str:
    """Returns the plain record, or what there is of a game whose packing is damaged."""
    return without_secrets(_plain(stored_game))


def _plain(text: str) -> str:
    with suppress(KnobelError):
        return unpacked(text)
    return text


def backup_text(games: Iterable[str], decks: Mapping[str, str], **parts: Mapping[str, Any]) -> str:
    """Writes a backup. The stored texts are joined rather than parsed, as there may be thousands."""
    head = files.write_json({"format": files.FORMAT, _MARK: True, **parts, "deck_ids": list(decks)})
    game_items, deck_items = ",\n".join(map(_game_item, games)), ",\n".join(map(_item, decks.values()))
    return f'{head.removesuffix("}")},\n"decks":[{deck_items}],\n"games":[\n{game_items}]}}'


def _game_item(stored: str) -> str:
    plain = exported(stored)
    is_shallow = is_packed(stored) and plain != stored and plain.count("{") + plain.count("[") < limits.NESTING - 2
    return plain if is_shallow else _item(plain)


def _item(text: str) -> str:
    """Returns the text as an item of a JSON list. It is quoted if it is no JSON object, or is nested too deep."""
    try:
        files.read_json(text)
        files.read_json(f'{{"items":[{text}]}}')
    except KnobelError:
        return files.write_json(text)
    return text


def read_backup(text: str) -> Backup:
    """Reads a backup, or the record of one game."""
    content = files.read_json(text)
    if _MARK not in content:
        return Backup([unpacked(text)], is_one_game=True)
    files.check_format(content)
    games, decks = (files.list_under(content, key) for key in ("games", "decks"))
    if len(games) + len(decks) > limits.BACKUP_ENTRIES:
        raise KnobelError(N_("A backup has at most {limit} games and decks."), limit=limits.BACKUP_ENTRIES)
    ids = files.list_under(content, "deck_ids") if "deck_ids" in content else []
    if len(ids) != len(decks):
        ids = [""] * len(decks)
    named_decks = [(str(deck_id), _text(deck)) for deck_id, deck in zip(ids, decks, strict=True)]
    parts = ("settings", "daily", "mistakes", "ladder")
    settings, days, mistakes, ladder = (files.as_object(content.get(key, {})) for key in parts)
    # The first release exports the packed games of later ones as it finds them.
    plain_games = [_plain(_text(game)) for game in games]
    return Backup(plain_games, named_decks, settings, days=days, mistakes=mistakes, ladder=ladder)


def _text(item: object) -> str:
    return item if isinstance(item, str) else files.write_json(item)
