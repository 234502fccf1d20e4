"""Names the rule of the crib card that costs a person most, and offers practice on it."""

import htpy as h

from knobel.coach.rule_costs import Habit, habit_in
from knobel.core.crib import CribRule
from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.players import by_person_and_game, in_todays_language
from knobel.table.setup import Kind, Setup
from knobel.widgets.language import _, ngettext, translate


def rule_number(game: Game, rule: CribRule) -> int:
    return game.crib.rules.index(rule) + 1


def practice_link(game: Game, rule: CribRule) -> str:
    return link("drill", game=game.key, rule=rule.key)


def practice_label(game: Game, rule: CribRule) -> str:
    return _("Practise rule {number}", number=rule_number(game, rule))


def habits(visit: Visit, game: Game) -> dict[str, Habit]:
    """Returns the habit of each person at this device who has one, by name. Whoever played last comes first."""
    finished = (listed.record for listed in visit.games.listed() if listed.record and listed.final_scores)
    played = (
        each for each in finished if each.setup.game is game and each.setup.kind is Kind.GAME and not each.is_watched
    )
    seated = by_person_and_game(played)
    return {name: habit for (name, _game), games in seated.items() if (habit := habit_in(game, games))}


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
    """Draws the habit with links to its rule and to practice. The caller says whose habit it is."""
    return habit is not None and [
        habit_words(game, habit),
        h.div(".buttons")[
            h.a(".button", href=link("crib", game=game.key, rule=habit.rule.key))[_("Crib card")],
            h.a(".button", href=practice_link(game, habit.rule))[practice_label(game, habit.rule)],
        ],
    ]


def habit_panel(visit: Visit, setup: Setup, seat: int) -> h.Node:
    """Draws the habit of the person at that seat, which comes from all their recent games of this kind."""
    habit = habits(visit, setup.game).get(in_todays_language(setup).names[seat])
    return habit is not None and h.section(".paper.panel", id="habit")[habit_offer(setup.game, habit)]
