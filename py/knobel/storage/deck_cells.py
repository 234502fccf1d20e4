"""Tells what a spreadsheet's cell holds: a goal, other words, or a date that was made of a goal."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from knobel.core import spelling
from knobel.core.errors import N_, KnobelError
from knobel.core.goal_parser import parse_goals, vocabulary
from knobel.games import games_with

_MOST_HEADINGS = 30
_GOAL_WORDS = {word for game in games_with("decks") for word in vocabulary(game.rules.DICE)}
_SPELLINGS = spelling.Spellings(
    {face: typed for game in games_with("decks") for face, typed in game.rules.DICE.spellings.faces.items()}
)
_MONTHS = {"jan": 1, "feb": 2, "mar": 3, "mär": 3, "mrz": 3, "apr": 4, "may": 5, "mai": 5, "jun": 6}
_FACE, _MONTH, _YEAR = "0?([1-6])", f"({'|'.join(_MONTHS)})", r"(?:\d\d){1,2}"
_DATE = re.compile(
    rf"{_FACE}[-. ]+{_MONTH}(?:[-. ]+{_YEAR})?|{_MONTH}[-. ]+{_FACE}"
    rf"|{_FACE}[-./]{_FACE}[-./]{_YEAR}|\d{{4}}-{_FACE}-{_FACE}"
)


def is_figure(cell: str) -> bool:
    """Says whether it is like `3`, `2-3` or `B`, which could be dice, but may as well be points or a label."""
    return len(cell) == 1 or bool(re.fullmatch(r"\d+(?: ?[-–/] ?\d+)*", cell))


def is_goal(cell: str) -> bool:
    """Says whether the cell holds a goal of any game."""
    for game in games_with("decks"):
        with suppress(KnobelError):
            return bool(parse_goals(cell, game.rules.DICE))
    return False


def is_heading(cells: Sequence[str]) -> bool:
    """A heading has words but no goal, nor a date that a spreadsheet may have made of one."""
    cells = cells[:_MOST_HEADINGS]
    return (
        not any(cell[1:] and is_goal(cell) for cell in cells) and not date_fault(cells) and any(map(_is_wording, cells))
    )


def _is_wording(cell: str) -> bool:
    """Says whether half of its words or more are unlike a goal's. A goal with a typing error has fewer."""
    tokens = spelling.tokens(cell, _SPELLINGS)
    words = [token for token in tokens if token.word.isalpha() or token.word in _GOAL_WORDS][:20]
    strange = [token for token in words if token.word not in _GOAL_WORDS and not _is_a_slip(token)]
    return bool(strange) and 2 * len(strange) >= len(words) and not any(sign in cell for sign in "<=>≤≥")


def _is_a_slip(token: spelling.Token) -> bool:
    meant = spelling.nearest(token.typed[:20], _GOAL_WORDS - {"or", "no"}, _SPELLINGS)  # "Order" is no slip for "oder"
    return len(set(token.word)) == 1 or (meant is not None and abs(len(meant) - len(token.word)) <= 1)


def date_fault(cells: Iterable[str]) -> KnobelError | None:
    """A spreadsheet turns a range of faces, such as 1-3, into a date. This names the first such cell."""
    for cell in cells:
        if date := _DATE.fullmatch(cell.lower()):
            low, high = sorted(_MONTHS.get(part) or int(part) for part in date.groups() if part)
            reason = N_(
                "“{start}” begins a date, “{date}”, which a spreadsheet has probably made of “{faces}”. "
                "Format the cells as text, and type it again."
            )
            return KnobelError(reason, start=re.split(r"\W", cell)[0], date=cell, faces=f"{low}-{high}")
    return None
