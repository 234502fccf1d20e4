"""Draws what lets players check the dice: the seed, its hash, and the faces that came."""

from collections.abc import Callable

import htpy as h

from knobel.coach.fairness import Verdict, faces_thrown, verdict_lines
from knobel.core.errors import KnobelError
from knobel.table.seed import Seed
from knobel.table.table import Table
from knobel.widgets.dice import face_name
from knobel.widgets.goal_picture import face_picture
from knobel.widgets.language import _, number, pgettext, said


def seed_panel(table: Table) -> h.Node:
    if table.setup.seed is None:
        return h.p[_("This record has no seed.")]
    return [
        h.p(".small")[
            _(
                "Every throw and card that Knobel makes was fixed by a secret seed before the first move. "
                "Its hash is shown from the start, and the seed itself at the end."
            )
        ],
        h.dl(".seed")[
            h.dt[_("Hash of the seed")],
            h.dd[h.code[Seed(table.setup.seed).fingerprint]],
            table.state.over and [h.dt[_("Seed")], h.dd[h.code[table.setup.seed]]],
        ],
    ]


def check_result(found: Verdict | KnobelError | None, address_of_move: Callable[[int], str]) -> h.Element:
    """Draws the verdict, or why there is none. The empty element comes first, so that a screen reader hears it."""
    status = h.div(id="verdict", role="status")
    if not isinstance(found, Verdict):
        return status[said(found) if found else None]
    first, *more = verdict_lines(found)
    if not found.mismatches:
        return status[" ".join([first, *more])]
    show = h.a(".button", id="first-difference", href=address_of_move(found.mismatches[0].number))[_("Show that move")]
    return status[h.section(".failed-check")[h.h2(".fault")[first], h.p[" ".join(more)], show]]


def faces_table(table: Table, seat: int) -> h.Node:
    dice = table.game.rules.DICE
    return h.table(".numbers", id="faces")[
        h.tr[(h.th(scope="col")[title] for title in (pgettext("of a die", "Face"), _("Thrown"), _("Expected")))],
        (
            h.tr[
                h.th(scope="row")[h.span(".hand")[face_picture(dice, face)], " ", face_name(dice, face)],
                h.td[came],
                h.td[number(expected, 1)],
            ]
            for face, (came, expected) in faces_thrown(table, seat).items()
        ),
    ]
