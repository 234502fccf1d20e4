"""Tells the player, on any screen, that something is not saved, that room is short, or that a backup is due."""

import htpy as h

from knobel.screens.frame.actions import ExportAll, Go, PostponeBackup
from knobel.screens.frame.address import link
from knobel.screens.frame.backups import is_backup_due
from knobel.screens.frame.visit import Notice, Visit
from knobel.storage.space import StorageSpace
from knobel.widgets.controls import Control, icon, icon_button, row_link
from knobel.widgets.language import _, percent


def trouble_in_words(space: StorageSpace) -> str:
    if space.blocked:
        return _("This browser blocks storage, so nothing is saved. You can play on and export your games.")
    return _("The browser's storage is full, so new moves are not saved. You can play on and export your games.")


def make_room() -> Control:
    return Control(_("Make room"), Go(link("storage")))


def export_all() -> Control:
    return Control(_("Export"), ExportAll())


def refusal_notice(space: StorageSpace, if_no_room: Notice | None) -> Notice:
    if space.blocked:
        return Notice(_("This browser blocks storage, so nothing was changed."))
    return if_no_room or Notice(_("The browser's storage has no room for that, so nothing was changed."), make_room())


def storage_mark(visit: Visit) -> h.Node:
    """Draws the bar that tells of unsaved moves or an import. It stays for as long as its cause does."""
    if visit.request.space.unsaved:
        cause = (
            _("Not saved: storage is blocked") if visit.request.space.blocked else _("Not saved: the storage is full")
        )
        return h.a(".mark-bar.unsaved", id="unsaved", href=link("storage"))[icon("info"), cause]
    if visit.importing:
        return h.p(".mark-bar", id="importing")[_("Importing… {share}", share=percent(round(visit.importing.done, 2)))]
    return None


def advice_row(visit: Visit) -> h.Node:
    """Draws the start screen's warning that room is short, or its reminder of a backup."""
    if visit.request.space.is_nearly_full:
        text = _("The storage is {share} full. Make room", share=percent(round(visit.request.space.share_used, 2)))
        return h.div(".rows", id="nearly-full")[row_link(text, link("storage"), "export")]
    return (
        is_backup_due(visit)
        and h.ul(".rows", id="backup-due")[
            h.li[
                row_link(_("A browser may forget your games. Save a backup"), link("storage"), "export"),
                icon_button(Control(_("Not now"), PostponeBackup()), "postpone-backup", "close"),
            ]
        ]
    )
