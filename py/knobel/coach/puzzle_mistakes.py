"""Turns a player's costly decisions and missed puzzles into puzzles, which return until they are solved."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from knobel.coach import words
from knobel.coach.explanation import AS_GOOD
from knobel.coach.puzzle import Puzzle, puzzle_of_kind
from knobel.coach.review import JudgedMove, Review, judge, ranked_for
from knobel.core.errors import KnobelError
from knobel.core.moves import Move
from knobel.core.puzzles import SOLVER, Solution
from knobel.core.state import State
from knobel.games import Game
from knobel.storage.saved_mistakes import Mistake, SavedMistakes
from knobel.storage.store import Store
from knobel.table.record import Record
from knobel.table.record_json import read_record, write_record
from knobel.table.seed import digest
from knobel.table.setup import Setup
from knobel.table.table import Table
from knobel.widgets.language import _, percent

DAYS_UNTIL_IT_RETURNS = 3


@dataclass(frozen=True)
class BestToWin:
    """The review's own aim, so that a puzzle and “Try it again” give one verdict."""

    game: Game
    seat: int

    def solve(self, state: State) -> Solution | None:
        if len(state.choices()) < 2:
            return None
        ranked = ranked_for(self.game, state, self.seat)
        wins = {each.move: each.outlook[self.seat] for each in ranked}
        decisions = {each.move: JudgedMove(self.seat, each, ranked[0], tuple(wins.values())) for each in ranked}
        best = tuple(move for move, decision in decisions.items() if decision.loss <= AS_GOOD)
        wrong = {move: decision for move, decision in decisions.items() if move not in best}
        close = tuple(move for move, decision in wrong.items() if not decision.is_costly)
        margin = min((decision.loss for decision in wrong.values()), default=0)
        return Solution(wins, best, margin, None, close, is_exact=False)

    def question(self, state: State) -> str:
        return _("Find the move with the best chance to win the game.")

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        decision = judge(self.game, state, wrong, self.seat)
        return words.objection(self.game, state, decision) if decision else ""


def _id_of(table: Table, step: int) -> str:
    return digest(f"{table.game.key} {table.history.revision(step + 1)}").hex()[:10]


def ids_in(table: Table, seat: int | None) -> set[str]:
    """Returns the ids that the mistakes of that seat would have in this game, or those of every seat."""
    makers = {step: who.seat for step in range(table.step) if (who := table.maker(step))}
    return {_id_of(table, step) for step, maker in makers.items() if seat in (None, maker)}


def _record_up_to(table: Table, step: int) -> str:
    """Writes the record up to there, without the seed or anything else that the position does not need."""
    setup = Setup(table.game, table.setup.seats, table.setup.first, table.setup.rules)
    return write_record(Record(setup, tuple(table.history.texts[:step])))


def puzzle_from(mistake: Mistake) -> Puzzle | None:
    """Returns None if the mistake is damaged, or if its move is no mistake any more."""
    try:
        record = read_record(mistake.record)
        table = Table(record)
    except KnobelError:
        return None
    if (who := table.asked) is None:
        return None
    if mistake.kind:
        is_daily = table.game.has("puzzles") and who.seat == SOLVER
        return puzzle_of_kind(mistake.kind, record, table.state) if is_daily else None
    solution = (aim := BestToWin(table.game, who.seat)).solve(table.state)
    played = next((move for move in table.state.choices() if str(move) == mistake.played), None)
    if solution is None or played is None or played in solution.best:
        return None
    return Puzzle(record, table.state, who.seat, aim, solution, played)


class Mistakes:
    def __init__(self, store: Store) -> None:
        self._saved = SavedMistakes(store)

    def add_from(self, table: Table, review: Review) -> None:
        """Takes in the costliest decisions of the people at this device. A move out of turn cannot be asked for."""
        self._take_in(
            [
                Mistake(_id_of(table, step), _record_up_to(table, step), str(decision.chosen.move))
                for who in table.setup.people
                for step, decision in review.costliest(who.seat)
                if decision.is_costly and decision.chosen.move in table.states[step].choices()
            ]
        )

    def add_missed(self, name: str, puzzle: Puzzle) -> None:
        self._take_in([Mistake(name, write_record(puzzle.record), str(puzzle.trap), kind=puzzle.kind)])

    def _take_in(self, mistakes: list[Mistake]) -> None:
        """Adds those that have never been added before."""
        waiting, known = self._saved.load()
        if found := [mistake for mistake in mistakes if mistake.id not in known]:
            self._saved.save(waiting + found, known + [mistake.id for mistake in found])

    def waiting(self) -> list[Mistake]:
        return self._saved.load()[0]

    def due(self, today: date) -> list[Mistake]:
        return [mistake for mistake in self.waiting() if mistake.due <= str(today)]

    def named(self, name: str) -> Mistake | None:
        """Finds one that waits, or the one that was solved last."""
        return next((each for each in (*self.waiting(), self._saved.last_solved()) if each and each.id == name), None)

    def retire(self, mistake: Mistake) -> None:
        waiting, known = self._saved.load()
        self._saved.save([each for each in waiting if each.id != mistake.id], known, solved=mistake)

    def postpone(self, mistake: Mistake, today: date) -> None:
        waiting, known = self._saved.load()
        later = replace(mistake, due=str(today + timedelta(DAYS_UNTIL_IT_RETURNS)))
        self._saved.save([*(each for each in waiting if each.id != mistake.id), later], known)
