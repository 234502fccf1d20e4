"""Draws the layout of a game in progress. The game's own view fills in the table."""

import htpy as h
from markupsafe import Markup

from knobel.core.moves import Deal
from knobel.screens.board.draft import WayBack
from knobel.screens.board.entry_page import button_bar, throw_entry
from knobel.screens.board.help_level import bulb, lab_button
from knobel.screens.board.play import Play
from knobel.screens.board.turn_plate import turn_plate
from knobel.screens.frame.actions import Set
from knobel.screens.frame.address import HOME
from knobel.screens.frame.layout import heading
from knobel.screens.frame.screen import Page
from knobel.table.record_json import read_record
from knobel.widgets.controls import Control, icon_button, icon_link
from knobel.widgets.language import _, per_language_briefly, translate
from knobel.widgets.parts import part


def board_page(play: Play, page_title: str) -> Page:
    table = play.table
    scene = play.scene(throw_entry(play) if play.draft.wants_throw else None)
    title, layout = table.game.view.title(scene), play.viewer.layout
    tools = (play.viewer.layout_button() or sound_switch(play, "sound")) + lab_button(play) + bulb(play)
    banner = play.viewer.banner(play)
    board = h.main(class_=["board", f"game-{table.game.key}", f"for-{table.state.seats}", play.mode.css, layout])[
        _top_bar(table.game.title, title, tools, play.sheet("log"), play.sheet("menu")),
        part("table", h.div(".table")[table.game.view.table(scene)]),
        part("talk", _talk(play, banner)),
        button_bar(play),
    ]
    # The banner comes and goes unasked, and moves the table by a row of bids.
    return Page(page_title, board, css="with-board", layout=layout, meaning=str(bool(banner)))


def sound_switch(play: Play, setting: str) -> Markup:
    sound = play.visit.settings[setting]
    switch = Control(_("Turn the sound on"), Set(setting, "on"))
    if sound == "on":
        switch = Control(_("Turn the sound off"), Set(setting, "off"))
    return icon_button(switch, "sound", f"sound-{sound}")


@per_language_briefly
def _top_bar(game: str, title: str, tools: Markup, log_address: str, menu_address: str) -> Markup:
    bar = h.header(".top")[
        icon_link(_("Back"), HOME, "back", "back", "back"),
        heading(translate(game), "unseen"),
        h.a(".board-title", id="log", href=log_address)[title, h.span(".unseen")[_("Log")]],
        tools,
        icon_link(_("Menu"), menu_address, "menu", "menu"),
    ]
    return part("top", bar)


def _talk(play: Play, banner: h.Node) -> h.Element:
    if play.question:
        return h.div(".talk.yours", id="talk", tabindex="-1")[h.p(".tip.tutor", id="tutor")[play.prompt()]]
    css = {"talk": True, "yours": play.asked is not None, "pending": play.advice.is_pending}
    return h.div(class_=css, id="talk", tabindex="-1")[
        h.p(".tip", id="corrected", role="status")[_what_was_corrected(play, play.draft.way_back)]
        if play.draft.way_back and play.draft.way_back.from_a_correction
        else play.mode.banner(play) or banner,
        turn_plate(play),
    ]


def _what_was_corrected(play: Play, way_back: WayBack) -> str:
    moves = zip(read_record(way_back.record).moves, play.table.moves, strict=False)
    if isinstance(next((now for before, now in moves if before != str(now)), None), Deal):
        return _("The card is corrected. Undo brings the old one back.")
    return _("The throw is corrected. Undo brings the old one back.")
