"""Taps and waiting in whole games. These are counted, not timed: the waits are those that Python asks the page for."""

from statistics import mean

from knobel.games import GAMES
from tests.pacing import effort

SEEDS = [f"pace {number}" for number in range(12)]


def taps_and_waiting(_browsers):
    for game in GAMES:
        for level in ("steady", "expert"):
            games = [effort(game.key, [None] * 4, seed, level) for seed in SEEDS]
            taps, idle = (mean(getattr(each, name) for each in games) for name in ("taps", "idle_taps"))
            figures = f"{taps:.0f} on average, of which {idle:.0f} decide nothing"
            yield f"Taps of four people who play as {level}, {game.key}", figures
        waits = [effort(game.key, [None, *["steady"] * 3], seed).waits for seed in SEEDS]
        totals, longest = list(map(sum, waits)), max(map(max, waits))
        figures = f"{mean(totals):.0f} s on average, at most {max(totals):.0f} s; the longest wait {longest:.1f} s"
        yield f"Waiting for three bots, {game.key}", figures
