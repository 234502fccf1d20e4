"""A key is a table's secret. Whoever has it sits at the table, and everything else is derived from it."""

import os
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

KEY_BYTES = 16


@dataclass(frozen=True)
class TableKey:
    secret: bytes

    @classmethod
    def new(cls) -> "TableKey":
        return cls(os.urandom(KEY_BYTES))

    def _for(self, purpose: str) -> bytes:
        return sha256(self.secret + purpose.encode()).digest()

    @cached_property
    def game_id(self) -> str:
        return self._for("id").hex()[:12]

    @property
    def seed(self) -> str:
        """Returns the seed of the dice. It is shown at the end of the game, and tells nothing of the key."""
        return self._for("seed").hex()[:32]

    @cached_property
    def topic(self) -> str:
        """The topic is all that the relay learns of a table."""
        return self._for("topic").hex()[:32]

    @property
    def cipher_key(self) -> str:
        return self._for("cipher").hex()

    @property
    def of_the_rematch(self) -> "TableKey":
        """Returns the next game's key. Every phone works out the same, so they all meet at one table."""
        return TableKey(self._for("rematch")[:KEY_BYTES])
