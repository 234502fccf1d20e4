"""Shows the list of open and finished games, with results by player."""

from collections.abc import Callable
from functools import partial

import htpy as h

from knobel.screens.frame.actions import Export
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.backups import backup_panel
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.reviews import Regrading
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.screens.game_list.overview import Overview
from knobel.screens.panels.bin import Delete, ListWithBin
from knobel.screens.panels.game_summary import game_summary
from knobel.storage.saved_games import ListedGame
from knobel.table.setup import Kind
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import Control, button, icon_button, progress, row_link
from knobel.widgets.language import _, current, ngettext

_PAGE_SIZE = 20
_ABOVE_A_GRADE = 6  # so few games at first, that the grade below them is found


class More(Action):
    """Shows more games in each list."""


class GameList(ListWithBin):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address, visit.games)
        self._more = 0
        self._drawn: tuple[object, Overview] | None = None
        self._regrading = Regrading(visit.games)

    def act(self, action: Action) -> None:
        match action:
            case More():
                self._more += _PAGE_SIZE
            case Proceed() if work := self._next_work():
                work()
            case _:
                super().act(action)

    def pending(self) -> int | None:
        return 0 if not self.visit.importing and self._next_work() else None

    def _next_work(self) -> Callable[[], None] | None:
        overview = self._overview()
        shown = (game for group in self._groups().values() for game in group[: self._shown(overview)])
        if game := next((game for game in shown if not game.replayed), None):
            return partial(self.visit.games.replay, game)
        left = self._regrading.left_of(overview.outdated)
        return partial(self._regrading.work, left[0]) if left else None

    def _shown(self, overview: Overview) -> int:
        return self._more + (_ABOVE_A_GRADE if overview.has_a_grade else _PAGE_SIZE)

    def _groups(self) -> dict[str, list[ListedGame]]:
        games = self.visit.games.listed()
        return {
            _("Cannot be opened"): [game for game in games if game.fault],
            _("Open games"): [game for game in games if not game.fault and not game.final_scores],
            _("Finished games"): [game for game in games if game.final_scores],
        }

    def _overview(self) -> Overview:
        """Returns the overview, drawn anew only if it has changed, since there may be thousands of games."""
        counted = [(game.id, game.record) for game in self.visit.games.listed() if game.record and _counts(game)]
        drawn_for = counted, current()
        if self._drawn is None or self._drawn[0] != drawn_for:
            self._drawn = drawn_for, Overview([record.filed(id=game_id) for game_id, record in counted])
        return self._drawn[1]

    def page(self) -> Page:
        if self.visit.importing:
            return titled_page(_("Games and results"), progress(_("Importing…"), self.visit.importing.done))
        groups, overview = self._groups(), self._overview()
        shown = self._shown(overview)
        content = [
            not any(groups.values()) and h.p[_("No games yet. Every game that you start is kept here.")],
            [[h.h2[title], h.ul(".rows")[map(_row, group[:shown])]] for title, group in groups.items() if group],
            any(len(group) > shown for group in groups.values()) and button(Control(_("Show more"), More()), "more"),
            bool(self._regrading.left_of(overview.outdated))
            and h.p(".small", id="regrading")[_("Grading your earlier games…")],
            overview.html,
            backup_panel(self.visit),
            h.div(".rows")[row_link(_("Storage"), link("storage"), "info")],
            self.bin_list({game.id: partial(game_summary, game) for game in self.visit.games.deleted()}),
        ]
        return titled_page(_("Games and results"), content)


def _counts(game: ListedGame) -> bool:
    record = game.record
    return bool(record and game.final_scores and record.setup.kind is not Kind.LESSON and not record.is_watched)


def _row(game: ListedGame) -> h.Node:
    summary = game_summary(game, game.scores, _progress(game))
    return h.li[
        h.a(".row", id=f"open-{game.id}", href=link("game", id=game.id))[summary],
        icon_button(Control(_("Export"), Export(game.id)), f"export-{game.id}", "export"),
        icon_button(Control(_("Delete"), Delete(game.id)), f"delete-{game.id}", "bin"),
    ]


def _progress(game: ListedGame) -> str:
    """Says how far an open game has got, which tells two versions of it apart."""
    if game.final_scores or not (game.record and game.moves):
        return ""
    if game.record.setup.kind is Kind.PAD:
        return ngettext("{n} entry", "{n} entries", game.moves)
    return _("Move {number}", number=game.moves)
