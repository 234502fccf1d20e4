"""Works out which columns of a sheet hold the cards. They count from 0 here, and from 1 for the player."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from knobel.core import spelling
from knobel.core.errors import N_, KnobelError
from knobel.storage.deck_cells import is_figure, is_goal
from knobel.storage.deck_rows import CsvRow, Spreadsheet


def filled_columns(sheet: Spreadsheet) -> list[int]:
    """Cells past a header's end are left out, since they belong to a goal whose commas were not quoted."""
    found = {at for row in sheet.rows for at, cell in enumerate(row.cells) if cell}
    return sorted(at for at in found if not sheet.header or at < len(sheet.header.cells))


def likely_columns(sheet: Spreadsheet) -> list[int]:
    """Under a header, picks those with goals and all that are numbered like them; else all but running numbers."""
    filled = filled_columns(sheet)
    uncounted = filled[1:] if next_number(sheet) else filled
    if not (header := sheet.header):
        return uncounted
    stems = {at: re.sub("[0-9]+", "#", header.cell(at)) for at in filled if re.search("[0-9]", header.cell(at))}
    series = {at: [other for other in stems if stems[other] == stems[at]] for at in stems}  # Die 1, Die 2, …
    found = _with_goals(sheet.rows, header) or [at for at in series if series[at][1:]] or uncounted
    columns = sorted({other for at in found for other in series.get(at, [at])}) or range(len(header.cells))
    return sorted(columns, key=lambda at: re.findall("[0-9]", header.cell(at)))  # "Order 6" may stand first


def _with_goals(rows: Sequence[CsvRow], header: CsvRow) -> list[int]:
    """Picks the column with the most goals, and each in which they are not outnumbered by other words."""
    goals, words = Counter[int](), Counter[int]()
    for row in rows:
        for at, cell in enumerate(row.cells[: len(header.cells)]):
            if cell and not is_figure(cell):
                (goals if is_goal(cell) else words)[at] += 1
                if is_goal(cell) and any(row.cells[len(header.cells) :]):
                    break  # the cells after it are shifted by this goal's commas
    return [at for at, count in goals.items() if count >= min(words[at], max(goals.values()))]


def next_number(sheet: Spreadsheet) -> int | None:
    """Returns the number of the next row, if the first column counts the rows."""
    rows = sheet.rows
    if not rows or not all(row.filled[1:] for row in rows) or (len(rows) == 1 and rows[0].separator == ","):
        return None
    first = filled_columns(sheet)[:1] or [0]
    numbers = [spelling.whole_number(row.cell(first[0]).rstrip(".")) for row in rows]
    return next((start + len(rows) for start in (0, 1) if numbers == list(range(start, start + len(rows)))), None)


def column_name(sheet: Spreadsheet, column: int) -> str:
    """Returns the column's heading, or else the first thing in it."""
    rows = [sheet.header, *sheet.rows] if sheet.header else sheet.rows
    return next((row.cell(column) for row in rows if row.cell(column)), "")


def columns_from(sheet: Spreadsheet, text: str) -> list[int]:
    """Reads a choice such as `2`, `2-7`, `7,6,5` or `Task`."""
    headings = [cell.casefold() for cell in sheet.header.cells] if sheet.header else []
    width = max([len(headings), *(len(row.cells) for row in sheet.rows)])
    columns: list[int] = []
    for part in (part.strip() for part in text.split(",")):
        first, _, last = part.partition("-")
        low, high = spelling.whole_number(first), spelling.whole_number(last or first)
        if low and high and low <= high <= width:
            columns += range(low - 1, high)
        elif part and part.casefold() in headings:
            columns.append(headings.index(part.casefold()))
        else:
            reason = N_("This file has no column “{column}”. Its columns count from 1 to {count}.")
            raise KnobelError(reason, column=part, count=width)
    return list(dict.fromkeys(columns))


def spill(sheet: Spreadsheet, row: CsvRow, columns: Sequence[int]) -> range:
    """Returns the cells in which a goal goes on, if its unquoted commas made the row longer than the header."""
    beyond = row.cells[len(sheet.header.cells) :] if sheet.header else ()
    return range(max(columns) + 1, max(columns) + 1 + len(beyond)) if columns and any(beyond) else range(0)


def cut(sheet: Spreadsheet, columns: Sequence[int]) -> list[CsvRow]:
    """Returns the rows with only these columns."""
    return [replace(row, cells=tuple(map(row.cell, (*columns, *spill(sheet, row, columns))))) for row in sheet.rows]
