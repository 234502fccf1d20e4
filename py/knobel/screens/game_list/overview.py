"""Sums up the finished games below the list: who won, and a panel for each person who has played enough."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from knobel.games import Game
from knobel.screens.game_list.results import MOST_PLAYERS, opponents_table, results_table
from knobel.screens.game_list.trend import GAMES_FOR_A_GRADE, Trend
from knobel.screens.players import by_person_and_game
from knobel.table.record import Record
from knobel.widgets.language import _, translate


class Overview:
    def __init__(self, finished: Sequence[Record]) -> None:
        seated = dict(list(by_person_and_game(finished).items())[:MOST_PLAYERS])
        trends = {(name, game): Trend(game, games) for (name, game), games in seated.items()}
        self.outdated = [game_id for trend in trends.values() for game_id in trend.outdated]
        graded = [_trend_panel(_title(*key), trend) for key, trend in trends.items() if trend.grade_name]
        self.has_a_grade = bool(graded)
        awaits_a_grade = not (graded or self.outdated) and any(record.filing.review.were_made for record in finished)
        by_player = results_table(finished)
        results = h.div(".paper.panel.results")[
            by_player,
            bool(seated)
            and h.details[
                h.summary[_("Results by opponent")],
                (opponents_table(_title(*key), games) for key, games in seated.items()),
            ],
            awaits_a_grade
            and h.p(".small", id="no-grade-yet")[
                _(
                    "Your grade appears here after {count} games of one kind, played without help.",
                    count=GAMES_FOR_A_GRADE,
                )
            ],
        ]
        self.html = Markup(h.fragment[graded, bool(by_player) and results])


def _title(name: str, game: Game) -> h.Node:
    return [h.bdi[name], f" · {translate(game.title)}"]


def _trend_panel(title: h.Node, trend: Trend) -> h.Element:
    return h.section(".paper.panel.trend")[h.h2[title], trend.grade(), trend.habit()]
