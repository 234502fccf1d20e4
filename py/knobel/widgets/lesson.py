"""Defines what a game's `lesson.py` offers. A lesson is an ordinary game with a chosen seed."""

from collections.abc import Iterator
from typing import Protocol

from knobel.core.contract import S_contra
from knobel.core.moves import Move
from knobel.widgets.scene import Chapter


class Lesson(Protocol[S_contra]):
    RECORD: str  # that it begins with, as JSON

    def ideas(self, state: S_contra, learner: int) -> Iterator[Chapter]:
        """Returns what one must know in this position. Each is shown once, on a page of its own."""

    def tip(self, state: S_contra, learner: int) -> str:
        """Returns the tip on the board. It has at most 80 characters, which are two lines on a small phone."""

    def good_move(self, state: S_contra, learner: int) -> Move | None:
        """Returns a move that a beginner can understand, or None if nothing is to be chosen. It may use numpy."""

    def fault_of(self, state: S_contra, move: Move, learner: int) -> str | None:
        """Says why this is a poor choice, if it is. It may use numpy."""

    def is_complete(self, state: S_contra) -> bool:
        """Says whether the lesson ends here, though its game could go on."""

    def farewell(self) -> Chapter:
        """Returns what was learnt, and how a real game differs."""
