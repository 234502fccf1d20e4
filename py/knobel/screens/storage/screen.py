"""How full the browser's storage is, and the way to make room in it."""

import htpy as h

from knobel.screens.frame.address import Address
from knobel.screens.frame.backups import backup_panel, offer_file
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.storage_state import trouble_in_words
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.parts.ladder_games import ledger_lines
from knobel.screens.storage import actions
from knobel.screens.storage.usage import meter, what_takes_room
from knobel.storage.backup import backup_text
from knobel.storage.ladder_ledger import LadderLedger
from knobel.storage.saved_games import ListedGame
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, progress
from knobel.widgets.dates import date_in_words
from knobel.widgets.language import _, ngettext


class StoragePage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._exported: list[ListedGame] = []

    def _old_games(self) -> list[ListedGame]:
        """The older half of the finished ones."""
        finished = [game for game in self.visit.games.listed() if game.final_scores]
        return finished[len(finished) // 2 :]

    def act(self, action: Action) -> None:
        match action:
            case actions.ExportOld():
                self._exported = self._old_games()
                records = (game.record for game in self._exported if game.record)
                LadderLedger(self.visit.store).merge(ledger_lines(records))
                offer_file(
                    self.visit,
                    "old games",
                    "json",
                    backup_text((game.text for game in self._exported), {}, settings={}),
                )
            case actions.RemoveExported():
                self._remove_exported()
            case actions.KeepExported():
                self._exported = []
            case _:
                super().act(action)

    def _remove_exported(self) -> None:
        games = self.visit.games
        if unchanged := [game.id for game in self._exported if games.text(game.id) == game.text]:
            games.remove_for_good(unchanged)
            self.visit.notice = Notice(
                ngettext("{n} game is now only in the file.", "{n} games are now only in the file.", len(unchanged))
            )
        self._exported = []

    def page(self) -> Page:
        if self.visit.importing:
            return titled_page(_("Storage"), progress(_("Importing…"), self.visit.importing.done))
        room = self.visit.request.space
        content: h.Node = [
            h.section(".panel")[
                bool(room.unsaved or room.blocked) and h.p(".fault")[trouble_in_words(room)],
                not room.blocked and meter(room),
            ],
            h.section(".paper.panel", aria_live="polite")[h.h2[_("Make room")], self._question() or self._offer()],
            not room.blocked and what_takes_room(self.visit),
            backup_panel(self.visit),
        ]
        return titled_page(_("Storage"), content)

    def _offer(self) -> h.Node:
        if not (old := self._old_games()):
            return h.p[_("There are no finished games to move to a file. You can delete other things below.")]
        return [
            h.p[
                _(
                    "Old games go into a file and leave this browser and its results. "
                    "The ladder stays as it is, and an import brings them back."
                )
            ],
            bool(until := date_in_words(old[0].updated))
            and h.p(".small")[_("These are the games up to {date}.", date=until)],
            button(
                Control(
                    ngettext("Move {n} old game to a file", "Move {n} old games to a file", len(old)),
                    actions.ExportOld(),
                ),
                "export-old",
                "button main",
            ),
        ]

    def _question(self) -> h.Node:
        return bool(self._exported) and [
            h.p[_("Has the file arrived among your downloads? Only then is it safe to free the room.")],
            h.div(".buttons")[
                button(Control(_("No, keep the games"), actions.KeepExported()), "keep"),
                button(Control(_("Yes, free the room"), actions.RemoveExported()), "free", "button main"),
            ],
        ]
