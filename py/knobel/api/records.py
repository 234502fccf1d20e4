"""A game that was played, here or elsewhere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from knobel.api import arguments
from knobel.api.arguments import File, file_text
from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.core.state import State
from knobel.table import record_json
from knobel.table.table import Table

_WIDEST_ENCODING = 4


@dataclass(frozen=True)
class Game:
    """`moves[n]` leads from `states[n]` to `states[n + 1]`. `record` is made of JSON values."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    states: tuple[State, ...] = field(repr=False)
    moves: tuple[str, ...] = field(repr=False)
    record: dict[str, Any] = field(repr=False)


def game_at(table: Table) -> Game:
    record = record_json.record_as_json(table.record)
    return Game(table.state.scores, table.state.winners, tuple(table.states), tuple(table.history.texts), record)


def read_record(record: File | Mapping[str, Any]) -> Game:
    """Replays a record, from a file or from JSON values. A bad one is a ValueError that names the move."""
    if not isinstance(record, Mapping):
        return game_at(table_in(arguments.path("record", record)))
    try:
        text = files.write_json(arguments.plain(record))
    except TypeError as cause:
        raise KnobelError(N_("“{key}”: {cause}"), key="record", cause=cause) from None
    return game_at(Table(record_json.read_record(text)))


def table_in(file: Path) -> Table:
    return Table(record_json.read_record(file_text(file, limits.RECORD_BYTES, _WIDEST_ENCODING)))
