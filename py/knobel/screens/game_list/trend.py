"""Says whether a person is getting better at one game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import htpy as h

from knobel.coach import words
from knobel.coach.grade import LEVELS, as_in_a_full_game, standing, thresholds, usual_grade
from knobel.coach.slips import slips_over
from knobel.games import Game
from knobel.screens.panels.slips_table import slips_table
from knobel.table.record import Record
from knobel.widgets.charts import band_chart, dot_key
from knobel.widgets.language import _, date_in_words, ngettext, number, translate

_TREND_GAMES = 20
_CLEARLY_WORSE = 1.5  # times the earlier loss


@dataclass(frozen=True)
class _Graded:
    seats: int
    loss: float
    slips: str
    is_aided: bool
    updated: str


def _graded(record: Record, seat: int) -> _Graded:
    filing = record.filing
    slips = filing.slips[seat] if filing.slips else ""
    loss = as_in_a_full_game(record.setup, filing.losses[seat])
    return _Graded(len(filing.losses), loss, slips, seat in record.aided, filing.updated)


class Trend:
    """Games with help are drawn, but count for nothing."""

    def __init__(self, game: Game, newest_first: Sequence[tuple[Record, int]]) -> None:
        reviewed = (_graded(record, seat) for record, seat in newest_first if record.filing.losses)
        self._game = game
        self._shown = list(islice(reviewed, _TREND_GAMES))[::-1]
        self._counted = [each for each in self._shown if not each.is_aided]

    def grade(self) -> h.Node:
        grade = bool(self._counted) and usual_grade(self._game, [(each.seats, each.loss) for each in self._counted])
        return [
            grade
            and h.p(".grade")[
                h.b[grade], " ", h.small[ngettext("in the last game", "over the last {n} games", len(self._counted))]
            ],
            bool(self._shown) and h.p(".small")[self._in_words()],
            bool(self._counted) and h.p(".small")[_("A point is one percent of the chance to win, given away.")],
            len(self._shown) > 1 and self._chart(),
        ]

    def slips(self) -> h.Node:
        """It needs the odds, which the game's coach loads."""
        noted = [(each.loss, each.slips) for each in self._counted if each.slips]
        return bool(noted) and slips_table(slips_over(self._game, noted))

    def _in_words(self) -> str:
        losses, half = [each.loss for each in self._counted], len(self._counted) // 2
        if not losses:
            return _("Games with help do not count for the grade.")
        earlier, lately = (100 * sum(part) / max(len(part), 1) for part in (losses[:half], losses[half:]))
        figures = {"earlier": number(earlier, 2), "lately": number(lately, 2)}
        if not half:
            return _("{lately} points lost per decision. The next game starts a trend.", **figures)
        if round(lately, 2) < round(earlier, 2):
            return _("Getting better: {earlier} points lost per decision earlier, and {lately} lately.", **figures)
        if round(lately, 2) > _CLEARLY_WORSE * round(earlier, 2):
            return _("Slipping: {earlier} points lost per decision earlier, and {lately} lately.", **figures)
        return _("No better yet: {earlier} points lost per decision earlier, and {lately} lately.", **figures)

    def _chart(self) -> h.Node:
        shown = self._shown
        if not thresholds(self._game, shown[0].seats):
            return None
        heights = [1 - standing(self._game, each.seats, each.loss) / len(LEVELS) for each in shown]
        aided = {at for at, each in enumerate(shown) if each.is_aided}
        ends = (
            date_in_words(shown[0].updated) or _("Earliest game"),
            date_in_words(shown[-1].updated) or _("Latest game"),
        )
        label = _("The grade of each game, the oldest first")
        return [
            band_chart(heights, aided, list(map(translate, LEVELS)), ends, label),
            h.ul(".legend")[
                h.li[dot_key("counted"), _("One game")],
                bool(aided) and h.li[dot_key("apart"), words.aided_note()],
            ],
        ]
