"""A date's five puzzles. Each kind goes through its own list in puzzle_book.json, one entry a day, and starts again."""

import json
from datetime import date
from functools import cache

from knobel.coach.puzzle import Puzzle, puzzle_of_kind
from knobel.core.package_files import packaged
from knobel.core.puzzles import SOLVER, dealt_by
from knobel.games import Game, games_with
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.language import _

KINDS = ("keep", "bid", "call", "harvest", "place")  # in the order in which a day asks them


@cache
def book() -> dict[str, list[str]]:
    """Lists the puzzles of each kind, as the key of a game and the number of a position, such as `bidding 112`."""
    return dict(json.loads(packaged("knobel.coach", "puzzle_book.json")))


def puzzles_of(day: date) -> list[Puzzle]:
    return [puzzle_of(day, kind) for kind in KINDS]


def puzzle_of(day: date, kind: str) -> Puzzle:
    entries = book()[kind]
    key, number = entries[day.toordinal() % len(entries)].split()
    game = next(game for game in games_with("puzzles") if game.key == key)
    if puzzle := numbered_puzzle(game, kind, int(number)):
        return puzzle
    raise LookupError(f"Position {number} of {key} is no {kind} puzzle any more. Run scripts/choose_puzzles.py.")


def numbered_puzzle(game: Game, kind: str, number: int) -> Puzzle | None:
    """Returns None if those cards and throws do not lead to a question of that kind."""
    if (position := game.puzzles.position(kind, *dealt_by(kind, number))) is None:
        return None
    rivals = range(1, position.state.seats)
    names = [_("Rival")] if len(rivals) == 1 else [_("Rival {number}", number=seat) for seat in rivals]
    seats = Seat(_("Player {number}", number=SOLVER + 1)), *(Seat(name, "casual") for name in names)
    record = Record(Setup(game, seats, position.first, position.rules), tuple(map(str, position.moves)))
    return puzzle_of_kind(kind, record, position.state)
