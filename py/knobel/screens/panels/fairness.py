"""Draws what lets players check the dice: the seed, its hash, and the faces that came."""

import htpy as h

from knobel.coach.fairness import faces_thrown
from knobel.table.seed import Seed
from knobel.table.table import Table
from knobel.widgets.dice import face_name
from knobel.widgets.goal_picture import face_picture
from knobel.widgets.language import _, number, pgettext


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
