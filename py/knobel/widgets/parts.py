"""Cuts a page into named parts. A reply carries only those that have changed, and the page patches only those."""

import re
from collections import Counter

import htpy as h
from markupsafe import Markup

WHOLE = ""  # the key of the part that holds all others
_MARK = re.compile(r"<!--(/?)part ([\w-]+)-->")


def part(name: str, element: h.Element | Markup) -> Markup:
    """Names an element that often changes while what is around it does not, or the other way round.

    Parts may lie within parts, and several may have one name. Drawn by a `per_language` function, a part costs next to
    nothing until that function's arguments change.
    """
    opening, _bracket, rest = str(element).partition(">")
    return Markup(f'<!--part {name}-->{opening} data-part="{name}">{rest}<!--/part {name}-->')


def split_into_parts(html: str) -> dict[str, str]:
    """Returns each part's markup, in which a comment with its key stands for each part within it.

    A key is the name and how many parts of that name come before it, as in `rival 2`.
    """
    first, *pieces = _MARK.split(html)
    parts, open_keys, seen = {WHOLE: first}, [WHOLE], Counter[str]()
    for closes, name, following in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if closes:
            open_keys.pop()
            parts[open_keys[-1]] += following
        else:
            key = f"{name} {seen[name]}"
            seen[name] += 1
            parts[open_keys[-1]] += f"<!--{key}-->"
            parts[key] = following
            open_keys.append(key)
    return parts


class SentParts:
    """Remembers what the page has been sent. web/js/parts.js keeps the same for as long as this worker lives."""

    def __init__(self) -> None:
        self._parts: dict[str, str] = {}

    def changes_for(self, html: str) -> dict[str, str | None]:
        """Returns the parts that differ from the last call's, with None for those that are gone."""
        before, self._parts = self._parts, split_into_parts(html)
        changed = {key: markup for key, markup in self._parts.items() if markup != before.get(key)}
        return {**dict.fromkeys(before.keys() - self._parts.keys()), **changed}
