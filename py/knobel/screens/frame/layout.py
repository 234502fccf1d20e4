"""Draws the frames that screens sit in: a titled page, a sheet over the board, a notice."""

import htpy as h

from knobel.screens.frame.actions import Dismiss
from knobel.screens.frame.address import HOME
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Notice
from knobel.widgets.controls import Control, button, icon_button, icon_link
from knobel.widgets.language import _


def titled_page(title: str, content: h.Node, bar: h.Node = None, back: str = HOME) -> Page:
    """`back` is where the arrow leads when the page was opened by its link."""
    return Page(
        title,
        h.main(".page")[
            h.header(".top")[icon_link(_("Back"), back, "back", "back", "back"), heading(title)],
            scroller(content, title),
            bar and h.div(".bar")[bar],
        ],
        css="" if bar else "without-bar",
    )


def heading(title: h.Node, css: str = "") -> h.Element:
    return h.h1(id="heading", class_=css or None, tabindex="-1")[title]


def scroller(content: h.Node, title: str) -> h.Element:
    return h.div(".scroll", tabindex="0", role="group", aria_label=title)[h.div(".column")[content]]


def sheet(title: str, content: h.Node, under: str) -> h.Element:
    return h.div(".veil", id="veil")[
        h.div(".sheet", id="sheet", role="dialog", aria_modal="true", aria_labelledby="sheet-title", tabindex="-1")[
            h.div(".top")[h.h2(id="sheet-title")[title], icon_link(_("Close"), under, "close", "close", "back")],
            scroller(content, title),
        ]
    ]


def notice_bar(notice: Notice | None) -> h.Element:
    return h.div(id="notices", role="status")[
        notice is not None
        and h.div(".notice")[
            h.div[h.p[notice.text], notice.offer is not None and button(notice.offer, "offer")],
            icon_button(Control(_("Dismiss"), Dismiss()), "dismiss", "close"),
        ]
    ]
