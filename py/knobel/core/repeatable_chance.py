"""Chance that comes from given facts alone, so that every tab and machine sees the same slip of a bot or question."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def repeatable_chance(*facts: object) -> float:
    """Returns a number from 0 up to, but not including, 1."""
    return int.from_bytes(sha256(" ".join(map(str, facts)).encode()).digest()[:4], "big") / 2**32


def repeatably_shuffled(items: Iterable[T], *facts: object) -> list[T]:
    return sorted(items, key=lambda item: repeatable_chance(*facts, item))
