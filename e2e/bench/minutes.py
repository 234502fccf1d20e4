"""How long each length of game takes, and the `Duration` that fits that best. It is counted, not timed."""

from dataclasses import asdict, fields

import numpy as np

from knobel.core.lengths import Duration
from knobel.games import games_with
from tests.pacing import mean_seconds

TABLES = [(1, 1), (1, 3), (2, 0), (2, 2), (3, 0), (5, 0)]  # people and bots
GAMES_EACH = 6
ONE_FIGURE_EACH = [Duration(*row) for row in np.identity(len(fields(Duration)))]


def worst_error(duration, counted):
    return max(abs(duration.seconds(*case) / seconds - 1) for case, seconds in counted.items())


def fitted(counted):
    """By least squares of the errors as shares, so that a short game weighs as much as a long one."""
    rows = [[each.seconds(*case) / seconds for each in ONE_FIGURE_EACH] for case, seconds in counted.items()]
    return Duration(*np.linalg.lstsq(rows, np.ones(len(rows)))[0].round(1).tolist())


def minutes_of_each_length(_browsers):
    for game in games_with("lengths"):
        lengths, counted = game.lengths, {}
        for table in TABLES:
            for units in lengths.units.values():
                seeds = [f"minutes {table} {units} {number}" for number in range(GAMES_EACH)]
                counted[units, *table] = mean_seconds(game, units, *table, seeds)
            minutes = ", ".join(f"{counted[units, *table] / 60:.1f}" for units in lengths.units.values())
            yield f"Minutes of {', '.join(lengths.units)} {game.key}, people and bots {table}", minutes
        for name, duration in (("best", fitted(counted)), ("declared", lengths.duration)):
            yield (
                f"The {name} duration, {game.key}",
                f"{asdict(duration)}, off by {worst_error(duration, counted):.0%} at most",
            )
