"""Defines what a game may show besides widgets/scene.py. Each protocol is met by one of its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import htpy as h

from knobel.core.contract import Appraisal, S, S_contra
from knobel.core.dice import Hand
from knobel.core.events import Event
from knobel.core.extras import Gap, LabPosition
from knobel.core.goal import Card, Goal
from knobel.core.guess import Guess
from knobel.core.moves import Move
from knobel.widgets.players import Player
from knobel.widgets.scene import Hindsight, Names, Picked, Scene


class Picking(Protocol[S_contra]):
    """This part puts a move together from taps on dice or numbers. The main button then makes the move."""

    def first_picks(self, state: S_contra) -> Picked:
        """Returns what is picked before any tap."""

    def after_tap(self, state: S_contra, picked: Picked, tapped: int) -> Picked:
        """A number that cannot be picked changes nothing."""

    def picks_for(self, state: S_contra, move: Move) -> Picked | None:
        """Returns None for a move that is not made by picking."""


def toggled(picked: Picked, position: int, dice: Hand) -> Picked:
    return picked ^ {position} if 0 <= position < len(dice) else picked


@dataclass(frozen=True)
class Situation:
    """Holds what a player needs to recall a decision."""

    goals: Card  # what they were playing for, the next first
    note: str  # a few words, such as the throws that were left
    aside: Hand  # the dice that were set aside for good
    dice: Hand  # those to pick from
    counted: str = ""  # what the crib card has a player work out here, as a sentence


class Coach(Protocol[S_contra]):
    """This part gives exact odds and reasons. Without it, the hints and the tutor give only the chance to win."""

    def chances(self, state: S_contra) -> dict[Move, float | None]:
        """Returns each legal move's exact chance for its own aim. It may use numpy."""

    def hindsight(self, states: Sequence[S_contra], moves: Sequence[Move], players: Sequence[Player]) -> Hindsight:
        """Judges the last position. It is asked before the board is drawn, so it must take next to no time."""

    def look_ahead(self, state: S_contra) -> None:
        """Solves now what the hints after the coming throw are likely to need."""

    def odds_in_words(self, state: S_contra, move: Move, chance: float) -> str:
        """Puts a move's exact chance into plain words."""

    def why_not(self, state: S_contra, chosen: Appraisal, best: Appraisal) -> str | None:
        """Says why the one move is worse, if the odds show why. It says no “you”. The best may be `NotYet`."""

    def rounds(self, states: Sequence[S_contra]) -> list[int]:
        """Returns the round, from 1, of each of a game's positions."""

    def situation(self, state: S_contra, seat: int) -> Situation:
        """Sums up a position in which that seat decides."""

    def on_the_ending(self, states: Sequence[S_contra], seat: int) -> str:
        """Returns a sentence for the review, if the way that the game ended took the win from that seat."""


class Decks(Protocol[S_contra]):
    """This part lets players use their own cards. It needs a dealer and odds."""

    def card_wanted(self, state: S_contra, names: Names) -> str:
        """Says which card the players are to enter."""

    def gap(self, history: Sequence[S_contra]) -> Gap | None:
        """Returns the gap that the last position needs filled. Until then, no `NotEntered` goal may have mattered."""

    def cards_in_play(self, history: Sequence[S_contra], seat: int) -> list[int]:
        """Returns the places among the moves of the cards that this seat plays with in the last position."""

    def blank_card(self, state: S_contra) -> Card | None:
        """Returns a card with no goal entered, if the game will end before the card that is due can matter."""

    def chances_caption(self) -> str:
        """Says what the figures of `Odds.card_chances` are."""


@dataclass(frozen=True)
class LabShape:
    has_field: bool  # dice that are set aside stay there
    usual_throws: int
    most_throws: int
    most_at_once: int = 1  # goals of a card. With more, `Odds.report` gives each one's “first_roll” and “turn”


class Lab(Protocol[S_contra]):
    """This part puts the game into the odds lab. It needs odds."""

    SHAPE: LabShape

    def position(self, state: S_contra, seat: int) -> LabPosition | None:
        """Returns what the flask on the board opens."""


@dataclass(frozen=True)
class LuckyThrow:
    goal: Goal
    dice: Hand
    chance: float  # that this one throw would meet the goal
    caption: str  # who threw, and for whom

    @property
    def dice_that_count(self) -> Hand:
        return self.dice.picked(self.goal.useful(self.dice)) or self.dice


@dataclass(frozen=True)
class Award:
    """An award says something true and playful about one player's game."""

    seat: int
    title: str  # such as “The boldest bid”
    fact: str  # a few words that bear it out
    weight: float  # from 0 to 1: how remarkable it is. Each player gets their most remarkable one
    throw: LuckyThrow | None = None  # its dice are drawn


class Awards(Protocol[S]):
    def awards(self, scene: Scene[S], states: Sequence[S], moves: Sequence[Move]) -> list[Award]:
        """Returns all that are true of a finished game. A title goes to one player only. It may use numpy."""

    def throws_with_seats(self, past: Sequence[Event], names: Names) -> list[tuple[Sequence[int], LuckyThrow]]:
        """Returns each throw that may be the luckiest, with the seats that it served."""

    def call_errors(self, states: Sequence[S], guesses: Sequence[Guess]) -> dict[int, list[float]]:
        """Returns, by seat, how many percentage points each call of a chance was off."""


@dataclass(frozen=True)
class CallQuestion:
    """A question asks how likely it is that the dice will meet a goal."""

    goal: Goal
    picture: h.Node  # of the goal, as the game's cards show it
    words: str  # the question, in a few of them
    aside: Hand  # the dice that count and are not thrown
    to_throw: tuple[int, ...]  # how many dice of each kind
    is_one_throw: bool
    chance: float  # exact, and with the best play

    @property
    def is_in_doubt(self) -> bool:
        return 0.05 < self.chance < 0.95


class CallQuestions(Protocol):
    """This part asks the questions of the one-minute game at `#call`. It may use numpy."""

    def question(self, seed: str, number: int) -> CallQuestion:
        """The same arguments give the same question. Those of one seed differ, and are numbered from 0 to 9."""


class Guessing(Protocol[S]):
    """This part takes guesses beside the game, which change no score. See core/guess.py."""

    def accepts(self, states: Sequence[S], step: int, seat: int, kind: str, value: int) -> bool:
        """Says whether that guess can be made or corrected in the last of these positions."""

    def sheet(self, scene: Scene[S], seat: int) -> tuple[str, h.Node] | None:
        """Returns the title and content of that seat's sheet `guess`, if there is one now. The bots wait for it."""


class Spotting(Protocol[S]):
    """This part lets players find out for themselves what the dice have done: see `Scene.spots_it`."""

    def hidden(self, scene: Scene[S]) -> Sequence[Event]:
        """Returns the events that nothing may show, say or sound as yet."""

    def is_worth_a_look(self, state: S) -> bool:
        """Says whether a bot should leave these dice lying for a while."""


class Story(Protocol[S]):
    """This part tells on the result page what the scores do not."""

    def rounds(self, scene: Scene[S]) -> h.Node:
        """Draws a picture of how the scores came about."""

    def twist(self, scene: Scene[S]) -> str:
        """Returns a sentence for under the headline, if the winner would be a surprise without it."""

    def lucky_throws(self, past: Sequence[Event], names: Names) -> list[LuckyThrow]:
        """The least likely of them is the luckiest throw. It may use numpy."""

    def emoji_row(self, past: Sequence[Event], seat: int) -> str:
        """Writes that player's game as emoji, for the text to share."""


class Answers(Protocol):
    """This part has the words for `State.answers_in_advance`, which a table on several phones offers."""

    def question(self, name: str) -> str:
        """Says when the answer is given for that player."""

    def choices(self) -> dict[str, str]:
        """Returns a label for each verb that can be left."""
