"""Carries on an import, and the packing of what the first release stored, whichever screen is open."""

from collections.abc import Iterator

from knobel.screens.frame.storage_state import make_room
from knobel.screens.frame.visit import Notice, Visit
from knobel.storage.backup import Backup
from knobel.storage.importing import Importer, take_interrupted
from knobel.storage.merging import Imported
from knobel.widgets.language import _, listed, ngettext


class BackgroundWork:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._packing: Iterator[str] | None = None

    def begin(self) -> None:
        """The app calls this once, when the page has handed over what is stored."""
        if self._visit.games.has_unpacked_games():
            self._packing = self._visit.games.pack_finished()
        if interrupted := take_interrupted(self._visit.store):
            done, size = interrupted
            text = _(
                "An import stopped after {done} of {size}. Import the file again for the rest.", done=done, size=size
            )
            self._visit.notice = Notice(text, stays=True)

    @property
    def is_left(self) -> bool:
        return bool(self._packing or self._visit.importing or self._visit.games.tables_with_a_copy)

    def work(self) -> None:
        """Packing comes first, as it makes room."""
        self._visit.games.drop_needless_copies()
        if self._packing:
            if next(self._packing, None) is None:
                self._packing = None
        elif importing := self._visit.importing:
            self._visit.importing = None  # so that a refusal ends it
            importing.step()
            if importing.finished:
                self._visit.notice = _report(importing)
            else:
                self._visit.importing = importing


def _report(importing: Importer) -> Notice:
    counts = importing.counts
    phrases = {
        Imported.ADDED: _("{count} new", count=counts[Imported.ADDED]),
        Imported.LATER: _("{count} brought up to date", count=counts[Imported.LATER]),
        Imported.KNOWN: _("{count} already here", count=counts[Imported.KNOWN]),
        Imported.DAMAGED: _("{count} that cannot be opened", count=counts[Imported.DAMAGED]),
    }
    arrived = ", ".join(phrase for outcome, phrase in phrases.items() if counts[outcome])
    text = _("Imported: {counts}.", counts=arrived) if arrived else ""
    if left_out := counts[Imported.NOT_STORED]:
        warning = ngettext(
            "{n} game or deck could not be stored: keep the file.",
            "{n} games or decks could not be stored: keep the file.",
            left_out,
        )
        return Notice(f"{warning} {text}".strip(), make_room(), stays=True)
    report = f"{_contents(importing.backup)} {text}" if text else _("The file holds no games or decks.")
    of_settings = _("Settings were taken from it too.") if importing.changed_settings else ""
    return Notice(f"{report} {of_settings}".strip())


def _contents(backup: Backup) -> str:
    games, decks = len(backup.games), len(backup.decks)
    kinds = {
        ngettext("{n} game", "{n} games", games): games,
        ngettext("{n} deck", "{n} decks", decks): decks,
        _("the daily puzzles' results"): backup.days,
        _("the mistakes to practise"): backup.mistakes,
        _("progress on the ladder"): backup.ladder,
    }
    return _("The file holds {contents}.", contents=listed([kind for kind, held in kinds.items() if held]))
