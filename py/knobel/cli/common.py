"""What every command is made of."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from knobel.core.spelling import whole_number


@dataclass(frozen=True)
class Output:
    data: object  # for --json
    lines: Sequence[str]  # for people
    status: int = 0
    then: Callable[[], None] | None = None  # what goes on after the output is printed


@dataclass(frozen=True)
class Command:
    name: str
    help: str
    arguments: Callable[[ArgumentParser], object]
    run: Callable[[Namespace], Output]


def number_from(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = whole_number(text.strip())
        if number is None or not lowest <= number <= highest:
            raise ArgumentTypeError(f"must be a whole number from {lowest} to {highest}")
        return number

    return read


def file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
