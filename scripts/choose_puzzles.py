"""Chooses the daily puzzles, and writes coach/puzzle_book.json. docs/puzzles.md says what a puzzle must meet.

python scripts/choose_puzzles.py [KIND...]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from measure_puzzles import blind_rules_that_solve, choices, essence

from knobel import coach
from knobel.bidding.board.lesson import WORTH_A_BID
from knobel.coach.daily import KINDS, book, numbered_puzzle
from knobel.coach.puzzle import Puzzle
from knobel.coach.review import judge
from knobel.core.puzzles import THROWS_A_DEAL
from knobel.core.repeatable_chance import repeatably_shuffled
from knobel.games import games_with

# No blind rule solves more than 3 puzzles of a block, or 5 if they have two choices. Any 60 days hold five whole
# blocks and parts of two more, so it solves at most 21 of them (35 %), or 35 (58 %).
BLOCK = 10
MOST_SOLVED, MOST_SOLVED_OF_TWO = 3, 5
BLOCKS = {"keep": 12, "bid": 7, "call": 7, "harvest": 11, "place": 17}
THROWS_TRIED = {"keep": THROWS_A_DEAL, "bid": 1, "call": 8, "harvest": 2, "place": THROWS_A_DEAL}
LEAST_MARGIN = {"keep": 0.03, "bid": 0.025, "call": 0.05, "harvest": 0.08, "place": 0.03}
LEAST_DOUBT = 0.03
MOST_RIGHT_ANSWERS = 2


def is_fair(puzzle: Puzzle) -> bool:
    """The answer is clear, and counting tells it from both the next best move and the tempting one."""
    solution, aim = puzzle.solution, puzzle.game.puzzles.KINDS[puzzle.kind]
    if solution.margin < LEAST_MARGIN[puzzle.kind] or len(solution.best) > MOST_RIGHT_ANSWERS:
        return False
    card = puzzle.game.puzzles.call_card(puzzle.state)
    chance = card.chance if card else max(solution.figures.values())
    if puzzle.kind != "bid" and not LEAST_DOUBT < chance < 1 - LEAST_DOUBT:
        return False
    next_best = list(solution.figures)[len(solution.best)]
    return all(aim.can_be_counted(puzzle.state, solution.best[0], wrong) for wrong in (next_best, puzzle.trap))


def agrees_with_the_coach(puzzle: Puzzle) -> bool:
    """The review finds no better move than a right answer, and the lesson would let it pass."""
    game, state, best = puzzle.game, puzzle.state, puzzle.solution.best
    if puzzle.kind == "call":
        return True
    if puzzle.kind == "bid" and not _is_the_lessons_fair_bid(puzzle):
        return False
    decisions = (judge(game, state, move, puzzle.seat) for move in best)
    is_the_best = all(decision and decision.is_as_good_as_the_best for decision in decisions)
    return is_the_best and not any(game.lesson.fault_of(state, move, puzzle.seat) for move in best)


def _is_the_lessons_fair_bid(puzzle: Puzzle) -> bool:
    chances = puzzle.game.coach.chances(puzzle.state)
    fair = (move for move in puzzle.state.choices() if (chances[move] or 0) >= WORTH_A_BID)
    return next(fair, None) in puzzle.solution.best


def deals(kind: str) -> Iterator[Iterator[tuple[str, Puzzle]]]:
    """For each deal of cards, the puzzles of its throws, with their entries for the book."""
    games = [game for game in games_with("puzzles") if kind in game.puzzles.KINDS]
    for first in count(0, THROWS_A_DEAL):
        for game in games:
            numbers = range(first, first + THROWS_TRIED[kind])
            yield ((f"{game.key} {n}", puzzle) for n in numbers if (puzzle := numbered_puzzle(game, kind, n)))


def choose(kind: str) -> list[str]:
    blocks: list[tuple[list[str], Counter[str]]] = [([], Counter()) for _block in range(BLOCKS[kind])]
    asked = set()
    for deal in deals(kind):
        for entry, puzzle in deal:
            rules = blind_rules_that_solve(puzzle)
            most = MOST_SOLVED_OF_TWO if len(choices(puzzle)) == 2 else MOST_SOLVED
            room = [
                (entries, solved)
                for entries, solved in blocks
                if len(entries) < BLOCK and all(solved[rule] < most for rule in rules)
            ]
            if room and essence(puzzle) not in asked and is_fair(puzzle) and agrees_with_the_coach(puzzle):
                entries, solved = min(room, key=lambda block: (sum(block[1][rule] for rule in rules), len(block[0])))
                entries.append(entry)
                solved.update(rules)
                asked.add(essence(puzzle))
                break
        if len(asked) == BLOCK * len(blocks):
            break
    return [entry for entries, _solved in blocks for entry in repeatably_shuffled(entries, kind)]


if __name__ == "__main__":
    chosen = book() | {kind: choose(kind) for kind in sys.argv[1:] or KINDS}
    lines = ",\n".join(f'"{kind}": {json.dumps(entries)}' for kind, entries in chosen.items())
    Path(coach.__file__).with_name("puzzle_book.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
