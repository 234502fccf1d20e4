"""Finds the rows of cards in a deck file, as editors and spreadsheets save it."""

import csv
import re
from dataclasses import dataclass, replace

from knobel.core import spelling
from knobel.core.goal_parser import vocabulary
from knobel.games import GAMES

_QUOTES = "\"'“”„‘’"
_GOAL_COLUMN = re.compile(
    r"(?:\d\W*)?(?:orders?|tasks?|goals?|auftr(?:ag|äge)|aufgaben?|ziele?)\W*\d?\W*", re.IGNORECASE
)
_CARD_COLUMN = re.compile(r"cards?|karten?", re.IGNORECASE)
_OTHER_COLUMN = re.compile(
    r"(?:#|nr|no|number|nummer|id|name|title?|titel|notes?|notiz|comment|kommentar|bemerkung)\.?", re.IGNORECASE
)
_COMMENT = re.compile(r"#(?![0-9]|[A-Z/0]+[!?]?$)")  # but not a number, nor a spreadsheet's #N/A
_GOAL_WORDS = {word for game in GAMES for word in vocabulary(game.rules.DICE)}


@dataclass(frozen=True)
class Row:
    number: int  # of the line, from 1
    cells: tuple[str, ...]
    delimiter: str

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def __str__(self) -> str:
        return (", " if self.delimiter == "," else "; ").join(self.filled)


def card_rows(text: str) -> tuple[list[Row], list[Row]]:
    """The rows that hold cards, cut to the columns that do; and the comments and titles that were passed over."""
    rows: list[Row] = []
    passed_over: list[Row] = []
    header = None
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        row = _split(number, line, header.delimiter if header else None)
        if not row.filled or re.fullmatch(r"\W*sep=.\W*", line):
            continue
        if not rows and _goal_columns(row):
            header = row if row.cells[1:] else None
        elif _COMMENT.match(row.filled[0]) or (not rows and _is_title(row)):
            passed_over.append(row)
        else:
            rows.append(row)
    return [_cut(row, header) for row in rows] if header else _without_numbering(rows), passed_over


def _split(number: int, line: str, delimiter: str | None) -> Row:
    unquoted = re.sub(r'"[^"]*"', "x", line)
    delimiter = delimiter or next((sign for sign in ";\t" if sign in unquoted), ",")
    try:
        [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    except csv.Error:  # a cell far too long for a goal, which the goal's reader will say
        cells = [line]
    return Row(number, tuple(" ".join(spelling.words(cell)).strip(_QUOTES + " ") for cell in cells), delimiter)


def _goal_columns(row: Row) -> list[int]:
    """In the order of their numbers, if they have any. Empty unless the row is a header."""
    goals, cards, others = (
        [at for at, cell in enumerate(row.cells) if pattern.fullmatch(cell)]
        for pattern in (_GOAL_COLUMN, _CARD_COLUMN, _OTHER_COLUMN)
    )
    # "Tasks, second edition" is a title. Taken for a header, it would cut each task at its first comma.
    if row.delimiter == "," and len(goals + cards + others) < min(len(row.filled), 2):
        return []
    return sorted(goals or cards, key=lambda at: re.findall("[0-9]", row.cells[at]))


def _is_title(row: Row) -> bool:
    """A first card with a typing error must not pass for a title, so a title is mostly words unlike a goal's."""
    tokens = spelling.tokens(str(row))
    words = [token for token in tokens if token.word.isalpha() or token.word in _GOAL_WORDS][:20]
    strange = [token for token in words if token.word not in _GOAL_WORDS and not _is_a_slip(token)]
    return 2 * len(strange) > len(words) - (len(strange) > 1) and not any(token.word[0] in "<=>" for token in tokens)


def _is_a_slip(token: spelling.Token) -> bool:
    meant = spelling.nearest(token.typed[:20], _GOAL_WORDS)
    return len(set(token.word)) == 1 or (meant is not None and abs(len(meant) - len(token.word)) <= 1)


def _cut(row: Row, header: Row) -> Row:
    """Cells beyond the header's last column stay: they are the rest of a goal whose commas were not quoted."""
    goals = [row.cells[at] for at in _goal_columns(header) if at < len(row.cells)]
    return replace(row, cells=(*goals, *row.cells[len(header.cells) :]))


def _without_numbering(rows: list[Row]) -> list[Row]:
    numbers = [spelling.whole_number(row.filled[0].rstrip(".")) if row.filled[1:] else None for row in rows]
    if len(rows) > 1 and numbers in (list(range(len(rows))), list(range(1, len(rows) + 1))):
        return [replace(row, cells=tuple(row.filled[1:])) for row in rows]
    return rows
