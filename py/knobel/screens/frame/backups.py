"""Files that leave the page, and when to remind the player of a backup."""

import re

import htpy as h

from knobel.core import limits
from knobel.core.options import is_number
from knobel.screens.frame.actions import ExportAll, Import, ShareAll
from knobel.screens.frame.visit import Visit
from knobel.storage.backup import backup_text
from knobel.storage.saved_mistakes import SavedMistakes
from knobel.widgets.controls import Control, button, file_button
from knobel.widgets.language import _

_GAMES_BETWEEN_REMINDERS = 30
_REMINDED_AT = "games_at_backup"


def offer_file(visit: Visit, name: str, ending: str, text: str, share: bool = False) -> None:
    """Only letters and digits of the name reach the file system."""
    stem = "-".join(re.findall(r"[^\W_]+", f"knobel {name} {visit.now[:10]}"))[:80]
    visit.effects.file = {"name": f"{stem}.{ending}", "text": text, "share": share}


def offer_backup(visit: Visit, share: bool) -> None:
    if _games_since_backup(visit) >= _GAMES_BETWEEN_REMINDERS and not visit.room.unsaved:
        postpone_reminder(visit)
    text = backup_text(
        visit.games.texts().values(),
        visit.decks.texts(),
        settings=visit.settings.stored,
        daily=visit.days.texts(),
        mistakes=SavedMistakes(visit.store).content(),
    )
    offer_file(visit, "backup", "json", text, share)


def postpone_reminder(visit: Visit) -> None:
    visit.settings.update({_REMINDED_AT: len(visit.games.texts())})


def is_backup_due(visit: Visit) -> bool:
    return not visit.room.persisted and _games_since_backup(visit) >= _GAMES_BETWEEN_REMINDERS


def _games_since_backup(visit: Visit) -> int:
    games, reminded_at = len(visit.games.texts()), visit.settings.stored.get(_REMINDED_AT)
    return games - reminded_at if is_number(reminded_at, 0, games + _GAMES_BETWEEN_REMINDERS) else games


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
            visit.can_share and button(Control(_("Share"), ShareAll()), "share-all"),
            file_button(_("Import"), Import.VERB, limits.BACKUP_BYTES),
        ],
    ]
