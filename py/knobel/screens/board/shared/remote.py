"""Beside a big screen, a phone is its players' remote control: it shows their part, and calls them to their turn."""

from markupsafe import Markup

from knobel.core.state import Due
from knobel.screens.board.play import Play
from knobel.screens.board.shared.actions import ShowOwnPart, ShowWholeTable
from knobel.screens.board.shared.source import Shared
from knobel.screens.frame.screen import News
from knobel.screens.frame.visit import Visit
from knobel.widgets.controls import Control, icon_button
from knobel.widgets.language import _


class Remote:
    def __init__(self, visit: Visit, source: Shared) -> None:
        self._network, self._source = visit.network, source
        # The screen takes a moment to follow from one game to the next.
        self._game_before = visit.tables.before(source.shared.key)
        self._last_asked: tuple[int, int] | None = None  # the seat and the step
        self.shows_the_whole_table = False

    @property
    def is_beside_a_big_screen(self) -> bool:
        tables = filter(None, [self._source.shared, self._game_before])
        return not self._source.shared.is_big_screen and any(map(self._network.has_a_big_screen, tables))

    @property
    def _is_played_with(self) -> bool:
        return self.is_beside_a_big_screen and bool(self._source.latest.setup.people)

    @property
    def layout(self) -> str:
        if not self._is_played_with:
            return ""
        return "remote" if self.shows_the_whole_table else "remote own-part"

    def layout_button(self) -> Markup | None:
        if not self._is_played_with:
            return None
        if self.shows_the_whole_table:
            return icon_button(Control(_("Show only my part"), ShowOwnPart()), "whole-table", "own-part")
        return icon_button(Control(_("Show the whole table"), ShowWholeTable()), "whole-table", "whole-table")

    def news_for_its_players(self, play: Play, news: News) -> News:
        """The big screen makes the room's sounds, which leaves only the call to one's turn."""
        if not self.is_beside_a_big_screen:
            return news
        if not play.asked:
            return News(news.said)
        is_new = self._last_asked is None or _is_a_new_turn(play, *self._last_asked)
        self._last_asked = play.asked.seat, play.table.step
        return News(news.said, "turn" if is_new else "", calls_a_player=is_new)


def _is_a_new_turn(play: Play, seat: int, step: int) -> bool:
    """Says whether a turn has begun since that seat was asked at that step. Another's answer does not end one."""
    table, since = play.table, play.table.states[step + 1 :]
    if seat != play.seat or not since:
        return seat != play.seat
    if any(state.due is Due.CARD and state.actors for state in since):  # a round has ended
        return True
    had_the_turn = not table.states[step].answers_in_advance()
    others = (state for state in since if state.actors and table.setup.decider(state).seat != seat)
    return any(not (had_the_turn and state.answers_in_advance()) for state in others)
