"""Evenings at shared tables, on whole pages, with all that goes wrong there. invariants.py judges after every event.

python -m tests.together.simulation EVENINGS [FIRST]
"""

import os
import random
import sys
from collections import Counter
from contextlib import ExitStack
from functools import cache, partial
from multiprocessing import Pool
from unittest.mock import patch

from tqdm import tqdm

from knobel.screens import app
from knobel.screens.app import page_html
from knobel.screens.board import screen
from knobel.screens.board.layout import board_page
from knobel.screens.frame.screen import Page
from tests.together.evening import Evening
from tests.together.gathered_evening import GatheredEvening
from tests.together.invariants import Broken


class _DrawnWhenRead:
    """Most pages are replaced before anyone here looks at them, and drawing is most of the work."""

    def __init__(self, *arguments):
        self._drawn = cache(partial(page_html, *arguments))

    def __str__(self):
        return self._drawn()


def simulate(number):
    """What nobody here looks at is not drawn at all, such as the next start's snapshot."""
    with ExitStack() as patches:
        for target, name, stand_in in [
            (os, "urandom", random.Random(f"keys {number}").randbytes),
            (app, "page_html", _DrawnWhenRead),
            (screen, "board_page", lambda play, title: Page(title, lambda: board_page(play, title).body)),
            (app.App, "_fresh_start_view", lambda _app, _page: None),
        ]:
            patches.enter_context(patch.object(target, name, stand_in))
        return (GatheredEvening if number % 2 else Evening)(number).run()


def _outcome(number):
    try:
        return simulate(number)
    except Broken as broken:
        print(f"evening {number}: {broken}", flush=True)
        return Counter({"evenings": 1, f"BROKEN {broken.invariant}": 1})


if __name__ == "__main__":
    count, first = (*map(int, sys.argv[1:]), 0)[:2]
    with Pool() as pool:
        outcomes = pool.imap_unordered(_outcome, range(first, first + count), chunksize=10)
        counts = sum(tqdm(outcomes, total=count, mininterval=10), Counter())
    print(dict(sorted(counts.items())))
    sys.exit(any(name.startswith("BROKEN") for name in counts))
