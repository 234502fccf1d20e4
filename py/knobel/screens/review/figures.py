"""Shows the figures behind one seat's review: the chances, luck against play, the grade and every decision."""

import htpy as h

from knobel.coach import words
from knobel.coach.grade import LEVELS, accuracy_of, grade_basis, grade_line, grade_name
from knobel.coach.review import Review
from knobel.screens.review.decisions import graph, move_list
from knobel.screens.review.place import ReviewPlace
from knobel.table.record import Accuracy
from knobel.table.table import Table
from knobel.widgets.language import _, translate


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
        _grade(accuracy_of(review.decisions(place.seat).values())),
        h.p(".small")[_("Beside each decision: what it cost, in percentage points of the chance to win.")],
        move_list(table, review.decisions(place.seat), place),
    ]


def _grade(accuracy: Accuracy) -> h.Node:
    grade = grade_name(accuracy)
    return h.section(".paper.panel", id="grade")[
        h.h2[grade_line(accuracy)],
        bool(grade)
        and h.ol(".levels", aria_label=_("The grades, the lowest first"))[
            (h.li(aria_current="true" if name == grade else None)[name] for name in map(translate, LEVELS[::-1]))
        ],
        h.p(".small")[grade_basis(accuracy)],
    ]
