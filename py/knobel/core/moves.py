"""Moves as values. Text is only their form in a record, on the page and in the public interface."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from knobel.core import limits, spelling
from knobel.core.dice import Hand
from knobel.core.errors import N_, MalformedMove
from knobel.core.goal import Goal

_MOVES_REMEMBERED = 10_000


class Move:
    """A line of the record. Each kind is a frozen dataclass, and is written as its verb and its fields."""

    VERB: ClassVar[str]
    ASKS_FOR_A_THROW: ClassVar[bool] = False  # and for nothing else, so one tap may do both

    def __str__(self) -> str:
        return " ".join([self.VERB, *map(str, vars(self).values())]).strip()


@dataclass(frozen=True)
class Deal(Move):
    VERB = "card"
    card: tuple[Goal, ...]

    def __str__(self) -> str:
        return f"{self.VERB} {'; '.join(map(str, self.card))}"


@dataclass(frozen=True)
class Throw(Move):
    VERB = "roll"
    dice: Hand


CHANCE = (Deal, Throw)


@dataclass(frozen=True)
class SetAside(Move):
    """A game derives its choices of dice from this. The review then draws them, and a correction follows them."""

    dice: Hand


@dataclass(frozen=True)
class NotYet(Move):
    """What a move out of turn is compared with: leaving it unmade. It is never in a record."""

    VERB = ""


@dataclass(frozen=True)
class Draw:
    """Asks Knobel for a throw or a card. It is written as that move's bare verb."""

    verb: str

    def __str__(self) -> str:
        return self.verb


DRAW_THROW, DRAW_CARD = Draw(Throw.VERB), Draw(Deal.VERB)


@dataclass(frozen=True)
class Stand:
    """Gives an answer once, for as long as the game says that it holds."""

    answer: Move

    def __str__(self) -> str:
        return f"stand {self.answer}"


@dataclass(frozen=True)
class AndThrow:
    """A choice, and with it Knobel's throw, if that is due next and is the same player's."""

    choice: Move

    def __str__(self) -> str:
        return f"and-throw {self.choice}"


@dataclass(frozen=True)
class Undo:
    def __str__(self) -> str:
        return "undo"


Submission = Move | Draw | Stand | AndThrow | Undo  # all that a player can ask of a board


def move_in(submission: Submission | None) -> Move | None:
    """Returns the move that the submission names, if any."""
    match submission:
        case Stand(move) | AndThrow(move):
            return move
    return submission if isinstance(submission, Move) else None


class MoveReader:
    """Reads the moves of one game, and remembers them: the same few thousand come in game after game."""

    def __init__(self, readers: Mapping[str, Callable[[str], Move]]) -> None:
        """`readers` has a function for each verb, which makes the move from the rest of the text."""
        self._readers = readers
        self._remembered = lru_cache(maxsize=_MOVES_REMEMBERED)(self._read)

    def __call__(self, text: object) -> Move:
        if not isinstance(text, str):
            raise MalformedMove(N_("A move is a line of text."))
        return self._remembered(text)

    def _read(self, text: str) -> Move:
        if len(text) > limits.MOVE_LENGTH:
            raise MalformedMove(N_("A move has at most {limit} characters."), limit=limits.MOVE_LENGTH)
        typed, *rest = spelling.words(text) or [""]
        verb = typed.lower()
        if verb not in self._readers:
            verbs = ", ".join(self._readers)
            raise MalformedMove(N_("“{word}” is no move. This game has: {verbs}."), word=typed, verbs=verbs)
        return self._readers[verb](" ".join(rest))


def read_submission(text: str, read_move: Callable[[str], Move]) -> Submission:
    match text.split(maxsplit=1):
        case [Throw.VERB | Deal.VERB as verb]:
            return Draw(verb)
        case ["undo"]:
            return Undo()
        case ["and-throw", choice]:
            return AndThrow(read_move(choice))
        case ["stand", answer]:
            return Stand(read_move(answer))
    return read_move(text)


def read_number(text: str) -> int:
    number = spelling.whole_number(text)
    if number is None:
        raise MalformedMove(N_("A whole number is needed here, not “{text}”."), text=text)
    return number
