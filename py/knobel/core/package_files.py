"""Reads the data that lies in Knobel's own folders. In the browser those are inside a zip."""

import pkgutil
from functools import cache


def packaged(package: str, name: str) -> bytes:
    return pkgutil.get_data(package, name) or b""


@cache
def packaged_deck(package: str) -> tuple[str, ...]:
    return tuple(line for line in packaged(package, "deck.txt").decode().splitlines() if not line.startswith("#"))
