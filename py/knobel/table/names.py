"""Players' names as they are shown. A record keeps them as they were typed."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
ISOLATED = re.compile(f"{_ISOLATE}([^{_ISOLATE}{_END_ISOLATE}]*){_END_ISOLATE}")
# Isolates and paragraph ends would break out of ours. A newline is a space on the page, and an escape in a terminal.
_BREAKS_OUT = re.compile("[\u2066-\u2069\u2029\x1c-\x1e\x85]")
_REORDERS = {"R", "AL", "AN", "RLE", "RLO", "LRE", "LRO", "PDF"}  # Unicode's bidirectional classes


def shown_names(typed: Sequence[str]) -> tuple[str, ...]:
    """A name that an earlier seat has too gets a number: Ada, Ada (2)."""
    looks = list(map(look_of, typed))
    shown = []
    for seat, name in enumerate(typed):
        number = ""
        if looks[seat] in looks[:seat]:
            number = next(f" ({n})" for n in count(2) if look_of(f"{name} ({n})") not in looks)
            looks[seat] = look_of(name + number)
        shown.append(_contained(name) + number)
    return tuple(shown)


def isolate(text: str) -> str:
    return _ISOLATE + text + _END_ISOLATE


def look_of(name: str) -> str:
    """Returns the same text for names that differ only in case, spacing or invisible signs."""
    visible = (sign for sign in unicodedata.normalize("NFKC", name) if unicodedata.category(sign) != "Cf")
    return " ".join("".join(visible).casefold().split())


def _contained(name: str) -> str:
    """Returns the name in a form that cannot reorder the text around it."""
    name = _BREAKS_OUT.sub("", name)
    return name if _REORDERS.isdisjoint(map(unicodedata.bidirectional, name)) else isolate(name)
