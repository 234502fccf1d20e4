"""Reads and writes page addresses, such as `#game?id=4f1c&sheet=log`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from knobel.core import limits
from knobel.core.errors import N_, KnobelError

HOME = "#"
# What mail and chat programs do to a link: they escape it for HTML, and take the sentence's punctuation into it.
_ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3B)|#38;)+", re.IGNORECASE)
_PUNCTUATION = ".,;:!?)"


@dataclass(frozen=True)
class Address:
    screen: str
    facts: Mapping[str, str]

    def __getitem__(self, name: str) -> str:
        return self.facts.get(name, "")


def read_address(text: str) -> Address:
    limit = limits.INVITATION_LENGTH if text.startswith("#join?") else limits.LINK_LENGTH
    if len(text) > limit:
        raise KnobelError(N_("A link has at most {limit} characters."), limit=limit)
    screen, _, query = _ESCAPED_AMPERSAND.sub("&", text).removeprefix("#").rstrip(_PUNCTUATION).partition("?")
    return Address(screen.lower(), dict(parse_qsl(query)))


@lru_cache(maxsize=512)
def link(screen: str, /, **facts: object) -> str:
    query = urlencode({name: text for name, fact in facts.items() if (text := str(fact))}, errors="replace")
    query = re.sub(r"\.$", "%2E", query)  # a full stop that belongs to the link
    return f"#{screen}?{query}" if query else f"#{screen}"
