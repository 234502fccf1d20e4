"""Shows the figures behind one seat's review: the chances, luck against play, the grade and every decision."""

import htpy as h

from knobel.coach import words
from knobel.coach.grade import LEVELS, accuracy_of, grade_basis, grade_line, grade_name
from knobel.coach.review import JudgedMove, Review
from knobel.screens.review.place import ReviewPlace
from knobel.table.record import Accuracy
from knobel.table.table import Table
from knobel.widgets.charts import Mark, chances_chart, dot_key, line_key
from knobel.widgets.language import _, estimate, number, translate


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
        _move_list(table, review.decisions(place.seat), place),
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


def _severity(decision: JudgedMove) -> str:
    return "is-blunder" if decision.is_a_blunder else "is-slip"


def _severities() -> dict[str, str]:
    return {"is-slip": _("Slip"), "is-blunder": _("Blunder")}


def graph(table: Table, review: Review, place: ReviewPlace) -> h.Node:
    series, at = list(zip(*(moment.outlook for moment in review.moments), strict=True)), place.step
    chances = [
        f" {estimate(chance)}" if at is not None and at < table.step else ""
        for chance in review.moments[at or 0].outlook
    ]
    decisions = review.decisions(place.seat).items()
    marks = [Mark(place.seat, step, _severity(decision)) for step, decision in decisions if decision.is_costly]
    title = _("Estimated chance to win")
    return h.section(".panel")[
        h.h2[title],
        chances_chart(series, title, marks, at),
        h.ul(".legend")[
            (h.li[line_key(seat), h.bdi[name], chances[seat]] for seat, name in enumerate(table.setup.names)),
            (h.li[dot_key(css), text] for css, text in _severities().items() if any(mark.css == css for mark in marks)),
        ],
    ]


def _move_list(table: Table, decisions: dict[int, JudgedMove], place: ReviewPlace) -> h.Node:
    if not decisions:
        return h.p[_("This player never had a choice.")]
    places = words.place_names(table)
    rows = (
        h.li[
            h.a(".row", id=f"show-{step}", href=place.at(step).address(), data_in_view=step == place.came_from)[
                h.small(".number")[places[step]],
                h.span(".played")[table.game.words.move_name(table.states[step], decision.chosen.move)],
                _cost(decision),
            ]
        ]
        for step, decision in decisions.items()
    )
    return h.ul(".rows.moves", id="moves")[rows]


def severity_badge(decision: JudgedMove, figure: str = "") -> h.Node:
    severity = _severity(decision)
    return decision.is_costly and h.span(class_=["cost", severity])[f"{_severities()[severity]} {figure}".strip()]


def _cost(decision: JudgedMove) -> h.Node:
    if not decision.mattered:
        return h.small[_("no longer mattered")]
    if decision.is_as_good_as_the_best:
        return h.small[_("best")]
    points = number(-100 * decision.loss, 1)
    return severity_badge(decision, points) or h.small[points]
