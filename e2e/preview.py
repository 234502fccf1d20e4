"""Draws what the page's Python answers, with the real styles and no interpreter: a second for a sheet of screens.

python -m e2e.preview OUT.png SIZE [light|dark] [en|de] ADDRESS...    with the addresses of e2e/screens.py
"""

import re
import sys
from base64 import b64encode
from contextlib import contextmanager
from functools import cache
from html import escape
from random import Random
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from e2e.checks import LAYOUT, axe_violations
from e2e.chromium import find_chromium
from e2e.screens import EVENING, evening_of_seven, stored_games
from knobel.site.game_art import FONT, font_face, sprite_sheets, style_index
from knobel.site.sources import WEB
from tests.evening.stored import ClockedPage
from tests.screens.page import Page

SIZES = {
    "narrow": (320, 640),
    "small": (360, 640),
    "phone": (390, 844),
    "sideways": (640, 360),
    "long": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1280, 800),
}
SHEET_WIDTH = 1900
REPLACE_THE_VIEW = """async ({html, language, theme, game}) => {
    const root = document.documentElement;
    if (root.lang !== language) root.lang = language;
    root.dataset.theme = theme === 'dark' ? 'dark' : 'light';
    root.toggleAttribute('data-step', Boolean(game));
    document.getElementById('app').innerHTML = html;
    root.toggleAttribute('data-big-screen', document.querySelector('#screen.big-screen') !== null);
    for (const details of document.querySelectorAll('details')) details.open = true;
    root.getBoundingClientRect();
    await document.fonts.ready;
}"""
# Most of the cost of a view is in copying the shapes of its sprites, and in painting. Neither moves anything.
ONLY_MEASURE = """() => {
    const sprites = [...document.querySelectorAll('.sprites > defs > g')].map((each) => [each, each.getBBox()]);
    for (const [sprite, {x, y, width, height}] of sprites) {
        sprite.innerHTML = `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`;
    }
    document.body.style.clipPath = 'inset(0 0 100% 0)';
}"""


@cache
def styles():
    font = b64encode((WEB / "node_modules" / FONT).read_bytes()).decode()
    sheets = re.findall('@import "(.*)";', style_index())
    texts = [(WEB / "css" / sheet).read_text(encoding="utf-8") for sheet in sheets]
    return "\n".join([font_face(f"data:font/woff2;base64,{font}"), *texts])


def view_at(address, **settings):
    """An address may be followed by the ids to tap there, each after ` > #`. The bots stand still."""
    address, *taps = address.split(" > #")
    wanted = re.search(r"\bid=([\w-]+)", address)
    games = {f"game:{name}": record for name, record in stored_games().items() if not wanted or name == wanted[1]}
    # Only the last view counts, so long work need not stop for one after each slice.
    with patch("os.urandom", Random(address).randbytes), patch("knobel.core.job._SLICE_SECONDS", 60):
        if address == EVENING:
            page = ClockedPage(evening_of_seven(), address, "31T23:00", **settings).rest()
        else:
            page = Page({**games, "settings": {"format": 1, "hints": "best", **settings}}, address).rest()
        for element_id in taps:
            page.tap(element_id).rest()
    return page.reply["view"]


class Preview:
    def __init__(self, page, is_painted=False):
        self.page, self._is_painted, self._has_styles = page, is_painted, False
        self._head = f"<meta charset=utf-8><title>Knobel</title><style>{styles()}</style>"
        self._sprites = sprite_sheets()

    def document(self, view):
        theme = "dark" if view["theme"] == "dark" else "light"
        marks = " data-step=0" if view["game"] else ""
        marks += " data-big-screen" * ('id="screen" class="big-screen"' in view["html"])
        body = f'<body>{self._sprites}<div id="app">{view["html"]}</div>'
        return f'<!doctype html><html lang="{view["language"]}" data-theme="{theme}"{marks}>{self._head}{body}'

    def show(self, view):
        """With all that can be unfolded in sight. The styles are parsed only for the first view."""
        if not self._has_styles:
            self._has_styles = True
            self.page.set_content(self.document(view))
            self.page.add_script_tag(content=LAYOUT)
            if not self._is_painted:
                self.page.evaluate(ONLY_MEASURE)
        self.page.evaluate(REPLACE_THE_VIEW, {**view, "html": str(view["html"])})

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})

    def faults(self, must_fit=()):
        return self.page.evaluate("mustFit => layoutFaults(mustFit)", list(must_fit))

    def axe_violations(self):
        self.page.evaluate("document.body.style.clipPath = ''")  # axe leaves out what it takes for hidden
        return axe_violations(self.page)

    def sheet(self, path, views, size, must_fit=()):
        """Saves the views side by side, and returns the layout faults of each."""
        width, height = SIZES[size]
        frames = (
            f'<iframe width={width} height={height} srcdoc="{escape(self.document(view))}"></iframe>' for view in views
        )
        across = min(len(views), max(SHEET_WIDTH // (width + 8), 1))
        self.page.set_viewport_size({"width": across * (width + 8), "height": height})
        self._has_styles = False
        self.page.set_content(f"<style>*{{margin:0;border:0}}iframe{{float:left;margin:4px}}</style>{''.join(frames)}")
        check = f"async () => {{ await document.fonts.ready; {LAYOUT}; return layoutFaults({list(must_fit)}) }}"
        faults = [frame.evaluate(check) for frame in self.page.frames[1:]]
        self.page.screenshot(path=path, full_page=True, animations="disabled")
        return faults


@contextmanager
def preview(**device):
    with sync_playwright() as playwright:
        yield Preview(playwright.chromium.launch(executable_path=find_chromium()).new_page(**device), True)


if __name__ == "__main__":
    out, size, *rest = sys.argv[1:]
    addresses = [each for each in rest if each.startswith("#")]
    chosen = {"theme": "dark" if "dark" in rest else "light", "language": "de" if "de" in rest else "en"}
    with preview() as opened:
        found = opened.sheet(out, [view_at(address, **chosen) for address in addresses], size)
    print({address: faults for address, faults in zip(addresses, found, strict=True) if faults} or "No layout faults.")
