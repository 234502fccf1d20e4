"""Draws the ways to put a pad right: its entries, one entry's corrections, and the figures of a game under way."""

from collections.abc import Callable
from typing import Any

import htpy as h

from knobel.core.pad_entry import CARD, Entry
from knobel.screens.pad.actions import AmendNumber, SetFigures, Strike
from knobel.table.score_pad import ScorePad
from knobel.widgets.controls import Control, button, main_button, row_link
from knobel.widgets.language import _
from knobel.widgets.pad import PadScene

Link = Callable[..., str]  # to a sheet of the pad, from the facts of its address


def words_of(pad: ScorePad, place: int) -> str:
    return pad.setup.game.pad.entry_words(pad.entries[place], pad.tallies[place], pad.setup.names)


def entry_list(pad: ScorePad, link: Link) -> h.Node:
    if not pad.entries:
        return h.p[_("Nothing is entered yet.")]
    rows = (
        h.a(".row", id=f"entry-{place}", href=link(sheet="entry", at=place), data_history="replace")[
            words_of(pad, place)
        ]
        for place in reversed(range(len(pad.entries)))
    )
    return [
        h.p(".small")[_("The latest is on top. Tap one to change it, or to put in what is missing before it.")],
        h.div(".rows.pad-list")[rows],
    ]


def entry_choices(pad: ScorePad, place: int, scene: PadScene[Any], link: Link, typed: dict[str, str]) -> h.Node:
    entry, game = pad.entries[place], pad.setup.game
    is_a_figure = any(entry.verb == figure.verb for figure in game.pad.figures(pad.tally, pad.setup.names))
    number = [
        _figure(_("It should be:"), "number", typed.get("number", entry.detail)),
        main_button(_("Save"), AmendNumber(place)),
    ]
    cards = link(sheet="card", at=place)
    return [
        h.p[h.b[words_of(pad, place)]],
        is_a_figure and number,
        entry.verb == CARD
        and h.div(".rows")[
            change_card_row(link, place),
            h.a(".row", id="another", href=cards, data_history="replace")[_("Another card")],
        ],
        game.pad.correction(scene, entry),
        h.div(".rows.pad-list")[
            h.a(".row", id="missing", href=link(sheet="missing", at=place), data_history="replace")[
                _("Put in what is missing before it")
            ],
            button(Control(_("Strike it out"), Strike(place, str(entry))), "strike", "row"),
        ],
    ]


def change_card_row(link: Link, place: int) -> h.Node:
    return row_link(_("Change this card"), link(sheet="change-card", at=place), "erase", "replace")


def figure_fields(pad: ScorePad) -> dict[str, tuple[Entry, str]]:
    """Returns the entry and the label of each figure, by the name of its field."""
    figures = pad.setup.game.pad.figures(pad.tally, pad.setup.names)
    return {"-".join([entry.verb, *map(str, entry.seats)]): (entry, label) for entry, label in figures.items()}


def figures_form(pad: ScorePad, typed: dict[str, str]) -> h.Node:
    fields = (
        _figure(label, name, typed.get(name, entry.detail)) for name, (entry, label) in figure_fields(pad).items()
    )
    return [fields, main_button(_("Set the scores"), SetFigures())]


def _figure(label: str, name: str, text: str) -> h.Node:
    return h.label(".pad-figure")[
        h.span[label], h.input(id=f"set-{name}", name=name, type="text", inputmode="numeric", value=text)
    ]
