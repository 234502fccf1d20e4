"""Draws the sheets that open over a game. Each has an address, so the back button closes it."""

from collections.abc import Callable, Iterable

import htpy as h

from knobel.core.goal import Card
from knobel.core.moves import Deal
from knobel.core.partial_card import entered_part
from knobel.core.spelling import whole_number
from knobel.screens.board.help_level import help_sheet
from knobel.screens.board.name_form import can_rename
from knobel.screens.board.play import Play
from knobel.screens.frame.actions import Export, Share
from knobel.screens.frame.address import HOME, link
from knobel.screens.frame.layout import sheet
from knobel.screens.panels.fairness import seed_panel
from knobel.screens.panels.goal_sheet import goal_sheet
from knobel.screens.rules_page import rules_text
from knobel.screens.settings import FOR_THE_DEVICE, switches
from knobel.table.corrections import can_correct
from knobel.widgets.controls import Control, button, icon, row_link
from knobel.widgets.dice import faces_chart
from knobel.widgets.goal_picture import goal_at_a_glance
from knobel.widgets.language import _

_LOG_MOVES_A_PAGE = 150
_MIDDLE = 50
Sheet = tuple[str, h.Node]


def board_sheet(play: Play) -> h.Node:
    name = play.shown["sheet"]
    shown = _SHEETS[name](play) if name in _SHEETS else None
    return sheet(*shown, play.address) if shown else None


def slider_at_first(play: Play) -> int:
    """It starts at the guess that is to be corrected, and never gives away that of the player before."""
    wanted = play.table.step, whole_number(play.shown["seat"])
    return next((each.value for each in play.source.table.guesses if (each.step, each.seat) == wanted), _MIDDLE)


def guess_sheet(play: Play) -> Sheet | None:
    game, scene, seat = play.table.game, play.scene(), whole_number(play.shown["seat"]) or 0
    return game.guessing.sheet(scene, seat) if game.has("guessing") and seat in scene.here else None


def _menu(play: Play) -> Sheet:
    setup = play.table.setup
    return _("Menu"), [
        h.div(".rows")[
            setup.is_shared and row_link(_("Who plays"), play.sheet("table"), "people", "replace"),
            row_link(_("Rules"), play.sheet("rules"), "book", "replace"),
            setup.game.has("crib") and row_link(_("Crib card"), link("crib", game=setup.game.key), "cards", "replace"),
            row_link(_("Log"), play.sheet("log"), "list", "replace"),
            row_link(_("Fair dice"), play.sheet("seed"), "check", "replace"),
            row_link(_("Start screen"), HOME, "home", "replace"),
        ],
        play.advice.is_allowed(play.seat) and switches(play.visit.settings, "tutor"),
        switches(play.visit.settings, *FOR_THE_DEVICE),
        bool(play.id)
        and h.div(".buttons")[
            button(Control(_("Export"), Export(play.id)), "export"),
            play.visit.request.can_share and button(Control(_("Share"), Share(play.id)), "share"),
        ],
    ]


def _rules(play: Play) -> Sheet:
    return _("Rules"), rules_text(play.table.game, play.table.state)


def _log(play: Play) -> Sheet:
    until = min(whole_number(play.shown["until"]) or play.table.step, play.table.step)
    earlier, later = until - _LOG_MOVES_A_PAGE, until + _LOG_MOVES_A_PAGE
    listing = play.log.listing(
        _LOG_MOVES_A_PAGE, play.seat, until, lambda step: play.sheet("correct", move=step), play.hidden
    )
    # The page keeps the scroll position from sheet to sheet, unless it finds a new element that wants to be in view.
    top = h.div(id=f"log-until-{until}", data_in_view=True, tabindex="-1")
    return _("Log"), [
        top[
            until < play.table.step and row_link(_("Show later"), play.sheet("log", until=later), "forward", "replace")
        ],
        listing,
        earlier > 0 and row_link(_("Show earlier"), play.sheet("log", until=earlier), "back", "replace"),
    ]


def _seed(play: Play) -> Sheet:
    return _("Fair dice"), seed_panel(play.table)


def _dice(play: Play) -> Sheet:
    return _("The faces of the dice"), faces_chart(play.table.game.rules.DICE)


def _seat(play: Play) -> Sheet:
    table = play.table
    seat = min(whole_number(play.shown["seat"]) or 0, len(table.setup.seats) - 1)
    title = f"{table.setup.names[seat]}: {table.game.words.score(table.state.scores[seat])}"
    rows = [_card_link(play, step, card) for step, card in _entered_cards(play, [seat]).items()]
    if play.id and can_rename(table.setup, seat):
        rows.append(row_link(_("Correct the name"), play.sheet("name", seat=seat), "people", "replace"))
    return title, [table.game.view.seat_sheet(play.scene(), seat), bool(rows) and h.div(".rows")[rows]]


def _goal(play: Play) -> Sheet:
    table, goal = play.table, play.shown["goal"]
    cards = _entered_cards(play, range(table.state.seats))
    rows = [_card_link(play, step, card, goal) for step, card in cards.items() if goal in map(str, card)]
    explained = goal_sheet(table.game, goal, play.shows_odds_of_goals)
    return _("The goal"), [explained, bool(rows) and h.div(".rows")[rows]]


def _entered_cards(play: Play, seats: Iterable[int]) -> dict[int, Card]:
    """Returns the real cards that these seats play with, by their places among the moves."""
    table = play.table
    if not table.setup.real_cards:
        return {}
    steps = (step for seat in seats for step in table.game.decks.cards_in_play(table.states, seat))
    deals = {step: table.moves[step] for step in steps if can_correct(table, step)}
    return {step: entered_part(deal.card) for step, deal in deals.items() if isinstance(deal, Deal)}


def _card_link(play: Play, step: int, card: Card, goal: str = "") -> h.Element:
    address = play.sheet("correct", move=step, goal=goal)
    return h.a(".row", id=f"correct-{step}", href=address, data_history="replace")[
        icon("cards"), h.div[_("Correct this card"), h.div(".goals")[map(goal_at_a_glance, card)]]
    ]


_SHEETS: dict[str, Callable[[Play], Sheet | None]] = {
    "menu": _menu,
    "hints": help_sheet,
    "guess": guess_sheet,
    "rules": _rules,
    "log": _log,
    "seed": _seed,
    "dice": _dice,
    "seat": _seat,
    "goal": _goal,
}
