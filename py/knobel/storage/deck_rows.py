"""Reads a deck file as CSV, and tells its rows apart: titles, a header, and cards."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from knobel.core import limits, spelling
from knobel.core.errors import N_, KnobelError
from knobel.storage.deck_cells import is_heading

_QUOTES = "\"'“”„‘’"
_MOST_LINES_IN_A_ROW = 50
_MOST_ROWS = 10 * limits.DECK_CARDS  # leaves room for comments, and keeps a refusal quick
_COMMENT = re.compile(r"#(?![0-9]|[A-Z/0]+[!?]?$)")  # but not a number, nor a spreadsheet's #N/A


@dataclass(frozen=True)
class CsvRow:
    number: int  # of its first line, from 1
    lines: Sequence[str]
    cells: tuple[str, ...]
    separator: str

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        return bool(_COMMENT.match(self.filled[0]))

    @property
    def is_prose(self) -> bool:
        """Says whether a person wrote the line. People put a space after each comma, and spreadsheets do not."""
        return len(self.cells) == 1 or (self.separator == "," and not re.search(r",[^\s,]", _unquoted(self.lines[0])))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def __str__(self) -> str:
        return (", " if self.separator == "," else "; ").join(self.filled)


@dataclass(frozen=True)
class Spreadsheet:
    passed_over: Sequence[CsvRow]  # comments and titles
    header: CsvRow | None
    rows: Sequence[CsvRow]


def lines_of(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def read_sheet(text: str) -> Spreadsheet:
    """A header names the separator of the whole file. Without one, lines may be pasted together from anywhere."""
    sheet = _sheet(_rows(lines_of(text), None))
    return _sheet(_rows(lines_of(text), sheet.header.separator)) if sheet.header else sheet


def _sheet(rows: Iterator[CsvRow]) -> Spreadsheet:
    found = list(islice((row for row in rows if row.filled), _MOST_ROWS))
    top = list(takewhile(lambda row: row.is_comment or is_heading(row.filled), found))
    headings = [row for row in top if not row.is_comment or (row.filled[0] == "#" and is_heading(row.filled))]
    header = max(headings, key=lambda row: (not row.is_prose, len(row.filled)), default=None)
    if header and not _heads_columns(header, [row for row in found[len(top) :] if not row.is_comment]):
        header = None
    first = top.index(header) + 1 if header else len(top)
    cards = [row for row in found[first:] if not row.is_comment]
    if len(cards) > limits.DECK_CARDS or len(found) == _MOST_ROWS:
        raise KnobelError(N_("A deck has at most {limit} cards."), limit=limits.DECK_CARDS)
    return Spreadsheet(
        [row for at, row in enumerate(found) if row is not header and (at < first or row.is_comment)], header, cards
    )


def _heads_columns(heading: CsvRow, below: Sequence[CsvRow]) -> bool:
    """Says whether the row is a header. A title such as "Tasks, second edition" must not cut tasks at commas."""
    if heading.is_prose and any(len(row.cells) < len(heading.cells) for row in below):
        return False
    return len(heading.filled) > 1 and (not below or any(row.separator == heading.separator for row in below))


def _unquoted(line: str) -> str:
    return re.sub(r'"[^"]*"?', "x", line)


def _rows(lines: list[str], separator: str | None) -> Iterator[CsvRow]:
    at = 0
    while at < len(lines):
        own = next((sign for sign in ";\t" if sign in _unquoted(lines[at])), ",")
        row = _row(at + 1, lines[at : at + _MOST_LINES_IN_A_ROW], separator or own)
        if not re.fullmatch(r"\W*sep=.\W*", lines[at]):
            yield row
        at += len(row.lines)


def _row(number: int, lines: Sequence[str], separator: str) -> CsvRow:
    """Reads the row with which these lines begin."""
    if lines[0].startswith("# "):  # its quotes and separators mean nothing
        return CsvRow(number, lines[:1], (" ".join(spelling.words(lines[0])).rstrip(";, "),), separator)
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells, length = next(reader), reader.line_num
    except csv.Error:  # a stray quote must not swallow the cards below it
        line = lines[0][: csv.field_size_limit()]
        cells, length = next(csv.reader([line], delimiter=separator, skipinitialspace=True)), 1
    tidy = tuple(" ".join(spelling.words(cell)).strip(_QUOTES + " ") for cell in cells)
    return CsvRow(number, lines[:length], tidy, separator)
