"""A deck as text, one card to a line: reading it, writing it, and checking its cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from knobel.core import files, limits, spelling
from knobel.core.contract import Card
from knobel.core.errors import N_, KnobelError
from knobel.core.goal_parser import write_goals
from knobel.games import GAMES, Game
from knobel.shelf.deck_rows import Row, card_rows

_ANY_TABLE = range(limits.FEWEST_SEATS, limits.MOST_SEATS + 1)


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    card: Card = ()
    fault: KnobelError | None = None

    def refusal(self, cause: KnobelError) -> KnobelError:
        return KnobelError(N_("Line {number}: {cause}"), number=self.number, cause=cause)


@dataclass(frozen=True)
class DeckFile:
    game: Game
    lines: Sequence[Line]
    passed_over: Sequence[Row]

    @property
    def title(self) -> str:
        return str(self.passed_over[0]).lstrip("# ")[: limits.NAME_LENGTH] if self.passed_over else ""

    def cards(self) -> list[str]:
        """In the clean spelling. Refuses a deck with a faulty or an impossible card, and so needs numpy."""
        for line in self.lines:
            if fault := line.fault or impossibility(self.game, line.card):
                raise line.refusal(fault)
        if not self.lines:
            raise KnobelError(N_("This deck has no cards."))
        return [write_goals(line.card) for line in self.lines]

    def cards_for(self, seats: int) -> list[str]:
        if too_small := self.too_small(range(seats, seats + 1)):
            raise too_small
        return self.cards()

    def too_small(self, tables: range = _ANY_TABLE) -> KnobelError | None:
        """For the smallest of these numbers of players that it does not serve."""
        for seats in tables:
            if (needed := self.game.dealer.smallest_deck(seats)) > len(self.lines):
                reason = N_("The deck is too small: {seats} players need {needed} cards, and it has {count}.")
                return KnobelError(reason, seats=seats, needed=needed, count=len(self.lines))
        return None


def read_deck(text: str, game: Game | None = None) -> DeckFile:
    files.check_text_size(text, limits.DECK_BYTES)
    rows, passed_over = card_rows(text)
    if len(rows) > limits.DECK_CARDS:
        raise KnobelError(N_("A deck has at most {limit} cards."), limit=limits.DECK_CARDS)
    game = game or max(GAMES, key=lambda each: _fit(each, rows))
    return DeckFile(game, [_line(game, row) for row in rows], passed_over)


def write_deck(title: str, text: str) -> str:
    """No line can be taken for a formula by a spreadsheet: the title is a comment, and the rest get an apostrophe."""
    lines = ("'" * line.lstrip().startswith(("=", "+", "-", "@")) + line for line in text.splitlines())
    return "\n".join([f"# {' '.join(title.split())}", *lines, ""])


def _fit(game: Game, rows: Sequence[Row]) -> tuple[int, int]:
    """How much these rows look like that game's cards: by their faces, and then by their goals to a card."""
    faces = sum(token.word in game.rules.DICE.faces for row in rows for token in spelling.tokens(str(row)))
    return faces, sum(len(row.filled) == game.rules.GOALS_ON_A_CARD for row in rows)


def _line(game: Game, row: Row) -> Line:
    text = str(row) if game.rules.GOALS_ON_A_CARD == 1 else "; ".join(row.filled)
    try:
        return Line(row.number, text, game.rules.read_card(text))
    except KnobelError as fault:
        return Line(row.number, text, fault=fault)


def impossibility(game: Game, card: Card) -> KnobelError | None:
    goal = next((goal for goal in card if not game.odds.first_throw((goal,))), None)
    return KnobelError(N_("No dice can meet “{goal}”."), goal=goal) if goal else None


def easiness(game: Game, card: Card) -> KnobelError | None:
    goal = next((goal for goal in card if game.odds.first_throw((goal,)) >= game.odds.TOO_EASY), None)
    return KnobelError(N_("“{goal}” is too easy: nearly every throw meets it."), goal=goal) if goal else None
