"""A level of play, from the loss per decision. docs/review.md has the method."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from knobel.core.errors import N_
from knobel.core.lengths import FULL
from knobel.core.package_files import packaged
from knobel.games import Game
from knobel.table.setup import Setup
from knobel.widgets.language import translate

YARDSTICKS_FILE = "grades.json"
# The best first: one for each yardstick, and one beyond the last.
LEVELS = (N_("Dice sage"), N_("Master"), N_("Old hand"), N_("Apprentice"), N_("Beginner"), N_("Daredevil"))
_BEYOND_THE_WEAKEST = 1.5
_POWER_OF_THE_LENGTH = 2 / 3  # it fits both games: `scripts/measure_grades.py --lengths`


def as_in_a_full_game(setup: Setup, loss_per_decision: float) -> float:
    """The shorter a game, the more hangs on each decision. The yardsticks are those of full games."""
    if not setup.game.has("lengths"):
        return loss_per_decision
    lengths = setup.game.lengths
    return loss_per_decision * float((lengths.units_in(setup.rules) / lengths.units[FULL]) ** _POWER_OF_THE_LENGTH)


def grade_in(setup: Setup, loss_per_decision: float) -> str:
    """Names the grade for one game, whatever its length."""
    return grade_name(setup.game, len(setup.seats), as_in_a_full_game(setup, loss_per_decision))


def grade_name(game: Game, seats: int, loss_per_decision: float) -> str:
    """In the player's language; "" for a game whose bots have not been measured."""
    return _named(thresholds(game, seats), loss_per_decision)


def standing(game: Game, seats: int, loss_per_decision: float) -> float:
    """On one scale for every size of table: level n, from 0 for the best, runs from n to n + 1."""
    limits = thresholds(game, seats)
    edges = (0, *limits, 2 * limits[-1] - limits[-2])
    level = bisect_left(limits, loss_per_decision)
    return level + min((loss_per_decision - edges[level]) / (edges[level + 1] - edges[level]), 1)


def usual_grade(game: Game, games: Sequence[tuple[int, float]]) -> str:
    """Of several games, each with its seats and loss per decision: their mean loss against their mean thresholds."""
    limits = [sum(each) / len(games) for each in zip(*(thresholds(game, seats) for seats, _loss in games), strict=True)]
    return _named(limits, sum(loss for _seats, loss in games) / len(games))


def _named(limits: Sequence[float], loss: float) -> str:
    return translate(LEVELS[bisect_left(limits, loss)]) if limits else ""


@cache
def thresholds(game: Game, seats: int) -> tuple[float, ...]:
    """The most that each level but the last may lose: halfway from its yardstick to the next."""
    try:
        losses = sorted(json.loads(packaged(game.data_package, YARDSTICKS_FILE))[str(seats)].values())
    except OSError:
        return ()
    return (*((better + worse) / 2 for better, worse in pairwise(losses)), _BEYOND_THE_WEAKEST * losses[-1])
