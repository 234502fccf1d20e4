"""Lists the decks, and takes in those that come as a file or a link."""

import htpy as h

from knobel.core import files, limits
from knobel.core.errors import KnobelError
from knobel.games import game_named
from knobel.screens.decks.preview import Column, DeckPreview, Keep
from knobel.screens.decks.sending import read_deck_code, sending_page
from knobel.screens.frame.actions import Import
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.bin import Delete, ListWithBin
from knobel.storage.deck_file import read_deck, read_deck_file
from knobel.storage.saved_decks import SavedDeck, read_or_fault
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import Control, button, file_button, icon_button, icon_link, summary
from knobel.widgets.dice import hand_picture
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, said, translate


class New(Action):
    game: str


class CopyOurs(Action):
    game: str


class DeckList(ListWithBin):
    TOLD_APART_BY = ()

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address, visit.decks)
        self._last_read = DeckPreview(*visit.previewed_deck) if visit.previewed_deck else None
        self._read_link(address)

    def _read_link(self, address: Address) -> None:
        self._received = None
        if address["cards"]:
            deck = read_deck_code(address["cards"])
            self._received = DeckPreview(read_deck(deck.text, deck.game), "")
            self._received.title = deck.title
        if address["send"]:
            self.visit.decks.deck(address["send"])  # refuses one that is not here

    def move_to(self, address: Address) -> None:
        self._read_link(address)
        super().move_to(address)

    @property
    def _preview(self) -> DeckPreview | None:
        """Returns the deck that is shown before it is kept. It has its own address, so going back leaves it."""
        return self._last_read if self.address["view"] == "file" else self._received

    def _open(self, deck: SavedDeck, history: str = "push") -> None:
        """Opens the deck's editor. A deck that is stored already is not added again, as by a double tap."""
        self.visit.go(link("deck", id=self.visit.decks.id_of(deck) or self.visit.decks.add(deck)), history)

    def act(self, action: Action) -> None:
        match action:
            case New(key):
                self._open(SavedDeck(game_named(key), _("My deck"), ""))
            case CopyOurs(key):
                game = game_named(key)
                self._open(SavedDeck(game, _("My deck"), "\n".join(game.dealer.own_deck())))
            case Import(file_name):
                self._read_file(file_name)
            case Column(column) if self._preview:
                self._preview.toggle(column)
            case Keep() if self._preview:
                deck = self._preview.deck()
                self.visit.previewed_deck = self._preview.file, self._preview.file_name
                self._open(deck, "replace")
            case Proceed() if self._preview:
                self._preview.drawn.work()
            case _:
                super().act(action)

    def _read_file(self, file_name: str) -> None:
        text = files.text_of(self.visit.request.upload, limits.BACKUP_BYTES)
        if files.is_json(text):
            super().act(Import(file_name))
            self.visit.go(link("decks"), "replace")
        else:
            self._last_read, self.visit.previewed_deck = DeckPreview(read_deck_file(text), file_name), None
            self.visit.go(link("decks", view="file"), "replace" if self.address["view"] else "push")

    def pending(self) -> int | None:
        return 0 if self._preview and not self._preview.drawn.finished else None

    def page(self) -> Page:
        if self._preview:
            return self._preview.page()
        decks = self.visit.decks
        readable = decks.readable()
        if (sent := self.address["send"]) in readable:
            return sending_page(sent, readable[sent], self.visit.request.site)
        rows = [
            h.li[
                h.a(".row", id=f"open-{deck_id}", href=link("deck", id=deck_id))[_summary(text)],
                deck_id in readable
                and icon_link(_("Send a deck"), link("decks", send=deck_id), f"send-{deck_id}", "people"),
                icon_button(Control(_("Delete"), Delete(deck_id)), f"delete-{deck_id}", "bin"),
            ]
            for deck_id, text in decks.texts().items()
        ]
        beginnings = (
            h.section(".paper.panel.deck-maker")[
                h.span(".emblem", aria_hidden="true")[hand_picture(game.rules.DICE, game.guide.EMBLEM)],
                h.h2[translate(game.title)],
                edition_choice(game),
                h.div(".buttons")[
                    button(Control(_("New deck"), New(game.key)), f"new-{game.key}"),
                    button(Control(_("Copy Knobel's deck"), CopyOurs(game.key)), f"copy-{game.key}"),
                ],
            ]
            for game in self.visit.settings.games()
            if game.has("decks")
        )
        content: h.Node = [
            h.p[_("Enter the cards of your own box, or invent some. You choose a deck when you set up a game.")],
            bool(rows) and h.ul(".rows")[rows],
            beginnings,
            file_button(_("Import a text or CSV file"), Import.VERB, limits.BACKUP_BYTES),
            self.bin_list({deck_id: _summary(text) for deck_id, text in decks.deleted_texts().items()}),
        ]
        return titled_page(_("Your decks"), content)


def _summary(text: str) -> h.Element:
    deck = read_or_fault(text)
    if isinstance(deck, KnobelError):
        return h.span(".summary")[h.b[_("Cannot be opened")], h.small(".fault")[said(deck)]]
    return summary(h.bdi[deck.title], translate(deck.game.title))
