"""Reads, writes and checks a deck as text, with one card to a line."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import StringIO
from typing import Any

from knobel.core import files, limits, spelling
from knobel.core.errors import N_, KnobelError
from knobel.core.formulas import escape_formulas, unescape_formulas
from knobel.core.goal import Card
from knobel.core.goal_parser import write_goals
from knobel.core.wrong_edition import wrong_deck
from knobel.games import Game, games_with
from knobel.storage.deck_cells import date_fault
from knobel.storage.deck_columns import column_name, cut, filled_columns, likely_columns, next_number, spill
from knobel.storage.deck_rows import CsvRow, Spreadsheet, lines_of, read_sheet

_TOO_EASY = 0.8  # from this chance on one throw, a goal gets a warning
_ANY_TABLE = range(limits.FEWEST_SEATS, limits.MOST_SEATS + 1)


@dataclass(frozen=True)
class CardLine:
    number: int
    text: str
    card: Card = ()
    fault: KnobelError | None = None
    cells_joined: int = 0

    def refusal(self, cause: KnobelError) -> KnobelError:
        return KnobelError(N_("Line {number}: {cause}"), number=self.number, cause=cause)


@dataclass(frozen=True)
class DeckFile:
    game: Game
    lines: Sequence[CardLine]
    sheet: Spreadsheet
    columns: Sequence[int]

    @property
    def title(self) -> str:
        return next(map(_without_mark, self.sheet.passed_over), "")[: limits.NAME_LENGTH]

    @property
    def left_out(self) -> list[int]:
        return sorted({*filled_columns(self.sheet)} - {*self.columns})

    @property
    def has_choice_of_columns(self) -> bool:
        is_table = self.sheet.header or not all(row.is_prose for row in self.sheet.rows)
        spare = len(filled_columns(self.sheet)) > self.game.dealer.GOALS_ON_A_CARD
        return bool(self.left_out or (is_table and spare))

    def guesses(self) -> list[KnobelError]:
        """Lists what the reader decided for itself, and the player should check."""
        return self.title_guesses() + self.column_guesses()

    def title_guesses(self) -> list[KnobelError]:
        """The first title is the deck's name. Any further one may be a card in words."""
        reason = N_("Line {number} is taken for a title: {text}")
        titles = (row for row in self.sheet.passed_over[1:] if not row.is_comment)
        return [KnobelError(reason, number=row.number, text=row) for row in titles]

    def column_guesses(self) -> list[KnobelError]:
        names = ", ".join(f"{at + 1} ({column_name(self.sheet, at)})" for at in self.left_out)
        columns = [KnobelError(N_("Columns that are left out: {columns}."), columns=names)] if names else []
        return columns + self._joined_cells()

    def _joined_cells(self) -> list[KnobelError]:
        """Joined cells are mentioned once, for the row with the most of them."""
        joined = [line for line in self.lines if line.cells_joined]
        if not (line := max(joined, key=lambda line: line.cells_joined, default=None)):
            return []
        doubt = KnobelError(
            N_("{count} cells are read as one task, “{task}”."), count=line.cells_joined, task=line.text
        )
        if joined[1:]:
            doubt = KnobelError(N_("{cause} In all, {count} lines are read like this."), cause=doubt, count=len(joined))
        return [line.refusal(doubt)]

    def wrong_edition(self) -> KnobelError | None:
        is_sound = not any(line.fault for line in self.lines)
        return None if is_sound else wrong_deck(self.game, [line.text for line in self.lines])

    def cards(self) -> list[str]:
        """Returns the cards in the clean spelling. A faulty or impossible card is refused, so this needs numpy."""
        if refusal := self.wrong_edition():
            raise refusal
        for line in self.lines:
            if fault := line.fault or impossibility(self.game, line.card):
                raise line.refusal(fault)
        if not self.lines:
            raise KnobelError(N_("This deck has no cards."))
        return [write_goals(line.card) for line in self.lines]

    def text_to_keep(self) -> str:
        """Writes the cards in the clean spelling, faulty ones as they were read, and further titles as comments."""
        if not any(line.card for line in self.lines):
            self.cards()  # refuses, with the first cause
        texts = {row.number: f"# {_without_mark(row)}" for row in self.sheet.passed_over[1:]}
        texts |= {line.number: _written(line) for line in self.lines if line.text}
        return "\n".join(texts[number] for number in sorted(texts))

    def cards_for(self, seats: int, rules: Mapping[str, Any]) -> list[str]:
        if refusal := self.wrong_edition() or self._too_small_for(seats, rules):
            raise refusal
        return self.cards()

    def too_small(self) -> KnobelError | None:
        """Returns the refusal for the smallest table that the deck does not serve under the usual rules."""
        return next(filter(None, (self._too_small_for(seats, {}) for seats in _ANY_TABLE)), None)

    def _too_small_for(self, seats: int, rules: Mapping[str, Any]) -> KnobelError | None:
        game, count = self.game, len(self.lines)
        if (needed := self._cards_needed(seats, rules)) <= count:
            return None
        reason = N_("The deck is too small: {seats} players need {needed} cards, and it has {count}.")
        refusal = KnobelError(reason, seats=seats, needed=needed, count=count)
        if game.has("lengths") and self._cards_needed(seats, game.lengths.with_units({}, 1)) <= count:
            return KnobelError(N_("{cause} It is enough for a shorter game."), cause=refusal)
        return refusal

    def _cards_needed(self, seats: int, rules: Mapping[str, Any]) -> int:
        return self.game.dealer.smallest_deck(self.game.rules.new_game(seats, 0, rules))


def read_deck(text: str, game: Game | None = None) -> DeckFile:
    files.check_text_size(text, limits.DECK_BYTES)
    sheet = read_sheet(text)
    return deck_of(sheet, likely_columns(sheet), game)


def read_deck_file(text: str, game: Game | None = None) -> DeckFile:
    """Reads a text that `write_deck` may have written."""
    return read_deck(unescape_formulas(text), game)


def deck_of(sheet: Spreadsheet, columns: Sequence[int], game: Game | None = None) -> DeckFile:
    rows = cut(sheet, columns)
    game = game or max(games_with("decks"), key=lambda each: _fit(each, rows))
    return DeckFile(game, [_line(game, row, sheet) for row in rows], sheet, columns)


def deck_text(cards: Iterable[str]) -> str:
    """Writes one card to a line. A task such as `1, a a` is quoted, or its 1 could be taken for a row number."""
    return "\n".join(f'"{card}"' if re.match(r"\d,", card) else card for card in cards)


def _without_mark(title: CsvRow) -> str:
    return re.sub("^#+ ?", "", str(title))


def _written(line: CardLine) -> str:
    """A faulty line is quoted if need be, so that it is never taken for a header or a numbered row."""
    if not line.fault:
        return deck_text([write_goals(line.card)])
    return '"' + line.text.replace('"', '""') + '"' if re.search('[,;"]', line.text) else line.text


def with_card(text: str, game: Game, card: Card) -> str:
    """Returns the text with one more card, in the columns of the rows above it."""
    deck = read_deck(text, game)
    sheet, number = deck.sheet, next_number(deck.sheet)
    line = deck_text([write_goals(card)])
    if sheet.header or number:
        cells = {filled_columns(sheet)[0]: str(number)} if number else {}
        line = _table_row(sheet.header or sheet.rows[-1], cells | _cells_of(card, deck.columns))
    above = text.rstrip("\r\n ")
    return f"{above}\n{line}".lstrip("\n")


def with_card_changed(text: str, game: Game, line: CardLine, card: Card) -> str:
    """Puts this card in the place of that line's. Other lines, and the row's other cells, stay."""
    deck = read_deck(text, game)
    row = next(row for row in deck.sheet.rows if row.number == line.number)
    written = deck_text([write_goals(card)])
    if deck.sheet.header or deck.left_out or next_number(deck.sheet):
        cells = (cell for at, cell in enumerate(row.cells) if at not in spill(deck.sheet, row, deck.columns))
        others = {at: cell for at, cell in enumerate(cells) if at not in deck.columns}
        written = _table_row(deck.sheet.header or row, others | _cells_of(card, deck.columns))
    lines = lines_of(text)
    lines[row.number - 1 : row.number - 1 + len(row.lines)] = [written]
    return "\n".join(lines)


def _cells_of(card: Card, columns: Sequence[int]) -> dict[int, str]:
    goals = map(str, card) if len(columns) >= len(card) else [write_goals(card)]
    return dict(zip(columns, goals, strict=False))


def _table_row(model: CsvRow, cells: dict[int, str]) -> str:
    written = StringIO()
    row = [cells.get(at, "") for at in range(max(len(model.cells), max(cells) + 1))]
    csv.writer(written, delimiter=model.separator, lineterminator="").writerow(row)
    return written.getvalue()


def write_deck(title: str, text: str) -> str:
    """Writes the text as typed, under its title, and with no cell that a spreadsheet would take for a formula."""
    return escape_formulas("\n".join([f"# {' '.join(title.split())}", *lines_of(text.rstrip("\r\n")), ""]))


def _fit(game: Game, rows: Sequence[CsvRow]) -> tuple[int, int]:
    """Rates how much these rows look like that game's cards: by its family's faces, then by their goals to a card."""
    dice = game.family.rules.DICE
    faces = sum(token.word in dice.faces for row in rows for token in spelling.tokens(str(row), dice.spellings))
    goals = (";".join(row.filled).strip("; ").count(";") + 1 for row in rows)
    return faces, sum(count == game.dealer.GOALS_ON_A_CARD for count in goals)


def _line(game: Game, row: CsvRow, sheet: Spreadsheet) -> CardLine:
    text, joined = _one_goal(row, sheet) if game.dealer.GOALS_ON_A_CARD == 1 else ("; ".join(row.filled), 0)
    try:
        return CardLine(row.number, text, game.dealer.read_card(text), cells_joined=joined)
    except KnobelError as fault:
        return CardLine(row.number, text, fault=date_fault(row.filled) or fault)


def _one_goal(row: CsvRow, sheet: Spreadsheet) -> tuple[str, int]:
    """Returns the goal's text, and how many of a spreadsheet's cells were joined for it."""
    if row.is_prose or len(row.filled) < 2:
        return str(row), 0
    one_die_a_cell = all(re.fullmatch(r"[\w/+-]+" if sheet.header else r"\w+", cell) for cell in row.filled)
    text = " ".join(row.filled) if one_die_a_cell else str(row)
    return text, len(row.filled)


def impossibility(game: Game, card: Card) -> KnobelError | None:
    goal = next((goal for goal in card if not game.odds.first_throw((goal,))), None)
    return KnobelError(N_("No dice can meet “{goal}”."), goal=goal) if goal else None


def easiness(game: Game, card: Card) -> KnobelError | None:
    goal = next((goal for goal in card if game.odds.first_throw((goal,)) >= _TOO_EASY), None)
    return KnobelError(N_("“{goal}” is too easy: nearly every throw meets it."), goal=goal) if goal else None
