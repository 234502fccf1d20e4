"""Says how well a person plays one game, and whether that is changing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import sqrt

import htpy as h

from knobel.coach import words
from knobel.coach.grade import LEVELS, grade_name, level_of, place_on_the_scale, pooled
from knobel.coach.rule_costs import habit_in
from knobel.games import Game
from knobel.screens.panels.crib_habit import habit_offer
from knobel.table.record import Accuracy, Record
from knobel.widgets.charts import band_chart, dot_key
from knobel.widgets.language import _, date_in_words, ngettext, percent, translate

GAMES_FOR_A_GRADE = 3
_GAMES_FOR_A_TREND = 6
_MOST_GAMES = 20
_CLEAR_ERRORS = 3  # standard errors, from how much the person's own games differ
_CLEAR_SHARE = 0.05


@dataclass(frozen=True)
class _Played:
    record: Record
    seat: int

    @property
    def accuracy(self) -> Accuracy:
        return self.record.filing.review.accuracy[self.seat]

    @property
    def is_aided(self) -> bool:
        return self.seat in self.record.aided


# The page's Python comes without `statistics`.
def _mean(shares: Sequence[float]) -> float:
    return sum(shares) / len(shares)


def _variance_of_the_mean(shares: Sequence[float]) -> float:
    mean = _mean(shares)
    return _mean([(share - mean) ** 2 for share in shares]) / (len(shares) - 1)


def is_a_clear_change(earlier: Sequence[float], lately: Sequence[float]) -> bool:
    error = sqrt(_variance_of_the_mean(earlier) + _variance_of_the_mean(lately))
    return abs(_mean(lately) - _mean(earlier)) >= max(_CLEAR_ERRORS * error, _CLEAR_SHARE)


class Trend:
    """Holds one person's latest reviewed games. Those with help are drawn, but do not count for the grade."""

    def __init__(self, game: Game, newest_first: Sequence[tuple[Record, int]]) -> None:
        reviewed = (_Played(record, seat) for record, seat in newest_first if record.filing.review.were_made)
        latest = list(islice(reviewed, _MOST_GAMES))
        self._game, self._newest_first = game, newest_first
        self.outdated = [each.record.filing.id for each in latest if each.record.filing.review.are_outdated]
        self._games = [each for each in reversed(latest) if each.record.filing.review.accuracy]
        self._counted = [each for each in self._games if each.accuracy.decisions and not each.is_aided]

    @property
    def grade_name(self) -> str:
        """Returns the grade, or an empty text until there are enough games."""
        is_enough = len(self._counted) >= GAMES_FOR_A_GRADE
        return grade_name(pooled([each.accuracy for each in self._counted])) if is_enough else ""

    def grade(self) -> h.Node:
        over = _("over the last {count} games", count=len(self._counted))
        return [h.p(".grade")[h.b[self.grade_name], " ", h.small[over]], h.p(".small")[self._in_words()], self._chart()]

    def habit(self) -> h.Node:
        return habit_offer(self._game, habit_in(self._game, self._newest_first))

    def _in_words(self) -> str:
        shares = [each.accuracy.given_away for each in self._counted]
        if (missing := _GAMES_FOR_A_TREND - len(shares)) > 0:
            return ngettext("One more game will show a trend.", "{n} more games will show a trend.", missing)
        earlier, lately = shares[: len(shares) // 2], shares[len(shares) // 2 :]
        if not is_a_clear_change(earlier, lately):
            return _("No clear trend: the differences may be chance.")
        figures = {"earlier": percent(_mean(earlier)), "lately": percent(_mean(lately))}
        if _mean(lately) < _mean(earlier):
            return _("Getting better: {earlier} of the stakes given away earlier, and {lately} lately.", **figures)
        return _("Slipping: {earlier} of the stakes given away earlier, and {lately} lately.", **figures)

    def _chart(self) -> h.Node:
        graded = [each for each in self._games if level_of(each.accuracy) is not None]
        if len(graded) < GAMES_FOR_A_GRADE:
            return None
        heights = [1 - place_on_the_scale(each.accuracy.given_away) / len(LEVELS) for each in graded]
        aided = {at for at, each in enumerate(graded) if each.is_aided}
        ends = (
            date_in_words(graded[0].record.filing.updated) or _("Earliest game"),
            date_in_words(graded[-1].record.filing.updated) or _("Latest game"),
        )
        label = _("The grade of each game, the oldest first")
        return [
            band_chart(heights, aided, list(map(translate, LEVELS)), ends, label),
            h.ul(".legend")[
                h.li[dot_key("counted"), _("One game")],
                bool(aided) and h.li[dot_key("apart"), words.aided_note()],
            ],
        ]
