"""Draws what the page shows before Python is up, in every language. The build writes it into index.html."""

from collections.abc import Callable

import htpy as h

from knobel.core.errors import N_
from knobel.screens.app import page_html
from knobel.screens.frame.address import HOME, read_address
from knobel.screens.frame.visit import Visit
from knobel.screens.start import StartPage
from knobel.widgets import language
from knobel.widgets.controls import icon
from knobel.widgets.language import LANGUAGES, translate

# The page's script shows one of these by its key.
_MESSAGES = {
    "loading": N_("Loading…"),
    "starting": N_("Starting…"),
    "download-failed": N_("Knobel could not be loaded. Check your connection."),
    "file-missing": N_("Knobel could not be loaded: the server does not deliver one of its files."),
    "file-damaged": N_("Knobel could not be loaded: one of its files arrives damaged."),
    "wrong-type": N_("Knobel could not be loaded: the server sends one of its files with the wrong type."),
    "no-start": N_("Knobel has all its files, but did not start."),
    "old-browser": N_("This browser is too old. Knobel needs iOS or Safari 16.4, Chrome 111 or Firefox 121."),
    "no-wasm": N_("Knobel needs WebAssembly, which this browser lacks or has switched off."),
    "crashed": N_("Knobel has stopped. Your games are safe."),
    "offline": N_("Knobel now works offline."),
    "update": N_("A new version is ready."),
}
_OFFLINE_WARNINGS = {
    "not-yet": N_("Not yet ready to play offline"),
    "impossible": N_("No offline play with this browser or address"),
}


def _in_each_language(draw: Callable[[str], h.Node]) -> list[h.Node]:
    drawn = []
    for code in LANGUAGES:
        language.use(code)
        drawn.append(draw(code))
    language.use("en")
    return drawn


def _said(text: str) -> list[h.Node]:
    return _in_each_language(lambda code: h.span(lang=code)[translate(text)])


def _start_screen(code: str) -> h.Node:
    return h.template(id=f"start-{code}")[page_html(StartPage(Visit(), read_address(HOME)).page())]


def shell_html() -> str:
    english = page_html(StartPage(Visit(), read_address(HOME)).page())
    messages = (h.p(data_message=key, hidden=True)[_said(text)] for key, text in _MESSAGES.items())
    warnings = (h.p(data_warning=key)[_said(text)] for key, text in _OFFLINE_WARNINGS.items())
    return str(
        h.fragment[
            h.div(id="offline-warning", role="status")[warnings],
            h.div(id="app")[english],
            h.div(id="status", role="status", hidden=True)[
                messages,
                h.progress(id="progress", max="1", aria_labelledby="status"),
                h.button(".button", id="retry", type="button")[_said(N_("Try again"))],
                h.button(".button", id="leave", type="button")[_said(N_("Start screen"))],
                h.button(".button", id="update", type="button")[_said(N_("Update"))],
                h.button(".round", id="later", type="button")[icon("close"), h.span(".unseen")[_said(N_("Dismiss"))]],
            ],
            _in_each_language(_start_screen),
        ]
    )
