"""What the moves of all games share: a verb, and the rest."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from knobel.core import limits, spelling
from knobel.core.errors import N_, MalformedMove

Detail = TypeVar("Detail")


def read_move(text: object, readers: Mapping[str, Callable[[str], Detail]]) -> tuple[str, Detail]:
    """A move's verb, and what that verb's reader makes of the rest."""
    if not isinstance(text, str):
        raise MalformedMove(N_("A move is a line of text."))
    if len(text) > limits.MOVE_LENGTH:
        raise MalformedMove(N_("A move has at most {limit} characters."), limit=limits.MOVE_LENGTH)
    typed, *rest = spelling.words(text) or [""]
    verb = typed.lower()
    if verb not in readers:
        raise MalformedMove(N_("“{word}” is no move. This game has: {verbs}."), word=typed, verbs=", ".join(readers))
    return verb, readers[verb](" ".join(rest))


def write_move(verb: str, detail: object = "") -> str:
    return f"{verb} {detail}".strip()


def split_move(move: str) -> tuple[str, str]:
    """The verb and the rest of a move that Knobel wrote."""
    verb, _, rest = move.partition(" ")
    return verb, rest


def read_number(text: str) -> int:
    number = spelling.whole_number(text)
    if number is None:
        raise MalformedMove(N_("A whole number is needed here, not “{text}”."), text=text)
    return number
