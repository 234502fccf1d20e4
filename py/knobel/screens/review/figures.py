"""Shows the figures behind one seat's review: the chances, luck against play, the grade and every decision."""

import htpy as h

from knobel.coach import words
from knobel.coach.grade import LEVELS, grade_in
from knobel.coach.review import Review
from knobel.screens.review.decisions import graph, move_list
from knobel.screens.review.place import ReviewPlace
from knobel.table.table import Table
from knobel.widgets.language import _, translate
from knobel.widgets.length_choice import unusual_length


def figures(table: Table, review: Review, place: ReviewPlace) -> h.Node:
    rows = words.split_rows(review.split(place.seat))
    return [
        graph(table, review, place),
        h.section(".paper.panel")[
            h.table(".numbers", id="split")[
                h.caption[_("Luck and skill, in percentage points of the chance to win")],
                (h.tr[h.th(scope="row")[title], h.td[figure]] for title, figure in rows),
            ],
        ],
        _grade(table, review, place.seat),
        h.p(".small")[_("Beside each decision: what it cost, in percentage points of the chance to win.")],
        move_list(table, review.decisions(place.seat), place),
    ]


def _grade(table: Table, review: Review, seat: int) -> h.Node:
    loss = review.loss_per_decision(seat)
    grade, length = grade_in(table.setup, loss), unusual_length(table.game, table.setup.rules)
    return h.section(".paper.panel", id="grade")[
        bool(grade) and h.h2[_("Grade: {grade}", grade=grade)],
        bool(grade)
        and h.ol(".levels", aria_label=_("The grades, the lowest first"))[
            (h.li(aria_current="true" if name == grade else None)[name] for name in map(translate, LEVELS[::-1]))
        ],
        h.p(".small")[words.loss_line(loss), h.br, _("That much of the chance to win was given away.")],
        bool(grade and length) and h.p(".small")[_("The grade allows for the length: {length}.", length=length)],
    ]
