"""A shared table leaves this phone only as a copy for one phone, with no key, and no seed before the end."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from knobel.core import files
from knobel.core.errors import KnobelError
from knobel.storage.lineage import fingerprint
from knobel.table.record import Record
from knobel.table.record_json import read_record, write_record
from knobel.table.setup import Kind

_NOTE = '"together"'
_TABLE_ID = re.compile("[0-9a-f]{12}")
_SEED = re.compile(r'"seed"\s*:\s*"[^"]*("\s*,?|$)')
_DRAWN_SEED = re.compile(r'"seed"\s*:\s*"[0-9a-f]+("|$)')
_PAST_THE_NOTE = re.compile(r'"knobel"\s*:.*"(id|updated)"', re.DOTALL)


def copy_id(table_id: str) -> str:
    """Returns the id for a copy of the table. The table's own id follows from its key, so no copy may take it."""
    return fingerprint("copy of", table_id)


def as_copy(table: Record) -> Record:
    is_over, table_id = bool(table.filing.final_scores), table.filing.id
    setup = table.setup if is_over else replace(table.setup, seed=None)
    copy = replace(table, setup=setup, together="", from_table=table_id, is_copy=not is_over)
    copy = replace(copy, is_watched=table.is_watched and is_over)  # whoever plays on has not only watched
    return copy.filed(id=copy_id(table_id), lineage="")


def is_unmarked_copy(record: Record) -> bool:
    """Says whether an earlier release exported this from a running table: Knobel dealt, yet it has no seed."""
    setup, filing = record.setup, record.filing
    was_dealt = setup.kind is Kind.GAME and record.moves and not (setup.real_dice or setup.real_cards)
    is_marked = filing.lineage or record.from_table or record.is_copy
    return bool(was_dealt and setup.seed is None and not is_marked and _TABLE_ID.fullmatch(filing.id))


def without_secrets(text: str) -> str:
    """Takes a shared table's key and seed out of any record, however damaged or new."""
    if _NOTE not in text and text.rstrip().endswith("}"):
        return text
    with suppress(KnobelError):
        record = read_record(text)
        return write_record(as_copy(record)) if record.together else text
    try:
        return _without_secret_keys(files.read_json(text)) or text
    except KnobelError:
        return _without_secret_pieces(text)


def _without_secret_keys(content: dict[str, Any]) -> str:
    """Returns an empty text if there are none. A newer format may have them at any depth."""
    objects = list(_objects_in(content))
    if not any("together" in each for each in objects):
        return ""
    is_over = any(each.get("final_scores") for each in objects)
    for each in objects:
        each.pop("together", None)
        if not is_over:
            each.pop("seed", None)
    return files.write_json(content)


def _objects_in(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _objects_in(item)


def _without_secret_pieces(text: str) -> str:
    """Cuts broken JSON off at the table's note, and removes the seed if the text has or may have had one."""
    before, note, _rest = text.partition(_NOTE)
    may_have_had_one = _DRAWN_SEED.search(text) and not _PAST_THE_NOTE.search(text)
    return _SEED.sub("", before) if note or may_have_had_one else text
