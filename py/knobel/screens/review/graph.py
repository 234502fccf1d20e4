"""Draws the chances to win through the game, with one seat's slips marked."""

import htpy as h

from knobel.coach.review import Decision, Review
from knobel.screens.review.place import ReviewPlace
from knobel.table.table import Table
from knobel.widgets.charts import Mark, chances_chart, dot_key, line_key
from knobel.widgets.language import _, estimate


def severity(decision: Decision) -> str:
    return "is-blunder" if decision.is_a_blunder else "is-slip"


def severities() -> dict[str, str]:
    return {"is-slip": _("Slip"), "is-blunder": _("Blunder")}


def graph(table: Table, review: Review, place: ReviewPlace) -> h.Node:
    series, at = list(zip(*(moment.outlook for moment in review.moments), strict=True)), place.step
    chances = [
        f" {estimate(chance)}" if at is not None and at < table.step else ""
        for chance in review.moments[at or 0].outlook
    ]
    decisions = review.decisions(place.seat).items()
    marks = [Mark(place.seat, step, severity(decision)) for step, decision in decisions if decision.is_costly]
    title = _("Estimated chance to win")
    return h.section(".panel")[
        h.h2[title],
        chances_chart(series, title, marks, at),
        h.ul(".legend")[
            (h.li[line_key(seat), h.bdi[name], chances[seat]] for seat, name in enumerate(table.setup.names)),
            (h.li[dot_key(css), text] for css, text in severities().items() if any(mark.css == css for mark in marks)),
        ],
    ]
