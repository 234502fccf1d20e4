"""Draws one seat's decisions: on the graph of the chances to win, and as a list that never names a better move."""

import htpy as h

from knobel.coach.review import Decision, Review
from knobel.screens.review.place import ReviewPlace
from knobel.table.table import Table
from knobel.widgets.charts import Mark, chances_chart, dot_key, line_key
from knobel.widgets.language import _, estimate, number


def _severity(decision: Decision) -> str:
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


def move_list(table: Table, decisions: dict[int, Decision], place: ReviewPlace) -> h.Node:
    if not decisions:
        return h.p[_("This player never had a choice.")]
    rows = (
        h.li[move_row(table.game.words.move_name(table.states[step], decision.chosen.move), step, decision, place)]
        for step, decision in decisions.items()
    )
    return h.ul(".rows.moves", id="moves")[rows]


def move_row(title: str, step: int, decision: Decision, place: ReviewPlace) -> h.Element:
    return h.a(".row", id=f"show-{step}", href=place.at(step).address(), data_in_view=step == place.came_from)[
        h.small(".number")[_("Move {number}", number=step + 1)],
        h.span(".played")[title],
        _cost(decision),
    ]


def _cost(decision: Decision) -> h.Node:
    if decision.is_as_good_as_the_best:
        return h.small[_("best")]
    points = number(-100 * decision.loss, 1)
    if not decision.is_costly:
        return h.small[points]
    return h.span(class_=["cost", _severity(decision)])[f"{_severities()[_severity(decision)]} {points}"]
