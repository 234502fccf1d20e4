"""Measures how the daily puzzles differ, in every run of 60 days that the book can give.

python scripts/measure_puzzles.py
"""

from collections import Counter
from datetime import date, timedelta
from time import process_time

from knobel.coach.daily import KINDS, book, puzzle_of
from knobel.coach.puzzle import Puzzle
from knobel.core.dice import Hand
from knobel.core.moves import Move
from knobel.core.puzzles import CALLS

DAYS = 60
FIRST_DAY = date(2027, 1, 1)


def choices(puzzle: Puzzle) -> tuple[Move, ...]:
    return puzzle.state.choices() or CALLS


def essence(puzzle: Puzzle) -> tuple[float, ...]:
    """Two puzzles are one question in other clothes if their odds are the same, whatever the faces and the points."""
    state, figures = puzzle.state, list(puzzle.solution.figures.values())
    if card := puzzle.game.puzzles.call_card(state):
        figures = [card.chance]
    elif puzzle.kind == "bid":
        figures = [puzzle.game.coach.chances(state)[choices(puzzle)[1]] or 0]
    return tuple(dict.fromkeys(round(figure, 6) for figure in figures))[:2]


def blind_rules_that_solve(puzzle: Puzzle) -> set[str]:
    """Names each right answer, and each rule that finds one without a look at the odds."""
    moves = choices(puzzle)
    rules = {
        "first": moves[0],
        "last": moves[-1],
        "middle": moves[len(moves) // 2],
        "lower middle": moves[(len(moves) - 1) // 2],
        "tempting": puzzle.solution.tempting,
    }
    if picks := {move: dice for move in moves if isinstance(dice := getattr(move, "dice", None), Hand) and dice}:
        alike = [move for move, dice in picks.items() if len(set(dice.faces)) == 1]
        single = [move for move, dice in picks.items() if len(dice) == 1]
        rules["most alike"] = max(alike, key=lambda move: len(picks[move]))
        rules["first die"], rules["last die"] = single[0], single[-1]
        rules["most dice"] = max(picks, key=lambda move: len(picks[move]))
    best = puzzle.solution.best
    return {name for name, move in rules.items() if move in best} | set(map(str, best))


def whole_list(kind: str) -> list[Puzzle]:
    """Returns the puzzles of so many days that they start again after the last."""
    return [puzzle_of(FIRST_DAY + timedelta(later), kind) for later in range(len(book()[kind]))]


def best_blind_rule(puzzles: list[Puzzle]) -> tuple[str, float]:
    """Returns the rule that solves the largest share of any 60 days in a row, and that share."""
    solved = list(map(blind_rules_that_solve, puzzles)) * 2
    runs = (Counter(rule for day in solved[first : first + DAYS] for rule in day) for first in range(len(puzzles)))
    rule, count = max((run.most_common(1)[0] for run in runs), key=lambda found: found[1])
    return rule, count / DAYS


def _milliseconds_for(day: date, kind: str) -> float:
    start = process_time()
    puzzle_of(day, kind)
    return 1000 * (process_time() - start)


if __name__ == "__main__":
    print("| kind | days until it starts again | different questions | the best blind rule solves | slowest |")
    print("|---|---|---|---|---|")
    for kind in KINDS:
        slowest = max(_milliseconds_for(FIRST_DAY + timedelta(later), kind) for later in range(len(book()[kind])))
        puzzles = whole_list(kind)
        rule, share = best_blind_rule(puzzles)
        print(
            f"| {kind} | {len(puzzles)} | {len(set(map(essence, puzzles)))} | {share:.0%} ({rule}) | {slowest:.0f} ms |"
        )
