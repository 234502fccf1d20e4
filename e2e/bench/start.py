"""How soon the odds are there, and how much is downloaded."""

from functools import cache
from statistics import median

import brotli

RUNS = 9
PAGES = {"Knobel": "", "stock": "stock.html"}


def visit(browsers, page, profile):
    with browsers.player(profile) as player:
        player.page.goto(player.url + page)
        player.wait("html[data-odds=ready]")
        if page == PAGES["Knobel"]:
            player.wait("html[data-offline=ready]")
        return player.page.evaluate("times.odds") / 1000


def time_to_odds(browsers):
    seconds = {(name, kind): [] for name in PAGES for kind in ("first visit", "return")}
    for _ in range(RUNS):
        for name, page in PAGES.items():
            profile = browsers.new_profile()
            for kind in ("first visit", "return"):
                seconds[name, kind].append(visit(browsers, page, profile))
    for kind in ("first visit", "return"):
        ours, stock = (median(seconds[name, kind]) for name in PAGES)
        yield f"Time to the odds, {kind}", f"{ours:.2f} s; stock {stock:.2f} s; ratio {ours / stock:.2f}"


@cache
def compressed_size(content):
    return len(brotli.compress(content))


def download(browsers):
    megabytes = {}
    for name, page in PAGES.items():
        browsers.host.downloads.clear()
        visit(browsers, page, None)
        files = (browsers.site / (path.lstrip("/") or "index.html") for path in browsers.host.downloads)
        megabytes[name] = sum(compressed_size(file.read_bytes()) for file in files) / 1e6
    yield "Download with brotli", f"{megabytes['Knobel']:.2f} MB; stock {megabytes['stock']:.2f} MB"
