"""The actions that any screen may offer."""

import re

from knobel.screens.screen import Notice, Visit
from knobel.shelf import settings
from knobel.shelf.backup import backup_text
from knobel.widgets.controls import Control
from knobel.widgets.language import _


def offer_file(visit: Visit, name: str, ending: str, text: str, share: bool = False) -> None:
    """Only letters and digits of the name reach the file system."""
    stem = "-".join(re.findall(r"[^\W_]+", f"knobel {name} {visit.now[:10]}"))[:80]
    visit.effects.file = {"name": f"{stem}.{ending}", "text": text, "share": share}


class CommonActions:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def on_say(self, text: str) -> None:
        self.visit.notice = Notice(text)

    def on_dismiss(self, _argument: str) -> None:
        self.visit.notice = None

    def on_set(self, setting: str) -> None:
        name, _space, value = setting.partition(" ")
        if value in settings.CHOICES.get(name, ()):
            self.visit.settings.update({name: value})

    def on_export(self, game_id: str, share: bool = False) -> None:
        if (text := self.visit.games.text(game_id)) is not None:
            offer_file(self.visit, game_id, "json", text, share)

    def on_share(self, game_id: str) -> None:
        self.on_export(game_id, share=True)

    def on_export_all(self, _argument: str, share: bool = False) -> None:
        offer_file(
            self.visit, "backup", "json", backup_text(self.visit.games, self.visit.decks, self.visit.settings), share
        )

    def on_share_all(self, argument: str) -> None:
        self.on_export_all(argument, share=True)

    def on_delete(self, game_id: str) -> None:
        self.visit.games.delete(game_id)
        self.visit.notice = Notice(_("The game is in the bin."), Control(_("Undo"), f"restore {game_id}"))

    def on_restore(self, game_id: str) -> None:
        self.visit.games.restore(game_id)
