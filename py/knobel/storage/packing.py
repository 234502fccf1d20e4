"""A finished game is stored packed: its moves and its deck are deflated, and the rest stays readable for the lists."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.table.record import Record
from knobel.table.record_json import read_record, record_as_json, record_from

_FORMAT = 2
_BEGINNING = f'{{"format":{_FORMAT},"packed":"'


def is_packed(text: str) -> bool:
    return text.startswith(_BEGINNING)


def packed(record: Record) -> str:
    bulk = files.write_json([record.moves, record.setup.own_deck])
    outline = replace(record, moves=(), setup=replace(record.setup, own_deck=()))
    deflated = b64encode(zlib.compress(bulk.encode(), level=9)).decode()
    return files.write_json({"format": _FORMAT, "packed": deflated, "outline": record_as_json(outline)})


def outline_of(text: str) -> Record:
    """Reads a stored game without its moves, which a list has no use for."""
    return (
        record_from(files.read_json(text).get("outline")) if is_packed(text) else replace(read_record(text), moves=())
    )


def unpacked(text: str) -> str:
    """Returns the plain record of a stored game, packed or not."""
    if not is_packed(text):
        return text
    try:
        content = json.loads(text)
        moves, deck = json.loads(zlib.decompressobj().decompress(b64decode(content["packed"]), limits.RECORD_BYTES))
        record: dict[str, Any] = {**content["outline"], "moves": moves}
        if deck:
            record["knobel"]["deck"] = deck
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        raise KnobelError(N_("The packed moves of this game are damaged.")) from None
    return files.write_json(record)
