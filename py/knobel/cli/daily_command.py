"""`knobel daily`."""

from argparse import ArgumentParser, Namespace
from datetime import date

from knobel.cli.common import Command, Output
from knobel.coach.daily import puzzles_of
from knobel.coach.puzzle import Puzzle
from knobel.storage.puzzle_days import read_day
from knobel.table.record_json import record_as_json
from knobel.widgets.language import _, either, translate


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--date", metavar="D", help="such as 2027-01-31; today if left out")


def _daily(arguments: Namespace) -> Output:
    day = date.today() if arguments.date is None else read_day(arguments.date)
    puzzles = puzzles_of(day)
    questions = [line for number, puzzle in enumerate(puzzles, start=1) for line in _question(number, puzzle)]
    answers = [_answer(number, puzzle) for number, puzzle in enumerate(puzzles, start=1)]
    return Output(list(map(_data, puzzles)), [str(day), *questions, "", _("Answers"), *answers])


def _data(puzzle: Puzzle) -> dict[str, object]:
    return {
        "record": record_as_json(puzzle.record),
        "best": list(map(str, puzzle.solution.best)),
        "tempting": str(puzzle.trap),
        "aim": puzzle.question(),
        "figures": {str(move): figure for move, figure in puzzle.solution.figures.items()},
        "why": puzzle.why(puzzle.trap),
    }


def _question(number: int, puzzle: Puzzle) -> list[str]:
    facts = puzzle.game.puzzles.facts(puzzle.state)
    return ["", f"{number}. {translate(puzzle.game.title)}: {puzzle.question()}", *(f"   {fact}" for fact in facts)]


def _answer(number: int, puzzle: Puzzle) -> str:
    best = either(list(map(puzzle.name_of, puzzle.solution.best)))
    return " ".join([f"{number}. {best}.", *puzzle.why(puzzle.trap).splitlines()])


COMMANDS = [Command("daily", "print a day's five puzzles, and then their answers", _arguments, _daily)]
