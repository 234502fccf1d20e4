"""This source is a table on several phones. Its record grows by many moves at once, which are shown one by one."""

from collections.abc import Callable

from knobel.core import odds_loading
from knobel.core.errors import N_, KnobelError
from knobel.core.guess import Guess
from knobel.core.moves import Submission
from knobel.core.state import Due
from knobel.screens.board.source import stored_text
from knobel.screens.frame.visit import Visit
from knobel.table.passing import past_open_questions
from knobel.table.record import Record
from knobel.table.seats import Person
from knobel.table.table import Stale, Table
from knobel.together.shared_table import SharedTable

_MOST_SHOWN_LATE = 40  # moves


class Shared:
    def __init__(self, visit: Visit, shared: SharedTable) -> None:
        self._visit, self.shared, self.id = visit, shared, shared.key.game_id
        self._followed = shared.table
        self._show(visit.network.last_shown.get(self.id, shared.table.step))
        visit.network.attended = self.id

    @property
    def latest(self) -> Table:
        return self.shared.table

    @property
    def is_behind(self) -> bool:
        return self.table.step < self.latest.step

    def catch_up(self) -> None:
        if stored_text(self._visit, self.id) is None:
            self._visit.tables.save(self.shared, self._visit.request.now)
        if (shared := self._visit.tables.get(self.id)) is None:
            raise KnobelError(N_("The game was deleted in another tab."))
        self.shared = shared
        if shared.table is not self._followed:
            goes_on = shared.table.history.step_of(self.table.revision) is not None
            was_waiting = self.table is self._followed
            self._followed = shared.table
            self._show(self.table.step + was_waiting if goes_on else shared.table.step)

    def save(self) -> None:
        self._visit.tables.save(self.shared, self._visit.request.now)
        self.catch_up()

    def submit(self, who: Person, submission: Submission, revision: str) -> None:
        shared = self.shared
        if shared.has_bots:
            odds_loading.require()
        if not shared.table.offers(who, submission, revision):
            raise Stale
        step, was_level = shared.table.step, not self.is_behind
        is_shown_already = past_open_questions(shared.table) is not shared.table
        shared.submit(who, submission, revision)
        self.save()
        if was_level and not is_shown_already:  # what has followed the move is shown here as on the other phones
            self._show(step + 1)

    def note_guesses(self, guesses: tuple[Guess, ...]) -> None:
        self.shared.note_guesses(guesses)
        self.save()

    def rest_before_advancing(self, usual_ms: int, is_held: bool) -> int | None:
        if not (self.is_behind or (self._is_left_to_bots and not is_held)):
            return None
        return usual_ms

    def advance(self) -> None:
        if self.is_behind:
            self._show(self.table.step + 1)
        else:
            self.shared.advance()
            self.save()

    def skip(self, is_held: Callable[[], bool]) -> None:
        if self._is_left_to_bots:
            odds_loading.require()
            while self.shared.is_left_to_bots:
                self.shared.advance()
            self.save()
        self._show(self.latest.step)

    @property
    def _is_left_to_bots(self) -> bool:
        return self.shared.is_left_to_bots and bool(self.shared.own_seats) and self._visit.request.drives

    def _show(self, step: int) -> None:
        latest = self.latest
        step = max(step, latest.step - _MOST_SHOWN_LATE)
        while step < latest.step and self._is_passed_over(step):
            step += 1
        step = self._visit.network.last_shown[self.id] = min(step, latest.step)
        earlier = Record(latest.setup, guesses=latest.guesses)
        self.table = latest if step == latest.step else Table(earlier, latest.history.up_to(step))

    def _is_passed_over(self, step: int) -> bool:
        """Playback passes over cards that are dealt at once, and questions that this phone has answered already."""
        latest = self.latest
        state = latest.states[step]
        if state.due is Due.CARD:
            return not state.actors
        return latest.setup.decider(state) in latest.setup.people and state.foregone_choice() is None
