"""The dice and the shuffles of a game, fixed by its seed before anyone decides. docs/fairness.md has the recipe."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from struct import Struct

from knobel.core import limits
from knobel.core.dice import DiceSet, Hand
from knobel.core.errors import N_, KnobelError

_EIGHT_WORDS = Struct(">8I")  # of 32 bits, the highest byte first
_WORDS = 2**32


def new_seed() -> str:
    return os.urandom(16).hex()


def checked_seed(seed: object) -> str:
    if not (isinstance(seed, str) and 0 < len(seed) <= limits.SEED_LENGTH):
        raise KnobelError(N_("“seed” must be a text of 1 to {limit} characters."), limit=limits.SEED_LENGTH)
    return seed


def digest(text: str) -> bytes:
    return sha256(text.encode(errors="replace")).digest()


def below(limit: int, words: Iterator[int]) -> int:
    """Words past the last whole multiple of the limit are passed over: they would favour the low numbers."""
    word = next(words)
    while word >= _WORDS - _WORDS % limit:
        word = next(words)
    return word % limit


@dataclass(frozen=True)
class Seed:
    seed: str

    @property
    def fingerprint(self) -> str:
        """It can be shown from the start, since it fixes the seed and gives nothing away."""
        return digest(self.seed).hex()

    def throw(self, number: int, dice: DiceSet, sizes: Sequence[int]) -> Hand:
        words = self._words("throw", number)
        kinds = zip(dice.kinds, sizes, strict=True)
        return Hand.of([die.sides[below(len(die.sides), words)] for _ in range(size)] for die, size in kinds)

    def shuffle(self, number: int, cards: Sequence[int]) -> list[int]:
        words = self._words("shuffle", number)
        left = list(cards)
        return [left.pop(below(len(left), words)) for _ in cards]

    def _words(self, purpose: str, number: int) -> Iterator[int]:
        for block in count():
            yield from _EIGHT_WORDS.unpack(digest(f"{self.seed}:{purpose}:{number}:{block}"))
