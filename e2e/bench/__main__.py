"""`make bench`: measures the built site beside its baselines, in one run. docs/performance.md has the method."""

import os
import sys
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from e2e.bench import arena, minutes, pace, playing, scale, solver, start, together
from e2e.bench.browsers import Browsers

PARTS = {
    "start": start.time_to_odds,
    "start-without-headers": start.time_to_odds_without_headers,
    "download": start.download,
    "pace": pace.taps_and_waiting,
    "minutes": minutes.minutes_of_each_length,
    "taps": playing.taps,
    "throttled": playing.throttled_taps,
    "together": together.tap_to_the_other_phone,
    "hints": playing.hints,
    "memory": playing.memory,
    "stored": scale.stored_games,
    "room": scale.room,
    "importing": scale.importing,
    "limits": scale.at_the_limits,
    "solver": solver.against_the_plain_one,
    "arena": arena.steady_against_steady,
}

WITHOUT_A_BROWSER = {"pace", "minutes", "solver", "arena"}

with ExitStack() as stack:
    names, browsers = sys.argv[1:] or PARTS, None
    if not WITHOUT_A_BROWSER.issuperset(names):
        browsers = stack.enter_context(Browsers(stack.enter_context(sync_playwright())))
    for name in names:
        for measure, figure in PARTS[name](browsers):
            print(f"| {measure} | {figure} |", flush=True)
        print(f"| The machine's load after `{name}` | {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores |", flush=True)
