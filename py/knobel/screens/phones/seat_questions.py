"""Asks the questions that come before a seat changes hands."""

import htpy as h

from knobel.screens.frame.layout import sheet
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _


def take_over_question(shared: SharedTable, seat: int, yes: Action, under: str) -> h.Node:
    name = shared.table.setup.names[seat]
    text = _("This seat then plays on this phone, and no longer on the other. You can give it back under “Who plays”.")
    return _question(_("Are you {name}?", name=name), text, Control(_("Yes, that's me"), yes), under)


def stand_in_question(shared: SharedTable, seat: int, yes: Action, under: str) -> h.Node:
    name = shared.table.setup.names[seat]
    text = _("{name} can take the seat back until the game ends. A bot's moves stay made.", name=name)
    if seat in shared.free_seats:
        text = _("Whoever comes later can still take the seat. A bot's moves stay made.")
    elif not any(not other.bot for number, other in enumerate(shared.table.setup.seats) if number != seat):
        text = _("Then only bots are left, and the game counts for nobody. You can take the seat back until it ends.")
    return _question(_("Let a bot play for {name}?", name=name), text, Control(_("Let a bot play"), yes), under)


def _question(title: str, text: str, yes: Control, under: str) -> h.Node:
    no = h.a(".button", id="cancel", href=under, data_history="back")[_("Cancel")]
    return sheet(title, [h.p[text], h.div(".buttons")[no, button(yes, "confirm", "button gold")]], under)
