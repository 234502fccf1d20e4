"""Shows the puzzles of earlier days, four weeks to a page."""

from datetime import date, timedelta

import htpy as h

from knobel.core.spelling import whole_number
from knobel.screens.frame import layout
from knobel.screens.frame.address import link
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.parts.day_results import progress_in_words
from knobel.widgets.controls import icon, row_link
from knobel.widgets.dates import day_in_words
from knobel.widgets.language import _

_DAYS_A_PAGE = 28
_LAST_PAGE = 1000


class Archive(Screen):
    def page(self) -> Page:
        page = min(whole_number(self.address["page"]) or 0, _LAST_PAGE)
        days = (self.visit.request.today - timedelta(page * _DAYS_A_PAGE + ago) for ago in range(_DAYS_A_PAGE))
        content = [
            h.p(".small")[_("A day counts for your streak if you finish it by the end of the next.")],
            h.div(".rows")[
                page > 0 and row_link(_("Show later"), link("archive", page=page - 1), "back", "replace"),
                map(self._row, days),
                page < _LAST_PAGE and row_link(_("Show earlier"), link("archive", page=page + 1), "forward", "replace"),
            ],
        ]
        return layout.titled_page(_("Earlier days"), content, back=link("daily"))

    def _row(self, day: date) -> h.Node:
        result = self.visit.days.result(day)
        facts = [progress_in_words(result)] + [_("outside the streak")] * result.is_late
        return h.a(".row", id=f"day-{day}", href=link("daily", date=day))[
            icon("check" if result.is_finished else "play"),
            h.span(".summary")[h.b[day_in_words(day, self.visit.request.today)], h.small[" · ".join(facts)]],
        ]
