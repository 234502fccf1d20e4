"""`make bench`: measures the built site beside its baselines, in one run. docs/performance.md has the method."""

import sys

from playwright.sync_api import sync_playwright

from e2e.bench import playing, solver, start
from e2e.bench.browsers import Browsers
from e2e.chromium import find_chromium

PARTS = {
    "start": start.time_to_odds,
    "download": start.download,
    "taps": playing.taps,
    "hints": playing.hints,
    "memory": playing.memory,
    "solver": solver.against_the_plain_one,
}

find_chromium()  # it may start Playwright itself, so it comes first
with sync_playwright() as playwright, Browsers(playwright) as browsers:
    for name in sys.argv[1:] or PARTS:
        for measure, figure in PARTS[name](browsers):
            print(f"| {measure} | {figure} |", flush=True)
