"""A game among bots: Knobel's own, by name, and anyone's function."""

import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import MalformedMove, printable
from knobel.core.moves import Draw, Move
from knobel.core.state import State
from knobel.table import seats
from knobel.table.record_json import record_as_json, record_from
from knobel.table.table import Table

Chooser = Callable[[State], str]
AnyBot = str | Chooser


class BotError(Exception):
    """A bot raised, or answered with no legal move. `record` ends at `state`, the position that it was given."""

    def __init__(self, bot: str, fault: str, record: dict[str, Any]) -> None:
        super().__init__(bot, fault, record)
        self.bot, self._fault, self.record = bot, fault, record

    @property
    def state(self) -> State:
        return Table(record_from(self.record)).state

    def __str__(self) -> str:
        what = printable(f"The bot “{self.bot}” {self._fault}")
        return f"{what}\n{self.state}\nThis record ends at that position:\n{files.write_json(self.record)}"


def name_of(player: AnyBot) -> str:
    return player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)


def seat_for(player: AnyBot) -> seats.Seat:
    """A function sits as a person would: the table waits for its move."""
    return seats.Seat(name_of(player)[-limits.NAME_LENGTH :], player if isinstance(player, str) else None)


def advance(table: Table, players: Sequence[AnyBot]) -> None:
    who = table.setup.decider(table.state)
    if isinstance(who, seats.Bot):
        table.advance()
    else:
        table.submit(who, _next_move(table, players), table.revision)


def _next_move(table: Table, players: Sequence[AnyBot]) -> Move | Draw:
    """A team's dice are kept by its seat that is to move, so that a function has no more say than another bot."""
    state = table.state
    if state.to_move is None:
        return Draw(state.due.value)
    if len(choices := state.choices()) == 1:
        return choices[0]
    player = players[state.to_move]
    return table.game.strategy.choose(player, state) if isinstance(player, str) else _answer(table, player)


def _place_in_the_bot(error: BaseException) -> str:
    """Names the file and the line where the bot failed. It is empty if the bot could not even be called."""
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if not frame.f_globals.get("__name__", "").startswith("knobel.")]
    return "".join(f" in {frame.f_code.co_filename}, line {line}" for frame, line in own[-1:])


def _answer(table: Table, choose: Chooser) -> Move:
    state = table.state
    try:
        answer: object = choose(state)
    except (Exception, SystemExit) as error:
        fault = f"raised {error!r}{_place_in_the_bot(error)}."
        raise BotError(name_of(choose), fault, record_as_json(table.record)) from error
    with suppress(MalformedMove):
        if isinstance(answer, str) and (move := state.read_move(answer)) in state.choices():
            return move
    fault = f"answered {answer!r}. The legal moves are: {', '.join(state.legal_moves())}."
    raise BotError(name_of(choose), fault, record_as_json(table.record))
