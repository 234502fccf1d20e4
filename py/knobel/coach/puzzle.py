"""A position with a question, its answers and their reasons."""

from dataclasses import dataclass

from knobel.core.moves import Move
from knobel.core.puzzles import SOLVER, Aim, CalledChance, Solution
from knobel.core.state import State
from knobel.games import Game
from knobel.table.record import Record
from knobel.widgets.language import percent


@dataclass(frozen=True)
class Puzzle:
    record: Record  # it ends at the question
    state: State
    seat: int
    aim: Aim[State]
    solution: Solution
    trap: Move  # a wrong move: the tempting one, or the one that was played
    kind: str = ""  # of a daily puzzle

    @property
    def game(self) -> Game:
        return self.record.setup.game

    def answer_written(self, text: str) -> Move | None:
        return next((move for move in self.solution.figures if str(move) == text), None)

    def name_of(self, move: Move) -> str:
        return percent(move.chance) if isinstance(move, CalledChance) else self.game.words.move_name(self.state, move)

    def question(self) -> str:
        return self.aim.question(self.state)

    def figure(self, move: Move) -> str:
        return self.aim.figure(self.state, move, self.solution.figures[move])

    def why(self, wrong: Move) -> str:
        return self.aim.why(self.state, self.solution, wrong)


def puzzle_of_kind(kind: str, record: Record, state: State) -> Puzzle | None:
    """Returns None unless that kind of daily puzzle fits the position, and has a wrong answer there."""
    aim = record.setup.game.puzzles.KINDS.get(kind)
    if aim is None or (solution := aim.solve(state)) is None:
        return None
    wrong = (move for move in (solution.tempting, *solution.figures) if move and move not in solution.best)
    trap = next(wrong, None)
    return Puzzle(record, state, SOLVER, aim, solution, trap, kind) if trap else None
