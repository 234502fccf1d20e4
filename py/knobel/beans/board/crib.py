"""The crib card of Bean Dice, with a picture for each rule."""

import htpy as h

from knobel.beans.board import guide
from knobel.beans.rules import crib
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.core.crib import CribRule
from knobel.core.moves import Move


class Crib:
    rules = crib.RULES

    def __init__(self, edition: Edition) -> None:
        self._edition = edition

    def choose(self, state: State, without: CribRule | None = None) -> Move:
        return crib.choose(state, without)

    def broken_by(self, state: State, move: Move) -> CribRule | None:
        return crib.broken_by(state, move)

    def picture(self, rule: CribRule) -> h.Node:
        return guide.planting(self._edition).picture if rule == crib.NEED else guide.pay_table(self._edition)
