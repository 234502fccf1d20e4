"""Keeps the costly decisions and missed puzzles that wait to be tried again, under one key and within a fixed size."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from knobel.core import files
from knobel.core.errors import KnobelError
from knobel.storage.puzzle_days import read_day
from knobel.storage.store import Store

_KEY = "mistakes"
_MOST_WAITING = 30
_MOST_CHARACTERS = 100_000
_MOST_REMEMBERED = 1000


@dataclass(frozen=True)
class Mistake:
    id: str
    record: str  # it ends at the decision
    played: str
    due: str = ""  # the date from which it is asked again
    kind: str = ""  # of a daily puzzle


def _read_mistake(item: object) -> Mistake | None:
    """Returns None for a damaged mistake. If only its date is damaged it is due at once, or it might never be."""
    try:
        texts = files.as_object(item)
        mistake = Mistake(str(texts["id"]), str(texts["record"]), str(texts["played"]), kind=str(texts.get("kind", "")))
    except (KnobelError, KeyError):
        return None
    with suppress(KnobelError):
        return replace(mistake, due=str(read_day(str(texts.get("due")))))
    return mistake


def _read_all(content: Mapping[str, Any]) -> tuple[list[Mistake], list[str]]:
    try:
        files.check_format(content)
        waiting = filter(None, map(_read_mistake, files.list_under(content, "waiting")))
        return list(waiting), list(map(str, files.list_under(content, "known")))
    except KnobelError:
        return [], []


class SavedMistakes:
    def __init__(self, store: Store) -> None:
        self._store = store

    def content(self) -> Mapping[str, Any]:
        return self._store.json_at(_KEY)

    def load(self) -> tuple[list[Mistake], list[str]]:
        """Returns the mistakes that wait, oldest first, and the ids of all that were ever taken in."""
        return _read_all(self.content())

    def last_solved(self) -> Mistake | None:
        return _read_mistake(self.content().get("solved"))

    def merge(self, content: Mapping[str, Any]) -> None:
        """Takes in those that this device has never had, so that a solved one stays solved."""
        (waiting, known), (theirs, known_to_them) = self.load(), _read_all(content)
        had = {*known, *(mistake.id for mistake in waiting)}
        new = {mistake.id: mistake for mistake in theirs if mistake.id not in had}
        if new_ids := [name for name in dict.fromkeys([*known_to_them, *new]) if name not in had]:
            self.save([*new.values(), *waiting], new_ids + known)

    def save(self, waiting: Sequence[Mistake], known: Sequence[str], solved: Mistake | None = None) -> None:
        """If there are too many, the oldest give way. One that was just solved stays for a reload of its answer."""
        kept = [mistake for mistake in waiting if len(mistake.record) <= _MOST_CHARACTERS][-_MOST_WAITING:]
        while sum(len(mistake.record) for mistake in kept) > _MOST_CHARACTERS:
            del kept[0]
        content = {"format": files.FORMAT, "waiting": list(map(asdict, kept)), "known": known[-_MOST_REMEMBERED:]}
        self._store.save_soon(_KEY, files.write_json(content | ({"solved": asdict(solved)} if solved else {})))
