"""Marks which seats have had the odds or the best move before they decided, for all at the table to see.

It is noted among the record's guesses, which are stored with the game and reach the other phones.
"""

from typing import TYPE_CHECKING

from knobel.core.guess import with_guess
from knobel.table.seats import Person

if TYPE_CHECKING:
    from knobel.screens.board.play import Play

_KIND = "help"
_LEVELS = ("", "odds", "best")  # by the note's value


def help_mark(play: "Play", seat: int) -> str:
    """Returns the present level of someone who is playing at this screen, and otherwise the most that they have had."""
    table = play.table
    if table.state.over:
        return "best" if seat in table.record.aided else _LEVELS[_noted(play, seat)]
    return _present(play, seat) if Person(seat) in table.setup.people else _LEVELS[_noted(play, seat)]


def note_help(play: "Play", seat: int) -> None:
    """Notes the help that this seat had for the decision that it has just made."""
    value = _LEVELS.index(_present(play, seat))
    if value > _noted(play, seat):
        play.source.note_guesses(with_guess(play.source.latest.guesses, 0, seat, _KIND, value))


def _present(play: "Play", seat: int) -> str:
    level = play.advice.level_of(seat)
    return level if level in _LEVELS else ""


def _noted(play: "Play", seat: int) -> int:
    notes = (guess.value for guess in play.source.latest.guesses if (guess.seat, guess.kind) == (seat, _KIND))
    return max((value for value in notes if value < len(_LEVELS)), default=0)
