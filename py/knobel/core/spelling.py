"""Words as people type them: any case, odd spaces, German, typographic signs."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"
_AS_SPACES = dict.fromkeys(map(ord, _INVISIBLE), " ")
_SHORT_WORD = 3  # letters, of which one slip is a third
_SOFT_HYPHEN = "\u00ad"  # part of a word, but no word by itself
_LETTER = rf"(?:[^\W\d_]|[\u0300-\u036f{_SOFT_HYPHEN}])"
_TOKEN = re.compile(rf"{_LETTER}+|[0-9]+|[<>=!]+|[^\s{_INVISIBLE}]")
_PLAIN_LETTERS = str.maketrans({"ü": "ue", "ö": "oe", "ä": "ae", _SOFT_HYPHEN: None})


def inflected(*stems: str) -> tuple[str, ...]:
    """Lists German adjectives with each of their endings."""
    return tuple(stem + ending for stem in stems for ending in ("", "e", "en", "er", "es"))


_SPELLINGS: dict[str, Sequence[str]] = {
    "or": ["oder"],
    "all": ["alle", "nur"],
    "no": [*inflected("kein"), "ohne"],
    "sum": ["summe", "augensumme"],
    "spread": ["spanne", "abstand"],
    "even": inflected("gerad"),
    "odd": inflected("ungerad"),
    ">=": ["≥", "≧", "⩾"],
    "<=": ["≤", "≦", "⩽"],
    "=": ["=="],
    "-": ["‐", "‑", "‒", "–", "—", "−"],
}
_OFFERED = ["oder", "alle", "keine", "summe", "spanne", "gerade", "ungerade"]


def _folded(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).casefold().translate(_PLAIN_LETTERS)


class Spellings:
    """How the words of every goal are typed, and those of some faces. A face's first spelling is the one to suggest."""

    def __init__(self, faces: Mapping[str, Sequence[str]]) -> None:
        self.faces = faces
        self.clean = {_folded(typed): word for word, others in {**_SPELLINGS, **faces}.items() for typed in others}
        self.offered = [*_OFFERED, *(others[0] for others in faces.values() if others)]


_COMMON = Spellings({})


class Token(NamedTuple):
    word: str  # in the clean spelling
    typed: str
    span: tuple[int, int]


def clean(typed: str, spellings: Spellings = _COMMON) -> str:
    """Returns one word in the clean spelling."""
    folded = _folded(typed)
    return spellings.clean.get(folded, folded)


def words(text: str) -> list[str]:
    """Splits the text at every kind of space."""
    return [word for word in text.translate(_AS_SPACES).split() if word.strip(_SOFT_HYPHEN)]


def tokens(text: str, spellings: Spellings = _COMMON) -> list[Token]:
    matches = (found for found in _TOKEN.finditer(text) if words(found[0]))
    return [Token(clean(found[0], spellings), found[0], found.span()) for found in matches]


def nearest(typed: str, known: Iterable[str], spellings: Spellings = _COMMON) -> str | None:
    """Returns the known word, in either language, that was most likely meant."""
    from difflib import get_close_matches  # only a typing error pays for this import

    english = sorted(known)
    offered = english + [word for word in spellings.offered if clean(word, spellings) in english]
    likeness = 0.65 if len(typed) <= _SHORT_WORD else 0.7
    return next(iter(get_close_matches(typed.casefold(), offered, n=1, cutoff=likeness)), None)


def whole_number(text: str) -> int | None:
    """Returns the number that a few ASCII digits spell."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None
