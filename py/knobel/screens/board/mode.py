"""A board's mode says what is allowed there, what is said, and how it ends. This one is an ordinary game.

A lesson, a practice and a puzzle each change the few answers in which they differ from it.
"""

from typing import TYPE_CHECKING, Any

import htpy as h

from knobel.core.moves import Submission
from knobel.core.state import State
from knobel.screens.board.advice import Objection
from knobel.screens.frame.screen import News, Page
from knobel.table.seats import Person
from knobel.widgets.actions import Action
from knobel.widgets.scene import Scene

if TYPE_CHECKING:
    from knobel.screens.board.play import Play


class Mode:
    css = ""  # a class for the board
    asks_every_question = False  # even those that a player could pass by saying nothing

    # What is allowed

    @property
    def has_help(self) -> bool:
        """Says whether there are hints, odds and the tutor in the present position."""
        return True

    def takes(self, play: "Play", action: Action) -> bool:
        """Does the action and says so, if it is one of this mode's own."""
        return False

    def allowed(self, play: "Play", who: Person, submission: Submission) -> Submission | None:
        """Returns what goes to the table in answer to that tap."""
        return submission

    def objection_to(self, play: "Play", who: Person, submission: Submission) -> Objection | None:
        return play.advice.objection_to(submission, who, play.source.table)

    def holds_the_bots(self, play: "Play") -> bool:
        return False

    # What is said

    def note_move(self, play: "Play", before: State, who: Person, submission: Submission) -> None:
        """It is called once the table has taken it."""

    def scene(self, scene: Scene[Any]) -> Scene[Any]:
        return scene

    def banner(self, play: "Play") -> h.Node:
        """It stands above the prompt."""
        return None

    def prompt(self, play: "Play") -> str | None:
        """Returns None for the usual prompt. The next three methods do likewise."""
        return None

    def corner(self, play: "Play") -> h.Node:
        """It stands beside the buttons."""
        return None

    def page(self, play: "Play") -> Page | None:
        """It stands in the place of the board."""
        return None

    def take_news(self, play: "Play") -> News | None:
        return None

    # How it ends

    def has_ended(self, play: "Play") -> bool:
        return play.table.state.over

    def way_on(self, play: "Play") -> h.Node:
        """Returns the main buttons of the result."""
        return play.viewer.buttons_after_the_end(play)
