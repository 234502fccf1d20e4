"""Draws a player's loss by kind of decision, and the habit that stands out."""

import htpy as h

from knobel.coach.slips import Slips
from knobel.widgets.language import _, percent, translate


def slips_table(slips: Slips) -> h.Node:
    return any(slips.shares.values()) and [
        slips.habit is not None and h.p(".diagnosis")[translate(slips.habit.diagnosis)],
        h.table(".numbers.slips")[
            h.caption[_("Where the loss comes from")], (_kind(slips, kind) for kind in slips.by_kind)
        ],
    ]


def _kind(slips: Slips, kind: str) -> h.Node:
    ways = {slip.title: share for slip, share in slips.shares.items() if slip.kind == kind}
    return h.tbody[
        h.tr[h.th(scope="row")[translate(kind)], h.td[percent(slips.by_kind[kind])]],
        len(ways) > 1
        and (
            h.tr(".of-kind")[h.th(scope="row")[translate(title)], h.td[percent(share)]]
            for title, share in ways.items()
            if share
        ),
    ]
