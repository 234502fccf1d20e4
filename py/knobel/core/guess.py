"""A guess beside the game, such as a call of the chance. It is kept with the record, and changes no score or rule."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

MOST_GUESSES = 1000
_TEXT = re.compile(r"(\d{1,5}) (\d) ([a-z]{1,12}) (\d{1,4}) (\d{1,5})")


@dataclass(frozen=True, order=True)
class Guess:
    step: int  # the number of moves that had been made
    seat: int
    kind: str  # the game's own word
    changes: int  # how often its player has corrected it
    value: int

    def __str__(self) -> str:
        return " ".join(map(str, vars(self).values()))


def read_guess(text: object) -> Guess | None:
    found = _TEXT.fullmatch(text) if isinstance(text, str) else None
    return Guess(int(found[1]), int(found[2]), found[3], int(found[4]), int(found[5])) if found else None


def latest(guesses: Iterable[Guess]) -> tuple[Guess, ...]:
    """Returns each guess once, as it was last corrected."""
    return tuple({(guess.step, guess.seat, guess.kind): guess for guess in sorted(guesses)}.values())[:MOST_GUESSES]


def with_guess(guesses: Iterable[Guess], step: int, seat: int, kind: str, value: int) -> tuple[Guess, ...]:
    earlier = [guess.changes + 1 for guess in guesses if (guess.step, guess.seat, guess.kind) == (step, seat, kind)]
    return latest([*guesses, Guess(step, seat, kind, max(earlier, default=0), value)])
