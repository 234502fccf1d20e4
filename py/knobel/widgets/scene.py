"""Defines what a game must offer to be shown, and what the board screen tells it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Protocol

import htpy as h

from knobel.core.contract import S, S_contra
from knobel.core.dice import Hand
from knobel.core.events import Event, ahead
from knobel.core.goal import Goal
from knobel.core.guess import Guess
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.controls import Control
from knobel.widgets.players import Player

Names = Sequence[str]
Picked = frozenset[int]


@dataclass(frozen=True)
class Hindsight:
    """Holds what the exact odds say of decisions that are made already."""

    figures: Mapping[str, float] = field(default_factory=dict)  # for the game's own view, by names of its choosing
    remark: str = ""  # a few words, which stand under the question. Mostly there are none
    spoken: str = ""  # the figures, for a screen reader
    criticises: int | None = None  # the place of a move, if the remark says that another was better


@dataclass(frozen=True)
class Scene(Generic[S]):
    state: S
    players: Sequence[Player]
    viewer: int  # whose side of the table is shown
    sheet: Callable[..., str]  # the address of a sheet over this board, from its name and facts
    past: Sequence[Event]  # all that has happened, oldest first
    recent: Sequence[Event] = ()  # what happened since the board was last drawn at another position: the moments
    throws: int = 0  # so far. An element with this in its id is new for each throw, and so is animated
    acting: bool = False  # the viewer is a person who must act now
    keys: h.Node = None  # for entering real dice, in place of those about to be thrown
    wishes_offered: frozenset[Move] = frozenset()  # the moves out of turn that people here may ask for
    wished: frozenset[Move] = frozenset()  # those that wait for their chance
    picked: Picked = frozenset()
    suggestions: Mapping[int, Picked] = field(default_factory=dict)  # what team-mates would pick, by seat
    suggester: int | None = None  # the seat here that may suggest a pick to a team-mate at another phone
    chances: Mapping[Move, float | None] = field(default_factory=dict)
    hindsight: Hindsight | None = None  # None without help, and while the odds are loading
    step: int = 0  # the number of moves so far
    here: frozenset[int] = frozenset()  # the seats of the people at this screen
    open_questions: frozenset[int] = frozenset()  # seats that could answer still, and have passed once play goes on
    guesses: Sequence[Guess] = ()
    spots_it: bool = False  # the people here want to find out for themselves what the dice have met
    spotters_elsewhere: frozenset[int] = frozenset()  # seats that do so on their phones, and see this screen too
    is_for_the_room: bool = False  # a big screen shows every seat alike, and no side of the table
    is_a_lesson: bool = False
    is_a_puzzle: bool = False  # nothing on the table may point at a move
    slider: int = 50  # where the form's field `slider` stands
    goes_on_by_itself: bool = False  # the next move comes after a rest, with no tap
    throws_at_once: bool = False  # a choice that a throw follows may carry that throw: see `AndThrow`

    @property
    def names(self) -> Names:
        return [player.name for player in self.players]

    def acts(self, seat: int) -> bool:
        return seat in self.state.actors and self.state.due is not Due.CARD

    def leads(self, seat: int) -> bool:
        return seat in ahead(self.state.scores)


class Cue(StrEnum):
    """A cue says what kind of moment an event is. It picks the sound, and how long the board rests on it."""

    THROW = "throw"
    SLOW_THROW = "slow_throw"  # whatever follows is heard only once the dice can be seen
    SUSPENSE = "suspense"
    BID = "bid"
    SCORE = "score"
    COINS = "coins"
    MISS = "miss"


@dataclass(frozen=True)
class Line:
    """A line is an event in words."""

    text: str
    dice: Hand | None = None
    goal: Goal | None = None  # the log draws it; the text names it
    cue: Cue | None = None
    short: str = ""  # a few words, if it is worth telling to someone who has skipped it
    rest_ms: int = 0  # the least that the board rests on it, at normal speed
    invites_guesses: bool = False  # the board rests longer on it where people have guessed before


@dataclass(frozen=True)
class Chapter:
    title: str
    text: str
    picture: h.Node


class View(Protocol[S]):
    def title(self, scene: Scene[S]) -> str:
        """Returns a few words for the top bar, such as the round."""

    def table(self, scene: Scene[S]) -> h.Node:
        """Draws the players, what they play for, and the dice. It fills a size container called `table`."""

    def seat_sheet(self, scene: Scene[S], seat: int) -> h.Node:
        """Draws what a tap on a player shows."""

    def controls(self, scene: Scene[S]) -> tuple[Control | None, Control | None]:
        """Returns the main button and the one beside it, for a viewer who must act. The table may have all moves."""


class Words(Protocol[S_contra]):
    def score(self, points: int) -> str:
        """Writes a score with its unit."""

    def prompt(self, state: S_contra, name: str) -> str:
        """Says what this person must do."""

    def status(self, state: S_contra, names: Names) -> str:
        """Says what the bots are doing."""

    def line(self, event: Event, names: Names) -> Line:
        """Words any event. `shared_line` has those that all games share."""

    def move_name(self, state: S_contra, move: Move) -> str:
        """No two moves of one position have the same name."""


class Guide(Protocol[S_contra]):
    EMBLEM: Hand  # a few dice that stand for the game

    def tagline(self) -> str:
        """Describes the game in a few words."""

    def credit(self) -> str:
        """Says whose rules these are."""

    def chapters(self, state: S_contra) -> list[Chapter]:
        """Returns the rules, with the numbers of this game."""
