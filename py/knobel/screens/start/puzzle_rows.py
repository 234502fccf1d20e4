"""The start screen's ways to the puzzles."""

import htpy as h

from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.parts.day_rows import today_row, yesterday_row
from knobel.widgets.controls import row_link
from knobel.widgets.language import _


def puzzle_rows(visit: Visit) -> h.Node:
    due = len(visit.mistakes.due(visit.request.today))
    return [
        today_row(visit),
        yesterday_row(visit),
        due > 0 and row_link(_("Your mistakes: {count} to go", count=due), link("mistakes"), "undo"),
    ]
