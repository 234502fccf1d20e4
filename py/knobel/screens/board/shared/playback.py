"""A shared game's record grows by many moves at once. The board shows them one by one, at its own pace."""

from knobel.core.errors import N_, KnobelError
from knobel.core.state import Due
from knobel.screens.frame.visit import Visit
from knobel.table.record import Record
from knobel.table.table import Table
from knobel.together.shared_table import SharedTable

_MOST_SHOWN_LATE = 40  # moves


class Playback:
    """`table` is the position that is shown."""

    def __init__(self, visit: Visit, shared: SharedTable) -> None:
        self._visit, self.shared, self.id = visit, shared, shared.key.game_id
        self._followed = shared.table
        self._show(visit.network.last_shown.get(self.id, shared.table.step))

    @property
    def is_behind(self) -> bool:
        return self.table.step < self.shared.table.step

    def catch_up(self) -> None:
        if self._visit.games.text(self.id) is None and self.id not in self._visit.games.deleted_texts():
            self.save()  # the storage was cleared
        if (shared := self._visit.tables.get(self.id)) is None:
            raise KnobelError(N_("The game was deleted in another tab."))
        self.shared = shared
        if shared.table is not self._followed:
            goes_on = shared.table.history.step_of(self.table.revision) is not None
            was_waiting = self.table is self._followed
            self._followed = shared.table
            self._show(self.table.step + was_waiting if goes_on else shared.table.step)

    def save(self) -> None:
        self._visit.tables.save(self.shared, self._visit.now)
        self.catch_up()

    def show_next(self) -> None:
        self._show(self.table.step + 1)

    def show_all(self) -> None:
        self._show(self.shared.table.step)

    def _show(self, step: int) -> None:
        whole = self.shared.table
        step = max(step, whole.step - _MOST_SHOWN_LATE)
        while step < whole.step and self._is_passed_over(step):
            step += 1
        step = self._visit.network.last_shown[self.id] = min(step, whole.step)
        self.table = whole if step == whole.step else Table(Record(whole.setup), whole.history.up_to(step))

    def _is_passed_over(self, step: int) -> bool:
        """Cards that are dealt at once, and questions to this phone that are answered already."""
        whole = self.shared.table
        state = whole.states[step]
        if state.due is Due.CARD:
            return not state.actors
        return whole.decider(state) in whole.setup.people and len(state.choices()) != 1
