"""Tells one seat's game: why it was won or lost, the decisions that mattered, and what to practise."""

import htpy as h

from knobel.coach import words
from knobel.coach.explanation import key_decisions
from knobel.coach.grade import accuracy_of, grade_line
from knobel.coach.review import Review
from knobel.coach.why_it_ended import why_it_ended
from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.crib_habit import habit_panel
from knobel.screens.review.key_decision import key_decision
from knobel.screens.review.place import ReviewPlace
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.controls import icon, row_link
from knobel.widgets.language import _, date_in_words


def summary(visit: Visit, table: Table, review: Review, place: ReviewPlace) -> h.Node:
    decisions = key_decisions(review, place.seat)
    return [
        h.section(".paper.panel")[
            h.h2(id="why-it-ended")[why_it_ended(table, review, place.seat)],
            not decisions and h.p(id="no-slip")[_("No single decision cost much.")],
            _grade(table, review, place.seat),
        ],
        (key_decision(table, place, step, decision) for step, decision in decisions),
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
