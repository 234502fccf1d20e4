"""Says who has won the finished games: in all, and by game and opponent."""

from collections import Counter
from collections.abc import Iterable, Sequence

import htpy as h

from knobel.core.contract import BOT_NAMES
from knobel.core.seats import leaders
from knobel.screens.players import CHARACTERS, in_todays_language
from knobel.table.record import Record
from knobel.widgets.language import _

MOST_PLAYERS = 12


def results_table(finished: Sequence[Record]) -> h.Node:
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
            _rows(_("Player"), ((name, games, won[name]) for name, games in played.most_common(MOST_PLAYERS))),
        ]
    )


def opponents_table(title: h.Node, games: Sequence[tuple[Record, int]]) -> h.Node:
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
        _rows(_("Against"), ((who[1], played[who], won[who]) for who in in_order[:MOST_PLAYERS])),
    ]


def _may_be_a_stand_in(record: Record, seat: int) -> bool:
    """At a shared table, a bot may have played for the person whose name the seat still has."""
    return record.was_shared and bool(record.setup.seats[seat].bot)


def _rows(title: str, rows: Iterable[tuple[str, int, int]]) -> h.Node:
    return [
        h.tr[(h.th(scope="col")[heading] for heading in (title, _("Games"), _("Wins")))],
        (h.tr[h.th(scope="row")[h.bdi[name]], h.td[games], h.td[wins]] for name, games, wins in rows),
    ]
