"""The sheets that open over a game. Each has an address, so the back button closes it."""

from collections.abc import Callable

import htpy as h

from knobel.core.spelling import whole_number
from knobel.screens.board.play import Play
from knobel.screens.frame.actions import Export, Share
from knobel.screens.frame.address import HOME, Address
from knobel.screens.frame.layout import sheet
from knobel.screens.parts.fairness_panel import seed_panel
from knobel.screens.parts.goal_sheet import goal_sheet
from knobel.screens.parts.name_form import can_rename
from knobel.screens.parts.rules_text import rules_text
from knobel.screens.parts.settings_switches import device_switches, help_switches
from knobel.widgets.controls import Control, button, row_link
from knobel.widgets.dice import faces_chart
from knobel.widgets.language import _

_LOG_MOVES_A_PAGE = 150
Sheet = tuple[str, h.Node]


def board_sheet(play: Play, address: Address) -> h.Node:
    if address["sheet"] not in _SHEETS:
        return None
    return sheet(*_SHEETS[address["sheet"]](play, address), play.address)


def _menu(play: Play, address: Address) -> Sheet:
    setup = play.table.setup
    return _("Menu"), [
        h.div(".rows")[
            setup.is_shared and row_link(_("Who plays"), play.sheet("table"), "people", "replace"),
            row_link(_("Rules"), play.sheet("rules"), "book", "replace"),
            row_link(_("Log"), play.sheet("log"), "list", "replace"),
            row_link(_("Fair dice"), play.sheet("seed"), "check", "replace"),
            row_link(_("Start screen"), HOME, "home", "replace"),
        ],
        not (setup.is_shared and setup.seats[play.viewer].help == "off") and help_switches(play.visit.settings),
        device_switches(play.visit.settings),
        bool(play.id)
        and h.div(".buttons")[
            button(Control(_("Export"), Export(play.id)), "export"),
            play.visit.can_share and button(Control(_("Share"), Share(play.id)), "share"),
        ],
    ]


def _rules(play: Play, address: Address) -> Sheet:
    return _("Rules"), rules_text(play.table.game, play.table.state)


def _log(play: Play, address: Address) -> Sheet:
    until = min(whole_number(address["until"]) or play.table.step, play.table.step)
    earlier, later = until - _LOG_MOVES_A_PAGE, until + _LOG_MOVES_A_PAGE
    return _("Log"), [
        until < play.table.step and row_link(_("Show later"), play.sheet("log", until=later), "list", "replace"),
        h.div(id=f"log-until-{until}")[play.log.listing(_LOG_MOVES_A_PAGE, play.viewer, until)],
        earlier > 0 and row_link(_("Show earlier"), play.sheet("log", until=earlier), "list", "replace"),
    ]


def _seed(play: Play, address: Address) -> Sheet:
    return _("Fair dice"), seed_panel(play.table)


def _dice(play: Play, address: Address) -> Sheet:
    return _("The faces of the dice"), faces_chart(play.table.game.rules.DICE)


def _seat(play: Play, address: Address) -> Sheet:
    table = play.table
    seat = min(whole_number(address["seat"]) or 0, len(table.setup.seats) - 1)
    title = f"{table.setup.names[seat]}: {table.game.words.score(table.state.scores[seat])}"
    rename = row_link(_("Correct the name"), play.sheet("name", seat=seat), "people", "replace")
    return title, [
        table.game.view.seat_sheet(play.scene(), seat),
        can_rename(table.setup, seat) and h.div(".rows")[rename],
    ]


def _goal(play: Play, address: Address) -> Sheet:
    return _("The goal"), goal_sheet(play.table.game, address["goal"], play.visit.odds_ready and play.help != "off")


_SHEETS: dict[str, Callable[[Play, Address], Sheet]] = {
    "menu": _menu,
    "rules": _rules,
    "log": _log,
    "seed": _seed,
    "dice": _dice,
    "seat": _seat,
    "goal": _goal,
}
