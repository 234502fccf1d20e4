"""A position with a question whose answer rests on exact odds."""

from dataclasses import dataclass

from knobel.core.moves import Move
from knobel.core.puzzles import Aim, Solution
from knobel.core.state import State
from knobel.games import Game
from knobel.table.record import Record


@dataclass(frozen=True)
class Puzzle:
    record: Record  # it ends at the question
    state: State
    seat: int
    aim: Aim[State]
    solution: Solution
    trap: Move  # a wrong move: the tempting one, or the one that was played

    @property
    def game(self) -> Game:
        return self.record.setup.game

    def question(self) -> str:
        return self.aim.question(self.state)

    def figure(self, move: Move) -> str:
        return self.aim.figure(self.state, move, self.solution.figures[move])

    def why(self, wrong: Move) -> str:
        return self.aim.why(self.state, self.solution, wrong)
