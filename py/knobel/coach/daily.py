"""Five puzzles that follow from a date alone. docs/puzzles.md has the recipe, which must never change."""

from collections.abc import Generator, Iterator
from datetime import date
from itertools import count

from knobel.coach.puzzle import Puzzle
from knobel.core.puzzles import SOLVER, Playthrough, SeededDraws
from knobel.core.state import State
from knobel.games import Game, games_with
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.language import _

# A kind of puzzle, and the least margin of its best move. The kinds are named here, so that a new game changes no day.
_Wanted = tuple[str, float]
# Days take turns. Each has three stages: a clear case, three closer ones, and a whole turn to think through.
_DAYS: tuple[tuple[tuple[_Wanted, ...], ...], ...] = (
    ((("keep", 0.05),), (("bid", 0.02), ("harvest", 0.02), ("keep", 0.02)), (("place", 0.02),)),
    ((("bid", 0.08),), (("keep", 0.03), ("harvest", 0.02), ("keep", 0.02)), (("place", 0.02),)),
)


def search(day: date) -> Iterator[Puzzle | None]:
    """The five from easy to hard, and None for each position that is tried, so that the work can be paused."""
    numbers = count(1)
    for stage in _DAYS[day.toordinal() % len(_DAYS)]:
        found = []
        for kind, least_margin in stage:
            found.append((yield from _first_that_fits(kind, least_margin, SeededDraws(f"{day} {next(numbers)}"))))
        yield from sorted(found, key=lambda puzzle: -puzzle.solution.margin)


def _first_that_fits(kind: str, least_margin: float, draws: SeededDraws) -> Generator[None, None, Puzzle]:
    game = next(game for game in games_with("puzzles") if kind in game.puzzles.KINDS)
    aim, positions = game.puzzles.KINDS[kind], game.puzzles.positions(kind, draws)
    while True:
        solution = aim.solve((position := next(positions)).state)
        trap = solution and solution.tempting
        if solution and trap and trap not in solution.best and solution.margin >= least_margin:
            return Puzzle(_record(game, position), position.state, SOLVER, aim, solution, trap)
        yield


def _record(game: Game, position: Playthrough[State]) -> Record:
    seats = Seat(_("Player {number}", number=SOLVER + 1)), Seat(_("Rival"), "casual")
    setup = Setup(game, seats, position.first, position.rules)
    return Record(setup, tuple(map(str, position.moves)))
