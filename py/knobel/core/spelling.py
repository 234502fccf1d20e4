"""Words as people type them: any case, odd spaces, German, typographic signs."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"
_AS_SPACES = dict.fromkeys(map(ord, _INVISIBLE), " ")
_SOFT_HYPHEN = "\u00ad"  # part of a word, but no word by itself
_LETTER = rf"(?:[^\W\d_]|[\u0300-\u036f{_SOFT_HYPHEN}])"
_TOKEN = re.compile(rf"{_LETTER}+|[0-9]+|[<>=!]+|[^\s{_INVISIBLE}]")
_PLAIN_LETTERS = str.maketrans({"ü": "ue", "ö": "oe", "ä": "ae", _SOFT_HYPHEN: None})


def _inflected(*stems: str) -> list[str]:
    return [stem + ending for stem in stems for ending in ("", "e", "en", "er", "es")]


_SPELLINGS = {
    "or": ["oder"],
    "all": ["alle", "nur"],
    "no": [*_inflected("kein"), "ohne"],
    "sum": ["summe", "augensumme"],
    "spread": ["spanne", "abstand"],
    "even": _inflected("gerad"),
    "odd": _inflected("ungerad"),
    "black": _inflected("schwarz"),
    "blue": _inflected("blau"),
    "green": _inflected("gruen", "grun"),
    "orange": _inflected("orangen"),
    "purple": ["lila", "violet", *_inflected("violett")],
    "red": _inflected("rot"),
    "yellow": _inflected("gelb"),
    ">=": ["≥", "≧", "⩾"],
    "<=": ["≤", "≦", "⩽"],
    "=": ["=="],
    "-": ["‐", "‑", "‒", "–", "—", "−"],
}
_CLEAN = {spelling: word for word, spellings in _SPELLINGS.items() for spelling in spellings}
_OFFERED = ["oder", "alle", "keine", "summe", "spanne", "gerade", "ungerade"]
_OFFERED += ["schwarz", "blau", "grün", "lila", "rot", "gelb"]


class Token(NamedTuple):
    word: str  # in the clean spelling
    typed: str
    span: tuple[int, int]


def clean(typed: str) -> str:
    """One word in the clean spelling."""
    folded = unicodedata.normalize("NFC", typed).casefold().translate(_PLAIN_LETTERS)
    return _CLEAN.get(folded, folded)


def words(text: str) -> list[str]:
    """The text, split at every kind of space."""
    return [word for word in text.translate(_AS_SPACES).split() if word.strip(_SOFT_HYPHEN)]


def tokens(text: str) -> list[Token]:
    return [Token(clean(found[0]), found[0], found.span()) for found in _TOKEN.finditer(text) if words(found[0])]


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known word, in either language, that was most likely meant."""
    from difflib import get_close_matches  # only a typing error pays for this import

    english = sorted(known)
    offered = english + [word for word in _OFFERED if clean(word) in english]
    return next(iter(get_close_matches(typed.casefold(), offered, n=1, cutoff=0.65)), None)


def whole_number(text: str) -> int | None:
    """The number that a few ASCII digits spell."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None
