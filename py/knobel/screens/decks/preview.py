"""Shows a deck file's cards before they are stored, with a choice of columns where there is one."""

import htpy as h

from knobel.core import limits
from knobel.screens.decks.cards import card_list, deck_state, drawing
from knobel.screens.frame.actions import Import
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.storage.deck_columns import column_name, filled_columns, likely_columns
from knobel.storage.deck_file import DeckFile, deck_of
from knobel.storage.saved_decks import SavedDeck
from knobel.widgets.actions import Action
from knobel.widgets.controls import choice_button, file_button, main_button
from knobel.widgets.language import _, translate

_MOST_COLUMNS = 30


class Column(Action):
    """Chooses a column of the previewed file, or leaves it out again."""

    column: int


class Keep(Action):
    """Stores the previewed file."""


class DeckPreview:
    def __init__(self, file: DeckFile, file_name: str) -> None:
        self.file_name = file_name
        self.title = file.title or file_name.rsplit(".", 1)[0][: limits.NAME_LENGTH]
        self._offered = filled_columns(file.sheet)[:_MOST_COLUMNS] if file.has_choice_of_columns else []
        self._show(file)

    def _show(self, file: DeckFile) -> None:
        self.file, self.drawn = file, drawing(file)

    def toggle(self, column: int) -> None:
        sheet = self.file.sheet
        likely, chosen = likely_columns(sheet), {*self.file.columns} ^ {column}
        # A header may number its orders from the top down, and that order holds.
        self._show(deck_of(sheet, [at for at in likely if at in chosen] if chosen <= {*likely} else sorted(chosen)))

    def deck(self) -> SavedDeck:
        return SavedDeck(self.file.game, self.title, self.file.text_to_keep())

    def page(self) -> Page:
        content: h.Node = [
            h.h2[h.bdi[self.title], " · ", translate(self.file.game.title)],
            deck_state(self.file),
            bool(self._offered) and self._column_choice(),
            card_list(self.file.game, self.drawn),
            file_button(_("Choose another file"), Import.VERB, limits.BACKUP_BYTES),
        ]
        is_sound = not any(line.fault for line in self.file.lines)
        keep = main_button(_("Keep this deck") if is_sound else _("Keep it and mend it"), Keep(), "keep")
        return titled_page(_("Are these your cards?"), content, keep, link("decks"))

    def _column_choice(self) -> h.Element:
        columns = (
            choice_button(Column(at), f"column-{at + 1}", at in self.file.columns)[
                h.small[_("Column {number}", number=at + 1)], h.bdi[column_name(self.file.sheet, at)]
            ]
            for at in self._offered
        )
        return h.fieldset(".switch.columns")[h.legend[_("Which columns hold the cards?")], h.div[columns]]
