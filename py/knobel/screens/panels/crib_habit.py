"""Names the rule of the crib card that costs a person most, and offers practice on it."""

from collections import defaultdict

import htpy as h

from knobel.coach.rule_costs import Habit, habit_in
from knobel.core.crib import CribRule
from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.players import in_todays_language
from knobel.table.record import Record
from knobel.table.setup import Kind, Setup
from knobel.widgets.language import _, ngettext, translate


def rule_number(game: Game, rule: CribRule) -> int:
    return game.crib.rules.index(rule) + 1


def practice_link(game: Game, rule: CribRule) -> str:
    return link("drill", game=game.key, rule=rule.key)


def practice_label(game: Game, rule: CribRule) -> str:
    return _("Practise rule {number}", number=rule_number(game, rule))


def habits(visit: Visit, game: Game) -> dict[str, Habit]:
    """By name, for the people at this device who have one. Whoever played last comes first."""
    seated: dict[str, list[tuple[Record, int]]] = defaultdict(list)
    for record in (listed.record for listed in visit.games.listed() if listed.record and listed.final_scores):
        if record.setup.game is game and record.setup.kind is Kind.GAME and not record.is_watched:
            names = in_todays_language(record.setup).names
            for person in record.setup.people:
                seated[names[person.seat]].append((record, person.seat))
    return {name: habit for name, games in seated.items() if (habit := habit_in(game, games))}


def habit_words(game: Game, habit: Habit) -> h.Node:
    rule, points = habit.rule, round(habit.points)
    title = _("Rule {number} costs you most: {title}", number=rule_number(game, rule), title=translate(rule.title))
    times = _("You broke it in {times} of your last {games} games.", times=habit.broken_in, games=habit.games)
    cost = ngettext(
        "That took about {n} percentage point a game off your chance to win.",
        "That took about {n} percentage points a game off your chance to win.",
        points,
    )
    return [h.p(".diagnosis")[h.b[title]], h.p(".small")[times, " ", cost]]


def habit_offer(game: Game, habit: Habit | None) -> h.Node:
    """It goes into a panel that says whose habit it is."""
    return habit is not None and [
        habit_words(game, habit),
        h.div(".buttons")[
            h.a(".button", href=link("crib", game=game.key, rule=habit.rule.key))[_("Crib card")],
            h.a(".button", href=practice_link(game, habit.rule))[practice_label(game, habit.rule)],
        ],
    ]


def habit_panel(visit: Visit, setup: Setup, seat: int) -> h.Node:
    """For the person at that seat, from all their recent games of this kind."""
    habit = habits(visit, setup.game).get(in_todays_language(setup).names[seat])
    return habit is not None and h.section(".paper.panel", id="habit")[habit_offer(setup.game, habit)]
