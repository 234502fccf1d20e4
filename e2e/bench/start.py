"""How soon the odds are there, and how much is downloaded."""

import gzip
from functools import partial
from statistics import median

import brotli

from e2e.bench.browsers import RELEASE, TODAY

RUNS = 3
# Chromium stores the machine code that it has made only after a few quiet seconds, which any real visit has.
STAY_MS = 3000
STOCK = "stock"
PAGES = {TODAY: (TODAY, ""), RELEASE: (RELEASE, ""), STOCK: (TODAY, "stock.html")}  # the site, and the page in it
VISITS = ("first visit", "return")


def visit(browsers, url, page, profile):
    with browsers.player(profile) as player:
        player.page.goto(url + page)
        player.wait("html[data-odds=ready]")
        if not page:
            player.wait("html[data-offline=ready]")
        player.page.wait_for_timeout(STAY_MS)
        return player.page.evaluate("times.odds") / 1000


def times_at(browsers, urls, host):
    seconds = {(name, kind): [] for name in PAGES for kind in VISITS}
    for _ in range(RUNS):
        for name, (version, page) in PAGES.items():
            profile = browsers.new_profile()
            for kind in VISITS:
                seconds[name, kind].append(visit(browsers, urls[version], page, profile))
    for kind in VISITS:
        medians = {name: median(seconds[name, kind]) for name in PAGES}
        figures = (f"{name} {each:.2f} s ({each / medians[STOCK]:.2f} of stock)" for name, each in medians.items())
        yield f"Time to the odds, {kind}, {host}", "; ".join(figures)


def time_to_odds(browsers):
    return times_at(browsers, {version: host.url for version, host in browsers.hosts.items()}, "with our headers")


def time_to_odds_without_headers(browsers):
    with browsers.bare_host(TODAY) as today, browsers.bare_host(RELEASE) as release:
        yield from times_at(browsers, {TODAY: today, RELEASE: release}, "on a host that sets no headers")


# Hosts compress as they send, at a quick level.
COMPRESSIONS = {"brotli 4": partial(brotli.compress, quality=4), "gzip 6": partial(gzip.compress, compresslevel=6)}


def download(browsers):
    contents = {}
    for name, (version, page) in PAGES.items():
        host = browsers.hosts[version]
        host.downloads.clear()
        visit(browsers, host.url, page, None)
        contents[name] = [(host.folder / (path.lstrip("/") or "index.html")).read_bytes() for path in host.downloads]
    for method, compress in COMPRESSIONS.items():
        sizes = (
            f"{name} {sum(len(compress(file)) for file in files) / 1e6:.3f} MB" for name, files in contents.items()
        )
        yield f"Download with {method}", "; ".join(sizes)
