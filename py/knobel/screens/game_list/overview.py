"""Sums up the finished games below the list: who won, and a panel for each person who has played enough."""

from collections import Counter
from collections.abc import Iterable, Sequence

import htpy as h
from markupsafe import Markup

from knobel.core.contract import BOT_NAMES
from knobel.core.seats import leaders
from knobel.games import Game
from knobel.screens.game_list.trend import GAMES_FOR_A_GRADE, Trend
from knobel.screens.players import CHARACTERS, by_person_and_game, in_todays_language
from knobel.table.record import Record
from knobel.widgets.language import _, translate

_MOST_PLAYERS = 12


class Overview:
    def __init__(self, finished: Sequence[Record]) -> None:
        seated = dict(list(by_person_and_game(finished).items())[:_MOST_PLAYERS])
        trends = {(name, game): Trend(game, games) for (name, game), games in seated.items()}
        self.outdated = [game_id for trend in trends.values() for game_id in trend.outdated]
        graded = [_trend_panel(_title(*key), trend) for key, trend in trends.items() if trend.grade_name]
        self.has_a_grade = bool(graded)
        awaits_a_grade = not (graded or self.outdated) and any(record.filing.review.were_made for record in finished)
        by_player = _results_table(finished)
        results = h.div(".paper.panel.results")[
            by_player,
            bool(seated)
            and h.details[
                h.summary[_("Results by opponent")],
                (_opponents_table(_title(*key), games) for key, games in seated.items()),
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


def _results_table(finished: Sequence[Record]) -> h.Node:
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for record in finished:
        names = {
            seat: name
            for seat, name in enumerate(in_todays_language(record.setup).names)
            if not _may_be_a_stand_in(record, seat)
        }
        played.update(names.values())
        won.update(names[seat] for seat in leaders(record.filing.final_scores) if seat in names)
    return (
        bool(played)
        and h.table(".numbers", id="results")[
            h.caption[_("Results by player")],
            _rows(_("Player"), ((name, games, won[name]) for name, games in played.most_common(_MOST_PLAYERS))),
        ]
    )


def _opponents_table(title: h.Node, games: Sequence[tuple[Record, int]]) -> h.Node:
    """A game counts once for each opponent in it: a bot by its level, whatever its name, and a person by name."""
    played: Counter[tuple[str | None, str]] = Counter()
    won: Counter[tuple[str | None, str]] = Counter()
    for record, seat in games:
        seats, names = record.setup.seats, in_todays_language(record.setup).names
        opponents = {
            (other.bot, CHARACTERS[other.bot].name if other.bot else names[at])
            for at, other in enumerate(seats)
            if at != seat
        }
        played.update(opponents)
        if seat in leaders(record.filing.final_scores):
            won.update(opponents)
    in_order = sorted(played, key=lambda who: ((*BOT_NAMES, None).index(who[0]), -played[who], who[1]))
    return h.table(".numbers.opponents")[
        h.caption[title],
        _rows(_("Against"), ((who[1], played[who], won[who]) for who in in_order[:_MOST_PLAYERS])),
    ]


def _may_be_a_stand_in(record: Record, seat: int) -> bool:
    """At a shared table, a bot may have played for the person whose name the seat still has."""
    return record.was_shared and bool(record.setup.seats[seat].bot)


def _rows(title: str, rows: Iterable[tuple[str, int, int]]) -> h.Node:
    return [
        h.tr[(h.th(scope="col")[heading] for heading in (title, _("Games"), _("Wins")))],
        (h.tr[h.th(scope="row")[h.bdi[name]], h.td[games], h.td[wins]] for name, games, wins in rows),
    ]
