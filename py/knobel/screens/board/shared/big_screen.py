"""This viewer is the big screen of a shared table. It shows the game to the room, and goes on without a touch."""

import htpy as h

from knobel.screens.board.actions import Rematch
from knobel.screens.board.pace import at_speed
from knobel.screens.board.play import Play
from knobel.screens.board.shared.big_screen_pages import free_seats_page, game_page, menu_sheet, result_page
from knobel.screens.board.shared.source import Shared
from knobel.screens.board.shared.viewer import OwnPhone
from knobel.screens.frame.address import link
from knobel.screens.frame.screen import Page, PassingNotice
from knobel.screens.frame.visit import Visit

# After the end of a game: the last throw stays, then the podium at least, and beside it the awards.
_LAST_THROW_UNTIL_MS, _PODIUM_UNTIL_MS, _AWARDS_UNTIL_MS = 4000, 9000, 16_000
_SHEET_SECONDS = 60


class BigScreen(OwnPhone):
    shows_the_room = True

    def __init__(self, visit: Visit, source: Shared) -> None:
        super().__init__(visit, source)
        # When the game ended on this screen, and when the sheet was opened, in seconds.
        self._ended_at: int | None = 0 if source.table.state.over else None
        self._opened = "", 0
        self._notice = PassingNotice(visit)

    def catch_up(self, play: Play) -> None:
        super().catch_up(play)
        self._clear_the_view(play)
        self._go_on_after_the_end(play)

    def _clear_the_view(self, play: Play) -> None:
        """Neither a notice nor a sheet that someone has left open may hide the game for long."""
        self._notice.catch_up()
        if play.shown["sheet"] != self._opened[0]:
            self._opened = play.shown["sheet"], self._visit.request.time
        if self._opened[1] + _SHEET_SECONDS <= self._waits_since[1]:
            play.close_the_sheet()

    def _go_on_after_the_end(self, play: Play) -> None:
        if not play.table.state.over:
            self._ended_at = None
        elif self._ended_at is None:
            self._ended_at = self._visit.request.time
        if self._ended_at is not None and self._end_left_ms(_LAST_THROW_UNTIL_MS) <= 0:
            play.shows_result = True
            if self._end_left_ms(_PODIUM_UNTIL_MS) <= 0:
                self._follow_the_phones(play)

    def _follow_the_phones(self, play: Play) -> None:
        message = self._shared.message
        if message.rematch:
            self.takes(play, Rematch())
        elif message.plan.changes:
            self._visit.go(link("gather", id=play.id), "replace")

    def pending(self, play: Play) -> int | None:
        ends = map(self._end_left_ms, (_LAST_THROW_UNTIL_MS, _PODIUM_UNTIL_MS, _AWARDS_UNTIL_MS))
        waits = (super().pending(play), self._notice.left_ms, *ends)
        return min((wait for wait in waits if wait and wait > 0), default=None)

    def _end_left_ms(self, rest_ms: int) -> int:
        """Returns what is left of a rest that began with the end of the game."""
        if self._ended_at is None:
            return 0
        return at_speed(rest_ms, self._visit.settings["speed"]) - 1000 * (self._visit.request.time - self._ended_at)

    def prompt(self, play: Play) -> str | None:
        """Addresses the awaited player by name if their phone is connected, as one would at a real table."""
        table, seat = play.table, self._awaited_seat
        if seat is not None and self._visit.network.is_present(self._shared, seat):
            return table.game.words.prompt(table.state, table.setup.names[seat])
        return super().prompt(play)

    def page(self, play: Play) -> Page:
        if play.shows_result:
            return result_page(play, self._shared, self._end_left_ms(_AWARDS_UNTIL_MS) <= 0)
        if self._shared.free_seats and not play.table.state.over:
            return free_seats_page(play, self._shared)
        return game_page(play, self._shared, self._status)

    def sheet(self, play: Play) -> h.Node:
        return menu_sheet(play) if play.shown["sheet"] == "menu" else super().sheet(play)
