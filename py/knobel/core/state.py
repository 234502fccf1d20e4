"""A position of any game: the little that a game must define, and all that follows from it."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import TYPE_CHECKING, Any, ClassVar, Self

from knobel.core.moves import CHANCE, Move
from knobel.core.seats import leaders

if TYPE_CHECKING:
    from knobel.core.dice import DiceSet
    from knobel.core.sketch import SketchRow


class Due(StrEnum):
    """What a position waits for, where that is no decision. Each game has an enum of its own for those."""

    CARD = "card"
    THROW = "roll"
    OVER = "over"


class QuickCopies:
    """Gives a frozen dataclass quick copies."""

    _CACHED: ClassVar[tuple[str, ...]] = ()  # its cached properties, which a copy must work out anew

    def _but(self, **changes: object) -> Self:
        """Works as `dataclasses.replace` does, without its checks: a replay makes several states for each move."""
        copy = object.__new__(type(self))
        vars(copy).update(vars(self), **changes)
        for name in self._CACHED:
            vars(copy).pop(name, None)
        return copy


class State(ABC):
    """A frozen value. docs/python.md says which members are public."""

    sprites_package: ClassVar[str]  # it holds the `sprites.svg` that a notebook draws the dice with

    if TYPE_CHECKING:  # a game's dataclass has each of these as a field or as a property

        @property
        def game(self) -> str:
            """Returns the key of its game."""

        @property
        def dice_set(self) -> DiceSet:
            """Returns all the dice of its game."""

        @property
        def scores(self) -> tuple[int, ...]:
            """Returns each seat's score. The highest wins."""

        @property
        def due(self) -> StrEnum:
            """Says what comes next: a `Due`, or the game's own word for a decision."""

        @property
        def actors(self) -> tuple[int, ...]:
            """Returns the seats who share what is due. A card without actors is dealt at once."""

        @property
        def to_throw(self) -> tuple[int, ...]:
            """Says how many dice of each kind the next throw has."""

    @abstractmethod
    def choices(self) -> tuple[Move, ...]:
        """Lists the moves that the actors may choose from. There are none unless a decision is due."""

    @abstractmethod
    def after(self, move: Move) -> Self:
        """Returns the next position. Raises IllegalMove."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """Reads a move, in the same way in every position. Raises MalformedMove."""

    def foregone_choice(self) -> Move | None:
        """Returns the choice that a table makes unasked, as no other could be better. Usually it is the only one."""
        choices = self.choices()
        return choices[0] if len(choices) == 1 else None

    # A game with moves out of turn, or with a question that comes again and again, overrides these five.

    def wishes(self, seat: int) -> tuple[Move, ...]:
        """Lists what this seat may ask for without being asked, to be played now or at the next chance."""
        return ()

    def out_of_turn(self) -> tuple[Move, ...]:
        """Lists those wishes of all the seats that can be played now."""
        return ()

    def answer_stands(self, answer: Move, given_at: Self) -> bool:
        """Says whether an answer that was given once, at an earlier position, also answers this one."""
        return False

    def passing_answer(self) -> Move | None:
        """Returns the answer of a player who says nothing while play goes on, or None if they must answer."""
        return None

    def answers_in_advance(self) -> dict[str, Move]:
        """Maps each verb that a player may leave for the others' turns to the answer that it gives here."""
        return {}

    # A game that tells more of a position than its scores overrides these two.

    def own_facts(self) -> dict[str, Any]:
        """Returns the game's own keys of `facts`."""
        return {}

    def own_rows(self) -> list["SketchRow"]:
        """Returns the game's own rows where a state is printed, or drawn in a notebook."""
        return []

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def over(self) -> bool:
        return self.due is Due.OVER

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores) if self.over else ()

    @property
    def to_move(self) -> int | None:
        return None if isinstance(self.due, Due) else self.actors[0]

    def mover(self, move: Move) -> int | None:
        """Returns the seat that makes this move, or None for a card or a throw."""
        if isinstance(move, CHANCE):
            return None
        return next((seat for seat in range(self.seats) if move in self.wishes(seat)), self.to_move)

    def legal_moves(self) -> tuple[str, ...]:
        return tuple(map(str, self.choices()))

    def anytime_moves(self) -> tuple[str, ...]:
        return tuple(map(str, self.out_of_turn()))

    def play(self, move: str) -> Self:
        return self.after(self.read_move(move))

    def facts(self) -> dict[str, Any]:
        """Returns all that lies on the table, as JSON values. docs/python.md explains each key."""
        return {
            "game": self.game,
            "due": self.due.value,
            "to_move": self.to_move,
            "scores": list(self.scores),
            "winners": list(self.winners),
            **self.own_facts(),
        }

    def __repr__(self) -> str:
        return f"<{self._sketch()[0]}>"

    def __str__(self) -> str:
        from knobel.core.sketch import as_text  # the browser's start does not pay for it

        return as_text(*self._sketch())

    def _repr_html_(self) -> str:
        from knobel.core.sketch import as_html

        return as_html(*self._sketch(), self.dice_set, self.sprites_package)

    def _sketch(self) -> tuple[str, list["SketchRow"]]:
        if self.over:
            status = "over, won by " + " and ".join(f"seat {seat}" for seat in self.winners)
        else:
            status = f"a {self.due} is due" if self.to_move is None else f"seat {self.to_move} to {self.due}"
        scores: SketchRow = "scores", " : ".join(map(str, self.scores))
        return f"{self.game}: {status}", [scores, *self.own_rows()]
