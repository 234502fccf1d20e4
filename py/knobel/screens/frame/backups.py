"""Offers the files that leave the page, and decides when to remind the player of a backup."""

import re

import htpy as h

from knobel.core import limits
from knobel.core.options import is_number
from knobel.screens.frame.actions import ExportAll, Import, PostponeBackup, ShareAll
from knobel.screens.frame.visit import Visit
from knobel.storage.backup import backup_text
from knobel.storage.saved_mistakes import SavedMistakes
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, file_button
from knobel.widgets.language import _

_PLAYS_BETWEEN_REMINDERS = 30
_REMINDED_AT = "games_at_backup"


def offer_file(
    visit: Visit, name: str, ending: str, text: str, share: bool = False, then: Action | None = None
) -> None:
    """Hands a file to the page, which sends the action `then` once the file has left."""
    stem = "-".join(re.findall(r"[^\W_]+", f"knobel {name} {visit.request.now[:10]}"))[:80]
    visit.effects.file = {"name": f"{stem}.{ending}", "text": text, "share": share, "thenSend": str(then or "")}


def offer_backup(visit: Visit, share: bool) -> None:
    """Offers a backup. A download ends the reminder at once, and the share sheet only if it is not cancelled."""
    ends_the_reminder = _plays_since_backup(visit) >= _PLAYS_BETWEEN_REMINDERS and not visit.request.space.unsaved
    if ends_the_reminder and not share:
        postpone_reminder(visit)
    text = backup_text(
        visit.games.texts().values(),
        visit.decks.texts(),
        settings=visit.settings.stored,
        daily=visit.days.texts(),
        mistakes=SavedMistakes(visit.store).content(),
        ladder=visit.ladder.lines(),
    )
    offer_file(visit, "backup", "json", text, share, PostponeBackup() if ends_the_reminder and share else None)


def postpone_reminder(visit: Visit) -> None:
    visit.settings.update({_REMINDED_AT: _plays(visit)})


def is_backup_due(visit: Visit) -> bool:
    return not visit.request.space.persisted and _plays_since_backup(visit) >= _PLAYS_BETWEEN_REMINDERS


def _plays(visit: Visit) -> int:
    """Counts the stored games, and each day of puzzles as one more."""
    return len(visit.games.texts()) + len(visit.days.texts())


def _plays_since_backup(visit: Visit) -> int:
    plays, reminded_at = _plays(visit), visit.settings.stored.get(_REMINDED_AT)
    return plays - reminded_at if is_number(reminded_at, 0, plays + _PLAYS_BETWEEN_REMINDERS) else plays


def backup_panel(visit: Visit) -> h.Node:
    is_playing_together = any(not shared.table.state.over for shared in visit.tables.live())
    return h.section(".panel")[
        h.h2[_("Backup")],
        h.p(".small")[_("This browser holds the only copy of your games, decks and settings.")],
        is_playing_together
        and h.p(".small", id="copies")[
            _(
                "A game on several phones is exported as a copy for one phone. "
                "To play on from a new phone, open its invitation there."
            )
        ],
        h.div(".buttons")[
            button(Control(_("Export everything"), ExportAll()), "export-all"),
            visit.request.can_share and button(Control(_("Share"), ShareAll()), "share-all"),
            file_button(_("Import"), Import.VERB, limits.BACKUP_BYTES),
        ],
    ]
