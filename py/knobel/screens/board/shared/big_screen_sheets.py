"""Draws the big screen's menu, and the ways to become the big screen and to stop being it."""

import htpy as h

from knobel.screens.board.play import Play
from knobel.screens.frame.address import HOME, link
from knobel.screens.frame.layout import sheet
from knobel.together.shared_table import SharedTable
from knobel.widgets.controls import row_link
from knobel.widgets.language import _


def menu_sheet(play: Play) -> h.Node:
    has_ended = play.shows_result
    rows = h.div(".rows")[
        has_ended and row_link(_("Tonight"), link("tonight"), "crown", "replace"),
        row_link(_("Who plays next?"), link("next", after=play.id), "people", "replace")
        if has_ended
        else row_link(_("Who plays"), play.sheet("table"), "people", "replace"),
        row_link(_("Rules"), play.sheet("rules"), "book", "replace"),
        row_link(_("Stop being the big screen"), link("game", id=play.id, screen=0), "undo", "replace"),
        row_link(_("Start screen"), HOME, "home", "replace"),
    ]
    return sheet(_("Menu"), rows, play.address)


def big_screen_offer(play: Play, shared: SharedTable) -> h.Node:
    """Without a relay, a screen would never hear of a move."""
    if shared.is_big_screen or not play.visit.network.has_relay or (shared.own_seats and shared.table.state.over):
        return None
    how = _("A TV or a laptop can show the game to the room: open the link there, and choose “Be the big screen”.")
    address = link("game", id=play.id, screen=1)
    return h.section(".invitation")[
        h.p(".small")[how],
        h.a(".button", id="big-screen", href=address, data_history="replace")[_("Be the big screen")],
    ]
