"""A seat is aided once Knobel has advised it on a decision that it could still make or change.

The kind of aid is noted among the record's guesses, which reach the other phones. Its note `aided` sums them up.
"""

from collections.abc import Collection, Iterable
from enum import IntEnum

from knobel.core.guess import Guess, with_guess

LEVELS_THAT_AID = ("odds", "best")  # of hints: these speak of a decision that is still open
_KIND = "help"


class Aid(IntEnum):
    """A later kind tells the player more."""

    NONE = 0
    COACH = 1  # the tutor's warning, or a move that was taken back after the coach had criticised it
    ODDS = 2
    BEST = 3


def aid_notes(guesses: Iterable[Guess]) -> list[Guess]:
    return [guess for guess in guesses if guess.kind == _KIND and Aid.NONE < guess.value <= Aid.BEST]


def most_aid(seat: int, aided: Collection[int], guesses: Iterable[Guess]) -> Aid:
    """Earlier versions noted no kind, and marked only the best move."""
    unnoted = Aid.BEST if seat in aided else Aid.NONE
    return Aid(max((note.value for note in aid_notes(guesses) if note.seat == seat), default=unnoted))


def with_aid(guesses: Iterable[Guess], seat: int, aid: Aid) -> tuple[Guess, ...]:
    """The note stands before the first move, so no undo takes it back."""
    return with_guess(guesses, 0, seat, _KIND, aid.value)
