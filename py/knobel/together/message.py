"""A message is all that one phone knows of a table, so one that is lost, late or doubled does no harm."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from knobel.core.guess import Guess
from knobel.together.seating import Member

MOST_RESULTS = 30


@dataclass(frozen=True, order=True)
class Wish:
    """A wish is a move out of turn, which waits for its next legal moment."""

    seat: int
    step: int  # the moves that its player had seen
    move: str


@dataclass(frozen=True)
class Course:
    """The course is the way that the game has gone: its moves, and which of them people chose."""

    steps: bytes = b""  # one for each move; see steps.py
    decided: int = 0  # bit n is set if a person was asked for step n, and chose it
    checksum: str = ""  # of the moves as text; "" in a message of version 1, whose decisions are not marked either
    is_over: bool = False
    stand_ins: tuple[int, ...] = ()  # the people's seats that bots held at the end
    standing_answers: tuple[int, ...] = ()

    @property
    def decisions(self) -> int:
        return self.decided.bit_count()

    @property
    def is_finished_by_people(self) -> bool:
        return self.is_over and not self.stand_ins


@dataclass(frozen=True, order=True)
class GamePlan:
    """Holds what has been chosen for the coming game. The plan with the most changes prevails."""

    changes: int = 0  # with none, the rest is empty
    game: str = ""
    length: int = 0  # in the game's units, such as rounds
    bots: tuple[str, ...] = ()


@dataclass(frozen=True, order=True)
class GameStart:
    """Holds what a game was started with. It is empty in a message of version 1, where nothing could change."""

    opening: str = ""  # without the deck, which is that of the game before
    lineup: tuple[str, ...] = ()


@dataclass(frozen=True)
class Message:
    opening: str  # the set-up, as a record without seed or moves
    hints: bool  # whether the table allows them
    members: tuple[Member, ...]
    given_to_bots: tuple[int, ...] = ()  # seats that nobody came for
    course: Course = field(default_factory=Course)
    wishes: tuple[Wish, ...] = ()
    rematch: GameStart | None = None  # the next game, once someone has started it
    guesses: tuple[Guess, ...] = ()
    evening: tuple[str, ...] = ()  # the results of this evening's games, for the standings
    lineup: tuple[str, ...] = ()  # the members' ids by seat, with "" for a bot; empty if the seats were set up first
    is_gathering: bool = False  # the first game has not been started, and the opening only names a game and a length
    plan: GamePlan = field(default_factory=GamePlan)

    @property
    def beginning(self) -> tuple[str, tuple[str, ...], bool, bool]:
        """Two messages of one table tell of one game if this is the same."""
        return self.opening, self.lineup, self.hints, self.is_gathering


def merged_evening(results: Iterable[str]) -> tuple[str, ...]:
    """Returns the latest results, one for each game. A result's text begins with a serial number and its game's id."""
    by_game = {tuple(text.split(" ")[1:2]) or text: text for text in sorted(results)}
    return tuple(sorted(by_game.values())[-MOST_RESULTS:])
