"""Shows one seat's game at a glance. It gives away no better move: those are answers to practise on."""

import htpy as h

from knobel.coach import words
from knobel.coach.grade import LEVELS, grade_in
from knobel.coach.review import Decision, Review
from knobel.coach.slips import slips_in
from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.panels.slips_table import slips_table
from knobel.screens.review.decisions import graph, move_row
from knobel.screens.review.place import ReviewPlace
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.language import _, translate
from knobel.widgets.length_choice import unusual_length


def summary(table: Table, review: Review, place: ReviewPlace, has_puzzles: bool) -> h.Node:
    return [
        _grade(table, review, place.seat),
        graph(table, review, place),
        h.h2[_("The costliest decisions")],
        _costliest(table, review, place),
        Person(place.seat) in table.setup.people and _practice(has_puzzles, bool(review.costliest(place.seat))),
        h.section(".paper.panel")[
            h.table(".numbers", id="split")[
                h.caption[_("Luck and skill, in percentage points of the chance to win")],
                (
                    h.tr[h.th(scope="row")[title], h.td[figure]]
                    for title, figure in words.split_rows(review.split(place.seat))
                ),
            ],
        ],
    ]


def _grade(table: Table, review: Review, seat: int) -> h.Node:
    loss = review.loss_per_decision(seat)
    grade, length = grade_in(table.setup, loss), unusual_length(table.game, table.setup.rules)
    return h.section(".paper.panel", id="grade")[
        bool(grade) and h.h2[_("Grade: {grade}", grade=grade)],
        seat in table.record.aided and h.p(".diagnosis")[words.aided_note()],
        bool(grade)
        and h.ol(".levels", aria_label=_("The grades, the lowest first"))[
            (h.li(aria_current="true" if name == grade else None)[name] for name in map(translate, LEVELS[::-1]))
        ],
        h.p(".small")[words.loss_line(loss), h.br, _("That much of the chance to win was given away.")],
        bool(grade and length) and h.p(".small")[_("The grade allows for the length: {length}.", length=length)],
        slips_table(slips_in(table.game, review.decisions(seat).values())),
    ]


def _costliest(table: Table, review: Review, place: ReviewPlace) -> h.Node:
    if not (costliest := review.costliest(place.seat)):
        return h.p[_("None. Every decision was as good as the expert's.")]
    is_here = Person(place.seat) in table.setup.people
    return h.ul(".rows.moves")[
        (
            h.li(".mistake")[
                move_row(_kind(table.game, decision), step, decision, place), is_here and retry_link(place, step)
            ]
            for step, decision in costliest
        )
    ]


def _practice(has_puzzles: bool, has_slips: bool) -> h.Node:
    if has_puzzles:
        return h.div(".buttons")[h.a(".button.main", id="mistakes", href=link("mistakes"))[_("Practise my mistakes")]]
    return has_slips and h.p(".small")[_("No puzzle is waiting: only a slip with an exact answer becomes one.")]


def _kind(game: Game, decision: Decision) -> str:
    """Names the kind of decision and not the move: of two choices, the wrong one gives away the right one."""
    return translate(game.coach.slip_of(decision.chosen.move, decision.best.move).kind) if game.has("coach") else ""


def retry_link(place: ReviewPlace, step: int) -> h.Element:
    return h.a(".button", id=f"retry-{step}", href=link("practice", id=place.id, step=step))[_("Try it again")]
