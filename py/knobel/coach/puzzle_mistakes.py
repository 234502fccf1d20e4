"""Turns a player's costly decisions into puzzles, and brings back those that are missed again."""

from dataclasses import replace
from datetime import date, timedelta

from knobel.coach.puzzle import Puzzle
from knobel.coach.review import Review, ranked_for
from knobel.core.errors import KnobelError
from knobel.core.moves import Move
from knobel.core.puzzles import Aim, Solution
from knobel.core.state import State
from knobel.games import Game
from knobel.storage.saved_mistakes import Mistake, SavedMistakes
from knobel.storage.store import Store
from knobel.table.record import Record
from knobel.table.record_json import read_record, write_record
from knobel.table.seed import digest
from knobel.table.setup import Setup
from knobel.table.table import Table

DAYS_UNTIL_IT_RETURNS = 3
_CLEAR_MARGIN = 0.02
_AS_GOOD = 0.01  # the estimated chance to win cannot tell such moves apart


def _aim_that_faults(game: Game, state: State, seat: int, played: Move) -> tuple[Aim[State], Solution] | None:
    """An aim is only asked for where each of its answers is also as good as any for winning the game."""
    if not game.has("puzzles") or played not in state.choices():
        return None
    to_win = {appraisal.move: appraisal.outlook[seat] for appraisal in ranked_for(game, state, seat)}
    for aim in game.puzzles.AIMS:
        solution = aim.solve(state)
        if solution is None or solution.margin < _CLEAR_MARGIN or played in solution.best:
            continue
        if min(to_win[move] for move in solution.best) >= max(to_win.values()) - _AS_GOOD:
            return aim, solution
    return None


def _record_up_to(table: Table, step: int) -> str:
    """Without the seed, nor anything else that the position does not need."""
    setup = Setup(table.game, table.setup.seats, table.setup.first, table.setup.rules)
    return write_record(Record(setup, tuple(table.history.texts[:step])))


def puzzle_from(mistake: Mistake) -> Puzzle | None:
    """None if it is damaged, or if no aim fits it any more."""
    try:
        record = read_record(mistake.record)
        table = Table(record)
        played = table.state.read_move(mistake.played)
    except KnobelError:
        return None
    if (who := table.asked) and (found := _aim_that_faults(table.game, table.state, who.seat, played)):
        return Puzzle(record, table.state, who.seat, *found, played)
    return None


class Mistakes:
    def __init__(self, store: Store) -> None:
        self._saved = SavedMistakes(store)

    def add_from(self, table: Table, review: Review) -> None:
        """The costliest decisions of the people at this device, where an aim fits. Each only once."""
        waiting, known = self._saved.load()
        found = []
        for who in table.setup.people:
            for step, decision in review.costliest(who.seat):
                name = digest(f"{table.game.key} {table.history.revision(step + 1)}").hex()[:10]
                played, is_new = decision.chosen.move, decision.is_costly and name not in known
                if is_new and _aim_that_faults(table.game, table.states[step], who.seat, played):
                    found.append(Mistake(name, _record_up_to(table, step), str(played)))
        if found:
            self._saved.save(waiting + found, known + [mistake.id for mistake in found])

    def waiting(self) -> list[Mistake]:
        return self._saved.load()[0]

    def due(self, today: date) -> list[Mistake]:
        return [mistake for mistake in self.waiting() if mistake.due <= str(today)]

    def retire(self, mistake: Mistake) -> None:
        waiting, known = self._saved.load()
        self._saved.save([each for each in waiting if each.id != mistake.id], known)

    def postpone(self, mistake: Mistake, today: date) -> None:
        waiting, known = self._saved.load()
        later = replace(mistake, due=str(today + timedelta(DAYS_UNTIL_IT_RETURNS)))
        self._saved.save([*(each for each in waiting if each.id != mistake.id), later], known)
