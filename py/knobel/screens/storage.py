"""Shows how full the browser's storage is and what fills it, and makes room."""

import htpy as h

from knobel.screens.frame.address import Address, link
from knobel.screens.frame.backups import backup_panel, offer_file
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.storage_state import trouble_in_words
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.ladder.games import ledger_lines
from knobel.storage.backup import backup_text
from knobel.storage.saved_games import ListedGame
from knobel.storage.space import NEARLY_FULL, StorageSpace, space_under
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, icon, main_button, progress
from knobel.widgets.language import _, date_in_words, ngettext, percent

_NOTICEABLE = 0.01
_ALL_BUT_FULL = 0.95


class ExportOld(Action):
    """Offers the older half of the finished games as a file."""


class RemoveExported(Action):
    """No browser tells whether a download was saved, so the player does."""


class KeepExported(Action):
    """Keeps the exported games in the storage too."""


class StoragePage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._exported: list[ListedGame] = []

    def _old_games(self) -> list[ListedGame]:
        """Returns the older half of the finished games."""
        finished = [game for game in self.visit.games.listed() if game.final_scores]
        return finished[len(finished) // 2 :]

    def act(self, action: Action) -> None:
        match action:
            case ExportOld():
                self._exported = self._old_games()
                records = (game.record for game in self._exported if game.record)
                self.visit.ladder.merge(ledger_lines(records))
                text = backup_text((game.text for game in self._exported), {}, settings={})
                offer_file(self.visit, "old games", "json", text)
            case RemoveExported():
                self._remove_exported()
            case KeepExported():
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
        space = self.visit.request.space
        content: h.Node = [
            h.section(".panel")[
                bool(space.unsaved or space.blocked) and h.p(".fault")[trouble_in_words(space)],
                not space.blocked and _meter(space),
            ],
            h.section(".paper.panel", aria_live="polite")[h.h2[_("Make room")], self._question() or self._offer()],
            not space.blocked and _what_takes_room(self.visit),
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
            main_button(
                ngettext("Move {n} old game to a file", "Move {n} old games to a file", len(old)),
                ExportOld(),
                "export-old",
            ),
        ]

    def _question(self) -> h.Node:
        return bool(self._exported) and [
            h.p[_("Has the file arrived among your downloads? Only then is it safe to free the room.")],
            h.div(".buttons")[
                button(Control(_("No, keep the games"), KeepExported()), "keep"),
                main_button(_("Yes, free the room"), RemoveExported(), "free"),
            ],
        ]


def _meter(space: StorageSpace) -> h.Node:
    """A browser colours it by `low` and `high`: green, then yellow, then red."""
    share = space.share_used
    return h.label(".labelled", id="used")[
        _("About {share} of the room that a browser gives Knobel is used.", share=percent(round(share, 2))),
        h.meter(value=f"{share:.2f}", low=str(NEARLY_FULL), high=str(_ALL_BUT_FULL), optimum="0"),
    ]


def _what_takes_room(visit: Visit) -> h.Node:
    parts = (
        ("games", _("Games"), visit.games.KEPT, "games", "list"),
        ("game-bin", _("Games in the bin"), visit.games.DELETED, "games", "bin"),
        ("decks", _("Your decks"), visit.decks.KEPT, "decks", "cards"),
        ("deck-bin", _("Decks in the bin"), visit.decks.DELETED, "decks", "bin"),
    )
    rows = [
        h.a(".row", id=f"room-{name}", href=link(screen))[
            icon(picture), f"{title}: {_in_words(visit.request.space.share(size))}"
        ]
        for name, title, prefix, screen, picture in parts
        if (size := space_under(visit.store, prefix))
    ]
    others = _other_apps(visit)
    return bool(rows or others) and [h.h2[_("What takes the room")], bool(rows) and h.div(".rows")[rows], others]


def _other_apps(visit: Visit) -> h.Node:
    share = visit.request.space.share(visit.request.space.used - space_under(visit.store, ""))
    return (
        share >= _NOTICEABLE
        and h.section(".panel", id="room-others")[
            h.b[_("Other apps on this address: {share}", share=_in_words(share))],
            h.p(".small")[
                _(
                    "Knobel never touches their data. Free the room in those apps. Or export everything below, "
                    "clear this site's data in the browser's settings, and import the file: "
                    "the other apps then lose their data."
                )
            ],
        ]
    )


def _in_words(share: float) -> str:
    return percent(round(share, 2)) if share >= _NOTICEABLE else _("under {share}", share=percent(_NOTICEABLE))
