"""The list of open and finished games, with results by player."""

from collections import Counter

import htpy as h

from knobel.core import files, limits
from knobel.screens.address import Address, link
from knobel.screens.frame import bin_list, date, titled_page
from knobel.screens.screen import Job, Notice, Page, Screen, Visit
from knobel.screens.standings import results_table, trends
from knobel.shelf.backup import read_backup
from knobel.shelf.merge import Imported, merge
from knobel.shelf.saved_games import Entry
from knobel.widgets.controls import Control, button, file_button, icon_button, progress
from knobel.widgets.language import _, said, translate

_PAGE_SIZE = 20


def game_summary(entry: Entry) -> h.Element:
    record, scores = entry.record, entry.final_scores
    title = translate(record.game.title) if record else _("Unreadable game")
    players = list(record.names) if record else []
    if scores:
        players = [f"{name} {score}" for name, score in zip(players, scores, strict=True)]
    return h.span(".summary")[
        h.span[h.b[title], " ", h.small[date(entry.updated)]],
        h.small[(h.bdi[player] for player in players)],
        entry.fault is not None and h.small(".fault")[said(entry.fault)],
    ]


class GameList(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.shown = _PAGE_SIZE
        self.importing: Job[Imported] | None = None

    def on_import(self, _file_name: str) -> None:
        visit = self.visit
        backup = read_backup(files.text_of(visit.upload, limits.BACKUP_BYTES))
        self.importing = Job(merge(backup, visit.games, visit.decks, visit.settings), backup.size)

    def on_more(self, _argument: str) -> None:
        self.shown += _PAGE_SIZE

    def on_empty_bin(self, _argument: str) -> None:
        self.visit.games.empty_bin()

    def on_tick(self, _argument: str) -> None:
        if self.importing:
            job, self.importing = self.importing, None  # so that a refusal ends it
            job.work()
            if job.finished:
                self.visit.notice = Notice(_import_report(job.results))
            else:
                self.importing = job
        elif entry := self._next_to_replay():
            self.visit.games.replay(entry)

    def pending(self) -> int | None:
        return 0 if self.importing or self._next_to_replay() else None

    def _next_to_replay(self) -> Entry | None:
        listed = (entry for entries in self._groups().values() for entry in entries[: self.shown])
        return next((entry for entry in listed if not entry.replayed), None)

    def _groups(self) -> dict[str, list[Entry]]:
        entries = self.visit.games.entries()
        return {
            _("Cannot be opened"): [entry for entry in entries if entry.fault],
            _("Open games"): [entry for entry in entries if not entry.fault and not entry.final_scores],
            _("Finished games"): [entry for entry in entries if entry.final_scores],
        }

    def page(self) -> Page:
        if self.importing:
            return titled_page(_("Games and results"), progress(_("Importing…"), self.importing.done))
        groups = self._groups()
        entries = [entry for group in groups.values() for entry in group]
        finished = [entry for entry in entries if entry.final_scores]
        content = [
            not entries and h.p[_("No games yet. Every game that you start is kept here.")],
            results_table(finished),
            trends(finished),
            [[h.h2[title], h.ul(".rows")[map(_row, group[: self.shown])]] for title, group in groups.items() if group],
            any(len(group) > self.shown for group in groups.values())
            and button(Control(_("Show more"), "more"), "more"),
            self._backup(),
            bin_list({entry.id: game_summary(entry) for entry in self.visit.games.deleted()[: self.shown]}),
        ]
        return titled_page(_("Games and results"), content)

    def _backup(self) -> h.Node:
        return h.section(".panel")[
            h.h2[_("Backup")],
            h.p(".small")[_("This browser holds the only copy of your games, decks and settings.")],
            h.div(".buttons")[
                button(Control(_("Export everything"), "export_all"), "export-all"),
                self.visit.can_share and button(Control(_("Share"), "share_all"), "share-all"),
                file_button(_("Import"), "import"),
            ],
        ]


def _import_report(results: list[Imported]) -> str:
    counts = Counter(results)
    return _(
        "Imported: {added} new, {longer} brought up to date, {known} already here, {damaged} that cannot be opened.",
        **{outcome.name.lower(): counts[outcome] for outcome in Imported},
    )


def _row(entry: Entry) -> h.Node:
    return h.li[
        h.a(".row", id=f"open-{entry.id}", href=link("game", id=entry.id))[game_summary(entry)],
        icon_button(Control(_("Export"), f"export {entry.id}"), f"export-{entry.id}", "export"),
        icon_button(Control(_("Delete"), f"delete {entry.id}"), f"delete-{entry.id}", "bin"),
    ]
