"""Turns a deck into a link and a QR code for another phone, and reads such a link."""

import zlib

import htpy as h

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.core.goal_parser import write_goals
from knobel.core.link_code import link_code, read_link_code
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.storage.deck_file import deck_text, read_deck
from knobel.storage.saved_decks import SavedDeck, deck_from
from knobel.widgets.actions import Say
from knobel.widgets.controls import Control, button, row_link
from knobel.widgets.language import _, said, translate

_LONGEST_QR_CODE = 2_300  # characters, for a code as wide as a phone


def sending_page(deck_id: str, deck: SavedDeck, site: str) -> Page:
    title, name = _("Send a deck"), h.h2[h.bdi[deck.title], " · ", translate(deck.game.title)]
    try:
        whole_link = site + _address_of(deck)
    except KnobelError as fault:
        way_on = h.div(".rows")[row_link(_("Open the deck"), link("deck", id=deck_id), "info")]
        refusal = h.section(".paper.panel")[name, h.p(".fault", id="refusal")[said(fault)]]
        return titled_page(title, [refusal, way_on], back=link("decks"))
    code = (
        h.qr_code(id="qr", text=whole_link, role="img", aria_label=_("The deck as a QR code"))
        if len(whole_link) <= _LONGEST_QR_CODE
        else h.p[_("This deck is too large for a QR code. Send the link.")]
    )
    content = h.section(".paper.panel.sent-deck")[
        name, code, h.p(".small")[_("The other phone shows the cards before it keeps them.")]
    ]
    send = Control(_("Send the link"), Say(_("The link is copied.")), link_to_share=whole_link)
    return titled_page(title, content, button(send, "send-link", "button main"), link("decks"))


def _address_of(deck: SavedDeck) -> str:
    address = link("decks", cards=deck_code(deck))
    if len(address) > limits.LINK_LENGTH:
        reason = N_(
            "This deck needs {length} characters, and a link has at most {limit}. Open it, export it and send the file."
        )
        raise KnobelError(reason, length=len(address), limit=limits.LINK_LENGTH)
    return address


def deck_code(deck: SavedDeck) -> str:
    """Only the title and the cards travel, without a spreadsheet's other columns."""
    lines = read_deck(deck.text, deck.game).lines
    if not lines:
        raise KnobelError(N_("This deck has no cards."))
    for line in lines:
        if line.fault:
            raise line.refusal(line.fault)
    bare = SavedDeck(deck.game, deck.title, deck_text(write_goals(line.card) for line in lines))
    return link_code(zlib.compress(str(bare).encode(), level=9))


def read_deck_code(code: str) -> SavedDeck:
    try:
        content = zlib.decompressobj().decompress(read_link_code(code) or b"", limits.DECK_BYTES)
    except zlib.error:
        content = b""
    if not content:
        raise KnobelError(N_("The link to this deck is cut off or changed. Ask for it again."))
    return deck_from(files.read_json(files.text_of(content, limits.DECK_BYTES)))
