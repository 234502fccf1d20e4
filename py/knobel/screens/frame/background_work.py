"""Carries on an import whichever screen is open, and removes the copies that a shared table has caught up with."""

from knobel.screens.frame.storage_state import make_room
from knobel.screens.frame.visit import Notice, Visit
from knobel.storage.backup import Backup
from knobel.storage.importing import Importer, take_interrupted
from knobel.storage.merging import Imported
from knobel.widgets.language import _, listed, ngettext


class BackgroundWork:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit

    def begin(self) -> None:
        """The app calls this once, when the page has handed over what is stored."""
        if interrupted := take_interrupted(self._visit.store):
            done, size = interrupted
            text = _(
                "An import stopped after {done} of {size}. Import the file again for the rest.", done=done, size=size
            )
            self._visit.notice = Notice(text, stays=True)

    @property
    def is_left(self) -> bool:
        return bool(self._visit.importing or self._visit.games.tables_with_a_copy)

    def work(self) -> None:
        self._visit.games.drop_needless_copies()
        if importing := self._visit.importing:
            self._visit.importing = None  # so that a refusal ends it
            importing.step()
            if importing.finished:
                self._visit.notice = _report(importing)
            else:
                self._visit.importing = importing


def _report(importing: Importer) -> Notice:
    counts, others = importing.counts, list(importing.others.values())
    arrived = " ".join(filter(None, [_games_and_decks(importing), _both_versions(importing), _the_rest(importing)]))
    if left_out := counts[Imported.NOT_STORED] + others.count(Imported.NOT_STORED):
        warning = ngettext(
            "{n} game or deck could not be stored: keep the file.",
            "{n} games or decks could not be stored: keep the file.",
            left_out,
        )
        return Notice(f"{warning} {arrived}".strip(), make_room(), stays=True)
    if {*counts, *others} == {Imported.KNOWN} and not importing.changed_settings:
        return Notice(_("Nothing new: all that the file holds is already here."))
    return Notice(f"{_contents(importing.backup)} {arrived}".strip())


def _games_and_decks(importing: Importer) -> str:
    counts = importing.counts
    phrases = {
        Imported.ADDED: _("{count} new", count=counts[Imported.ADDED]),
        Imported.LATER: _("{count} brought up to date", count=counts[Imported.LATER]),
        Imported.KNOWN: _("{count} already here", count=counts[Imported.KNOWN]),
        Imported.DAMAGED: _("{count} that cannot be opened", count=counts[Imported.DAMAGED]),
    }
    arrived = ", ".join(phrase for outcome, phrase in phrases.items() if counts[outcome])
    return arrived and _("Imported: {counts}.", counts=arrived)


def _both_versions(importing: Importer) -> str:
    if not (count := importing.counts[Imported.BESIDE]):
        return ""
    return ngettext(
        "{n} has gone on differently here, so both versions are kept.",
        "{n} have gone on differently here, so both versions of each are kept.",
        count,
    )


def _the_rest(importing: Importer) -> str:
    names = {
        "days": _("the daily puzzles' results"),
        "mistakes": _("the mistakes to practise"),
        "ladder": _("progress on the ladder"),
    }
    taken = [names[kind] for kind, outcome in importing.others.items() if outcome in (Imported.ADDED, Imported.LATER)]
    taken += [_("settings")] * importing.changed_settings
    return _("Knobel has taken {contents} from it.", contents=listed(taken)) if taken else ""


def _contents(backup: Backup) -> str:
    games, decks = len(backup.games), len(backup.decks)
    kinds = {ngettext("{n} game", "{n} games", games): games, ngettext("{n} deck", "{n} decks", decks): decks}
    held = [kind for kind, count in kinds.items() if count]
    return _("The file holds {contents}.", contents=listed(held)) if held else _("The file holds no games or decks.")
