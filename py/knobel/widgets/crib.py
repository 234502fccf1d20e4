"""Says what a game must offer to have a crib card. Its `rules/crib.py` decides, and its `board/crib.py` draws."""

from collections.abc import Sequence
from typing import Protocol

import htpy as h

from knobel.core.contract import S_contra
from knobel.core.crib import CribRule
from knobel.core.moves import Move


class Crib(Protocol[S_contra]):
    @property
    def rules(self) -> Sequence[CribRule]:
        """Returns the rules in the order in which the card numbers them."""

    def choose(self, state: S_contra, without: CribRule | None = None) -> Move:
        """Returns the move of someone who follows the card, or who follows all of it but one rule."""

    def broken_by(self, state: S_contra, move: Move) -> CribRule | None:
        """Returns the rule that speaks against this move, or None if the card allows it."""

    def picture(self, rule: CribRule) -> h.Node:
        """Draws an example of the rule, with the game's own dice and cards."""
