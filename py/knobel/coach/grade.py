"""A level of play, from the share of the stakes that a player gave away. docs/grade.md has the method."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import sqrt

from knobel.coach.review import JudgedMove
from knobel.core.errors import N_
from knobel.table.record import Accuracy
from knobel.widgets.language import _, percent, translate

LEVELS = (N_("Dice sage"), N_("Master"), N_("Old hand"), N_("Apprentice"), N_("Beginner"), N_("Newcomer"))
# The most that each level but the last may give away, as `scripts/measure_grades.py --limits` prints it.
LIMITS = (0.01, 0.06, 0.13, 0.23, 0.4)
FEWEST_DECISIONS = 6
_DECIMALS = 3


def accuracy_of(decisions: Iterable[JudgedMove]) -> Accuracy:
    """A decision weighs by the root of its stake: a large one counts for more, but does not drown the rest."""
    counted = [each for each in decisions if each.mattered and each.had_a_stake]
    return _mean([(each.loss / each.stake, sqrt(each.stake)) for each in counted], len(counted))


def pooled(games: Sequence[Accuracy]) -> Accuracy:
    """Each game weighs by its number of decisions."""
    return _mean(games, sum(game.decisions for game in games))


def _mean(weighted_shares: Sequence[tuple[float, float]], decisions: int) -> Accuracy:
    total = sum(weight for _share, weight in weighted_shares) or 1
    return Accuracy(round(sum(share * weight for share, weight in weighted_shares) / total, _DECIMALS), decisions)


def level_of(accuracy: Accuracy) -> int | None:
    """Returns the place in `LEVELS`, or None if there is too little to go on."""
    return bisect_left(LIMITS, accuracy.given_away) if accuracy.decisions >= FEWEST_DECISIONS else None


def grade_name(accuracy: Accuracy) -> str:
    """It is in the player's language, and empty if there is too little to go on."""
    return "" if (level := level_of(accuracy)) is None else translate(LEVELS[level])


def place_on_the_scale(given_away: float) -> float:
    """Returns the level with a fraction, for a chart. Level n, from 0 for the best, runs from n to n + 1."""
    edges, level = (0, *LIMITS, 1), bisect_left(LIMITS, given_away)
    return level + (given_away - edges[level]) / (edges[level + 1] - edges[level])


def grade_line(accuracy: Accuracy) -> str:
    if grade := grade_name(accuracy):
        return _("Grade: {grade}", grade=grade)
    return _("No grade: too few decisions mattered")


def grade_basis(accuracy: Accuracy) -> str:
    count = accuracy.decisions
    if level_of(accuracy) is None:
        return _(
            "A grade needs {fewest} decisions that mattered. This game had {count}.",
            fewest=FEWEST_DECISIONS,
            count=count,
        )
    return _(
        "{count} decisions mattered, and they gave away {share} of what was at stake. Random play gives away half.",
        count=count,
        share=percent(accuracy.given_away),
    )
