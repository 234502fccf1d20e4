"""The moves of a game and the positions between them."""

from collections.abc import Iterable
from zlib import crc32

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.core.moves import Move, Throw
from knobel.core.state import State


class BadMove(KnobelError):
    """A record's move is refused. `good_moves` came before it."""

    def __init__(self, good_moves: int, cause: KnobelError) -> None:
        super().__init__(N_("Move {number}: {cause}"), number=good_moves + 1, cause=cause)
        self.good_moves = good_moves


def too_many_moves() -> KnobelError:
    return KnobelError(N_("A record has at most {limit} moves."), limit=limits.RECORD_MOVES)


class History:
    def __init__(self, start: State, recorded: Iterable[str] = ()) -> None:
        self.states = [start]
        self.moves: list[Move] = []
        self.texts: list[str] = []
        self.throws = 0
        self._checksums = [0]
        for text in recorded:
            try:
                self.add(start.read_move(text))
            except KnobelError as cause:
                raise BadMove(len(self.moves), cause) from None

    def add(self, move: Move) -> None:
        if len(self.moves) == limits.RECORD_MOVES:
            raise too_many_moves()
        self.states.append(self.states[-1].after(move))
        self.moves.append(move)
        self.texts.append(text := str(move))
        self._checksums.append(crc32(f"{text}\n".encode(), self._checksums[-1]))
        self.throws += isinstance(move, Throw)

    def rewind(self, step: int) -> None:
        self.throws -= sum(isinstance(move, Throw) for move in self.moves[step:])
        del self.moves[step:], self.texts[step:], self.states[step + 1 :], self._checksums[step + 1 :]

    def up_to(self, step: int) -> "History":
        """Returns a copy that has only so many moves."""
        copy = History(self.states[0])
        copy.states, copy.moves, copy.texts = list(self.states), list(self.moves), list(self.texts)
        copy.throws, copy._checksums = self.throws, list(self._checksums)
        copy.rewind(step)
        return copy

    def has_been_open(self, seat: int, wish: str, since: int) -> bool:
        """Says whether that seat could have asked for this move out of turn in every position from that step on."""
        states = self.states[since:] if seat < self.states[0].seats else []
        return bool(states) and all(wish in map(str, state.wishes(seat)) for state in states)

    def revision(self, step: int) -> str:
        """Names the moves up to there, and not only their number."""
        return f"{step}-{self._checksums[step]:08x}"

    def step_of(self, revision: str) -> int | None:
        """Returns the number of moves at that revision, or None if the game never went that way or it was undone."""
        steps = range(len(self.moves), -1, -1)
        return next((step for step in steps if self.revision(step) == revision), None)
