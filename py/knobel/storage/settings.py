"""Keeps the player's settings, their edition of each game, and the last table that they set up."""

from collections.abc import Mapping
from typing import Any

from knobel.core import files
from knobel.core.errors import KnobelError
from knobel.games import GAMES, Game
from knobel.storage.lineage import ChangeCounter, Lineage, fingerprint
from knobel.storage.store import Store

KEY = "settings"
UNREADABLE = "unreadable:settings"
_TABLE, _LINEAGES = "table", "lineages"
_EDITION = "edition-"  # before the key of a game's first edition
_IN_TABLE = "table "  # before the name of one of its fields
_EMPTY_UNTIL_CHOSEN = ("game", "seats", "hints")  # other fields are left out until then
_MOST_RUNS = 10
# The first of each is the default.
CHOICES = {
    "language": ("auto", "en", "de"),
    "theme": ("auto", "light", "dark"),
    "hints": ("after", "odds", "best", "off"),
    "speed": ("normal", "slow", "fast", "instant"),
    "tutor": ("off", "on"),
    "spot": ("off", "on"),
    "sound": ("off", "on"),
    "room_sound": ("on", "off"),
    "vibration": ("auto", "off", "on"),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._changes = ChangeCounter(_MOST_RUNS)
        self._text: str | None = None
        self._values: dict[str, Any] = {}

    @property
    def stored(self) -> dict[str, Any]:
        """The settings are empty if nothing is stored, or nothing that this version can read."""
        if (text := self._store.get(KEY)) != self._text:
            self._text, self._values = text, _readable(text)
        return self._values

    def __getitem__(self, name: str) -> str:
        value = self.stored.get(name)
        return str(value) if value in CHOICES[name] else CHOICES[name][0]

    @property
    def last_table(self) -> dict[str, str]:
        table = self.stored.get(_TABLE)
        return {name: text for name, text in table.items() if isinstance(text, str)} if isinstance(table, dict) else {}

    def games(self, *at_hand: Game) -> list[Game]:
        """Returns one edition of each game: the last of those `at_hand`, or else the one that was chosen."""
        chosen = (game for game in GAMES if self.stored.get(_EDITION + game.family.key) == game.key)
        firsts = (game.family for game in GAMES)
        return list({game.family: game for game in (*firsts, *chosen, *at_hand)}.values())

    def choose_edition(self, game: Game) -> None:
        if game not in self.games():
            self.update({_EDITION + game.family.key: game.key})

    def update(self, values: dict[str, Any]) -> None:
        before, after = _choices_in(self.stored), _choices_in({**self.stored, **values})
        changed = (name for name in {**before, **after} if before.get(name) != after.get(name))
        lineages = {name: self._changes.changed(_lineage(self.stored, name, before.get(name))) for name in changed}
        self._save({**self.stored, **values}, lineages)

    def merge(self, theirs: Mapping[str, Any], deck_ids: Mapping[str, str]) -> bool:
        """Takes each choice that was not made here, or that they have changed since, and says whether there was any.

        Their table names its decks by ids, and `deck_ids` has those that they go by here.
        """
        our_choices, their_choices = _choices_in(self.stored), _choices_in(theirs)
        merged, lineages = dict(self.stored), {}
        for name in {**their_choices, **_notes_in(theirs)}:
            value = their_choices.get(name)
            ours, arriving = _lineage(self.stored, name, our_choices.get(name)), _lineage(theirs, name, value)
            if arriving and (not ours or (arriving.includes(ours) and not ours.includes(arriving))):
                is_a_field = name.startswith(_IN_TABLE) and isinstance(value, str)
                _put(merged, name, deck_ids.get(str(value), value) if is_a_field else value)
                lineages[name] = arriving
        if lineages:
            self._save(merged, lineages)
        return _choices_in(merged) != our_choices

    def follow_deck(self, old_id: str, new_id: str) -> None:
        """Keeps a deck chosen in the set-up when its id changes."""
        if old_id in (table := self.last_table).values():
            self.update({_TABLE: {name: new_id if text == old_id else text for name, text in table.items()}})

    def _save(self, values: dict[str, Any], lineages: Mapping[str, Lineage]) -> None:
        if not self.stored and (unreadable := self._store.get(KEY)) is not None:
            self._store.commit({UNREADABLE: unreadable})
        choices = _choices_in(values)
        notes = _notes_in(self.stored) | {
            name: lineage.note(fingerprint(choices.get(name))) for name, lineage in lineages.items()
        }
        noted = {name: note for name, note in notes.items() if note}
        self._store.save_soon(KEY, files.write_json({**values, "format": files.FORMAT, _LINEAGES: noted}))


def _choices_in(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Returns each setting, and each field of the table that was chosen, by one name."""
    table = settings.get(_TABLE)
    fields = {
        _IN_TABLE + name: text
        for name, text in (table.items() if isinstance(table, dict) else ())
        if text or name not in _EMPTY_UNTIL_CHOSEN
    }
    return {name: value for name, value in settings.items() if name not in ("format", _TABLE, _LINEAGES)} | fields


def _put(settings: dict[str, Any], name: str, value: object) -> None:
    """Sets a choice by the name that `_choices_in` gives it. The value None removes it."""
    if name.startswith(_IN_TABLE):
        table = settings.get(_TABLE)
        settings[_TABLE] = dict(table) if isinstance(table, dict) else {}
        settings, name = settings[_TABLE], name.removeprefix(_IN_TABLE)
    if value is None:
        settings.pop(name, None)
    else:
        settings[name] = value


def _notes_in(settings: Mapping[str, Any]) -> dict[str, Any]:
    notes = settings.get(_LINEAGES)
    return notes if isinstance(notes, dict) else {}


def _lineage(settings: Mapping[str, Any], name: str, value: object) -> Lineage | None:
    """Returns None if that choice was never made. One that went back to the usual still has its note."""
    note = _notes_in(settings).get(name)
    return None if value is None and note is None else Lineage.read(note, fingerprint(value))


def _readable(text: str | None) -> dict[str, Any]:
    try:
        values = files.read_json(text or "")
        files.check_format(values)
    except KnobelError:
        return {}
    return values
