"""Edits a deck, as text or by keys, and shows each card's odds. Every edit is stored at once."""

from dataclasses import replace

import htpy as h

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.core.goal_parser import write_goals
from knobel.core.spelling import whole_number
from knobel.screens.decks.cards import card_list, deck_state, drawing, fault_of_card
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.backups import offer_file
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.panels.card_entry import CardEntry
from knobel.storage.deck_file import CardLine, DeckFile, read_deck, with_card, with_card_changed, write_deck
from knobel.storage.saved_decks import SavedDeck
from knobel.widgets.actions import Action, Edit, Key, Proceed
from knobel.widgets.controls import Control, button, name_field
from knobel.widgets.language import _, translate


class Add(Action):
    """Adds the card that was built with the keys."""


class Copy(Action):
    """Makes a copy of the open deck."""


class ExportDeck(Action):
    """Offers the open deck as a text file."""


class SaveCard(Action):
    """Puts the changed card in the place of the one that was opened."""


def _copy_of(deck: SavedDeck) -> SavedDeck:
    return replace(deck, title=_("Copy of {title}", title=deck.title)[: limits.NAME_LENGTH])


class DeckEditor(Screen):
    TOLD_APART_BY = ("id",)  # with `card`, a number or `new`, the address shows the keys

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.id = address["id"]
        self._take(visit.decks.deck(self.id))
        self.entry = CardEntry(self.deck.game, 0)
        self.opened: tuple[int, CardLine] | None = None  # the card that is being changed, and its number
        self._open_card()

    def move_to(self, address: Address) -> None:
        if address != self.address:
            super().move_to(address)
            self._open_card()

    def _take(self, deck: SavedDeck) -> None:
        self.file: DeckFile = read_deck(deck.text, deck.game)
        self.deck = deck
        self.drawn = drawing(self.file, self._change_link)

    def _change_link(self, number: int) -> h.Node:
        address, label = link("deck", id=self.id, card=number), _("Change card {number}", number=number)
        return h.a(".button", id=f"change-{number}", href=address, aria_label=label)[_("Change")]

    def catch_up(self) -> None:
        if self.visit.decks.text(self.id) and (stored := self.visit.decks.deck(self.id)) != self.deck:
            self._take(stored)

    def _save(self, deck: SavedDeck) -> None:
        if deck != self.deck:
            read_deck(deck.text, deck.game)  # past the limits nothing is stored, and the text stays in its field
            self.visit.decks.save(self.id, deck)
            self._take(deck)
            self._draw_more_cards()

    def act(self, action: Action) -> None:
        deck, form = self.deck, self.visit.request.form
        match action:
            case Edit():
                self.entry.text = form.get("goal", self.entry.text)
                self._save(replace(deck, title=form.get("title", deck.title), text=form.get("cards", deck.text)))
            case Key(key):
                self.entry.press(key)
            case Add():
                card = self._entered(len(self.file.lines) + 1)
                self._save(replace(deck, text=with_card(deck.text, deck.game, card)))
                self._begin_anew()
            case SaveCard():
                self._save_change()
            case Copy():
                self._copy()
            case ExportDeck():
                offer_file(self.visit, deck.title, "txt", write_deck(deck.title, deck.text))
            case Proceed():
                self._draw_more_cards()
            case _:
                super().act(action)

    def _copy(self) -> None:
        """A copy is not copied in turn until it differs, so a double tap makes one deck."""
        decks = self.visit.decks
        if self.deck in (_copy_of(deck) for deck_id, deck in decks.readable().items() if deck_id != self.id):
            self.visit.notice = Notice(_("This is the copy. Change it before you copy it again."))
        else:
            copy = _copy_of(self.deck)
            same = decks.id_of(copy) if copy != self.deck else None
            self.visit.go(link("deck", id=same or decks.add(copy)), "replace")

    def _begin_anew(self) -> None:
        self.entry, self.opened = CardEntry(self.deck.game, self.entry.number + 1), None

    def _open_card(self) -> None:
        """A new card that was begun is still there when one comes back to it."""
        number = whole_number(self.address["card"]) or 0
        if 1 <= number <= len(self.file.lines):
            line = self.file.lines[number - 1]
            self._begin_anew()
            self.opened, self.entry.text = (number, line), write_goals(line.card) or line.text
        elif self.opened:
            self._begin_anew()

    def _entered(self, number: int) -> Card:
        try:
            return self.entry.card()
        except KnobelError as fault:
            raise fault_of_card(self.deck.title, number, fault) from fault

    def _save_change(self) -> None:
        if self.opened:
            deck, (number, line) = self.deck, self.opened
            if line not in self.file.lines:
                raise fault_of_card(deck.title, number, KnobelError(N_("It has been changed in another window.")))
            self._save(replace(deck, text=with_card_changed(deck.text, deck.game, line, self._entered(number))))
            self.visit.go(link("deck", id=self.id), "back")

    def pending(self) -> int | None:
        return None if self.drawn.finished else 0

    def _draw_more_cards(self) -> None:
        if self.pending() is not None:
            self.drawn.work()

    def page(self) -> Page:
        return self._card_page() if self.address["card"] else self._deck_page()

    def _card_page(self) -> Page:
        if self.opened:
            number, leave, main = self.opened[0], _("Cancel"), Control(_("Save"), SaveCard())
        else:
            number, leave, main = len(self.file.lines) + 1, _("Done"), Control(_("Add this card"), Add())
        back = link("deck", id=self.id)
        bar: h.Node = [
            h.a(".button", id="close-card", href=back, data_history="back")[leave],
            button(main, "main", "button main"),
        ]
        return titled_page(_("Card {number}", number=number), self.entry.builder(), bar, back)

    def _deck_page(self) -> Page:
        deck = self.deck
        content: h.Node = [
            h.label(".paper.panel.labelled")[_("Name"), name_field("title", deck.title, autocomplete=None)],
            h.label(".paper.panel.labelled")[
                _("One card to a line"),
                # A browser drops a line break that comes first, so one is sent for it to drop.
                h.textarea(id="cards", name="cards", rows="7", autocapitalize="off", spellcheck="false")[
                    "\n" + deck.text
                ],
            ],
            deck_state(self.file, deck.title),
            h.a(".button", id="by-keys", href=link("deck", id=self.id, card="new"))[_("Add a card by tapping")],
            card_list(deck.game, self.drawn),
        ]
        bar = [
            button(Control(_("Copy"), Copy()), "copy"),
            button(Control(_("Export"), ExportDeck()), "export"),
        ]
        return titled_page(_("Deck: {game}", game=translate(deck.game.title)), content, bar, link("decks"))
