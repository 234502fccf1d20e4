"""Works out what can be saved of a damaged record."""

import re
from dataclasses import replace

from knobel.core.errors import KnobelError
from knobel.storage.table_copies import without_secrets
from knobel.table.history import BadMove
from knobel.table.record import ReviewNotes
from knobel.table.record_json import read_record
from knobel.table.table import Table

_WHOLE_MOVES = re.compile(r""".*?"moves"\s*:\s*\[(?:\s*"[^"\\\x00-\x1f]*"\s*(?:,|(?=\]|$)))*""", re.DOTALL)


def salvaged(text: str) -> Table | None:
    """Replays a damaged game up to its last good move, if its set-up can still be read."""
    text = without_secrets(text)  # a copy of a shared table is no second table
    for candidate in (text, *_cut_before_the_damage(text)):
        try:
            record = read_record(candidate).filed(review=ReviewNotes())
            return Table(record)
        except BadMove as bad:
            return Table(replace(record, moves=record.moves[: bad.good_moves]))
        except KnobelError:
            continue
    return None


def _cut_before_the_damage(text: str) -> list[str]:
    """Closes JSON that breaks off among the moves after the last whole one. The set-up comes before them."""
    found = _WHOLE_MOVES.match(text)
    return [found[0].rstrip(", \t\r\n") + "]}"] if found else []
