"""A rule of a crib card: advice that a player can remember, and follow at a real table with no calculator."""

from dataclasses import dataclass

CRIB_BOT = "crib"  # it plays by the card alone


@dataclass(frozen=True)
class CribRule:
    key: str  # one word, which addresses and stored notes use
    title: str  # this and the text are marked for translation
    text: str
