"""Tells one seat's game: why it was won or lost, the decisions that mattered, and what to practise."""

import htpy as h

from knobel.coach import words
from knobel.coach.explanation import AS_GOOD, Explanation, explain, key_decisions
from knobel.coach.grade import accuracy_of, grade_line
from knobel.coach.review import JudgedMove, Review
from knobel.coach.why_it_ended import why_it_ended
from knobel.core.moves import Move, SetAside
from knobel.core.state import State
from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.crib_habit import habit_panel
from knobel.screens.review.figures import severity_badge
from knobel.screens.review.place import ReviewPlace
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.controls import icon, row_link
from knobel.widgets.dice import hand_picture
from knobel.widgets.goal_picture import goal_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, date_in_words, translate


def story(visit: Visit, table: Table, review: Review, place: ReviewPlace) -> h.Node:
    decisions = key_decisions(review, place.seat)
    return [
        h.section(".paper.panel")[
            h.h2(id="why-it-ended")[why_it_ended(table, review, place.seat)],
            not decisions and h.p(id="no-slip")[_("No single decision cost much.")],
            _grade(table, review, place.seat),
        ],
        (_key_decision(table, place, step, decision) for step, decision in decisions),
        Person(place.seat) in table.setup.people
        and [habit_panel(visit, table.setup, place.seat), _practice(visit, place)],
    ]


def further_pages(game: Game, place: ReviewPlace) -> h.Node:
    pages = ("moves", "list", _("The figures, and every move")), ("dice", "check", _("Check the dice"))
    return h.div(".rows")[
        (h.a(".row", id=f"tab-{tab}", href=place.page(tab).address())[icon(look), title] for tab, look, title in pages),
        game.has("crib") and row_link(_("Crib card"), link("crib", game=game.key), "cards"),
    ]


def _grade(table: Table, review: Review, seat: int) -> h.Node:
    grade = grade_line(accuracy_of(review.decisions(seat).values()))
    return h.p(id="grade")[grade, seat in table.record.aided and [" · ", words.aided_note()]]


def _practice(visit: Visit, place: ReviewPlace) -> h.Node:
    if visit.mistakes.due(visit.request.today):
        return h.div(".buttons")[
            h.a(".button.main", id="mistakes", href=link("mistakes", id=place.id, player=place.seat))[
                _("Practise my mistakes")
            ]
        ]
    returns = min((mistake.due for mistake in visit.mistakes.waiting()), default="")
    return (
        bool(returns)
        and h.p(id="returning")[_("A puzzle that you missed returns on {date}.", date=date_in_words(returns))]
    )


def _key_decision(table: Table, place: ReviewPlace, step: int, decision: JudgedMove) -> h.Element:
    game, state = table.game, table.states[step]
    found = explain(game, state, decision)
    return h.section(".paper.panel.mistake", id=f"decision-{step}")[
        h.header[h.h2[words.place_names(table)[step]], severity_badge(decision)],
        h.dl[
            game.has("coach") and _situation(game, state, decision.seat),
            h.dt[_("Played")],
            h.dd(".worse")[_move(game, state, decision.chosen.move)],
            h.dt[_("Better")],
            h.dd(".better")[_move(game, state, found.better)],
        ],
        rule_or_reason(game, found),
        found.rule is not None and _counted(game, state, decision.seat),
        h.div(".buttons")[
            retry_link(table, place, step, decision),
            h.a(".button", id=f"show-{step}", href=place.at(step).address(), data_in_view=step == place.came_from)[
                _("See the table")
            ],
        ],
    ]


def rule_or_reason(game: Game, found: Explanation) -> h.Node:
    rule = (
        found.rule
        and h.a(".broken-rule", href=link("crib", game=game.key, rule=found.rule.key))[
            h.b[words.rule_heading(game, found.rule)], " ", h.span[translate(found.rule.text)]
        ]
    )
    return [
        rule or h.p(".reason")[found.reason],
        bool(found.card_falls_short) and h.p(".small")[found.card_falls_short],
    ]


def retry_link(table: Table, place: ReviewPlace, step: int, decision: JudgedMove) -> h.Node:
    if decision.loss <= AS_GOOD or Person(decision.seat) not in table.setup.people:
        return None
    return h.a(".button", id=f"retry-{step}", href=link("practice", id=place.id, step=step))[_("Try it again")]


def _counted(game: Game, state: State, seat: int) -> h.Node:
    counted = game.has("coach") and game.coach.situation(state, seat).counted
    return bool(counted) and h.p(".counted")[counted]


def _situation(game: Game, state: State, seat: int) -> h.Node:
    situation, dice = game.coach.situation(state, seat), game.rules.DICE
    return [
        (
            [
                h.dt[_("Then") if later else _("Goal")],
                h.dd[goal_picture(goal), h.span(".small" if dice.has_pips else ".unseen")[goal_words(goal)]],
            ]
            for later, goal in enumerate(situation.goals)
        ),
        bool(situation.aside) and [h.dt[_("Set aside")], h.dd[hand_picture(dice, situation.aside)]],
        h.dt[_("Table")],
        h.dd[bool(situation.dice) and hand_picture(dice, situation.dice), h.span[situation.note]],
    ]


def _move(game: Game, state: State, move: Move) -> h.Node:
    dice = isinstance(move, SetAside) and move.dice
    return hand_picture(game.rules.DICE, dice) if dice else words.move_name(game, state, move)
