"""Lists one seat's decisions. A row says what was played and what it cost, but never what was better."""

import htpy as h

from knobel.coach.review import Decision
from knobel.screens.review.graph import severities, severity
from knobel.screens.review.place import ReviewPlace
from knobel.table.table import Table
from knobel.widgets.language import _, number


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
    return h.span(class_=["cost", severity(decision)])[f"{severities()[severity(decision)]} {points}"]
