"""Files as people save them, and JSON from anywhere, within the limits."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any, NoReturn

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.core.options import is_number

FORMAT = 1


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise KnobelError(N_("This is larger than the limit of {limit} kB."), limit=limit // 1000)


def check_text_size(text: str, limit: int) -> None:
    check_size(len(text.encode(errors="replace")), limit)


def text_of(content: bytes, limit: int) -> str:
    """Decodes a file as its byte order mark says, or else in the first of our encodings that fits every byte."""
    import logging  # only opening a file pays for these imports

    from bs4.dammit import UnicodeDammit

    check_size(len(content), limit)
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of an empty file
    # Latin-1 fits any bytes, so the library never comes to its guesses.
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""
    if "\0" in text:
        raise KnobelError(N_("This is not a text file. Save it as plain text or CSV, in UTF-8."))
    return text


def is_json(text: str) -> bool:
    """Says whether it begins as a backup or a record does, and as no deck file does."""
    return bool(re.match(r'\s*\{\s*"', text))


def read_json(text: str) -> dict[str, Any]:
    """Reads a JSON object. It must be flat enough and have only small numbers, so that it can be written back."""
    try:
        found = json.loads(text, parse_int=_small_int, parse_float=_finite_float, parse_constant=_refuse_number)
    except json.JSONDecodeError as fault:
        reason = N_("This is not valid JSON, at line {line}, column {column}.")
        raise KnobelError(reason, line=fault.lineno, column=fault.colno) from None
    except RecursionError:
        raise too_deep() from None
    content = as_object(found)
    level: list[Any] = [content]
    for _ in range(limits.NESTING):
        inside = (item for each in level for item in (each.values() if isinstance(each, dict) else each))
        if not (level := [item for item in inside if isinstance(item, dict | list)]):
            return content
    raise too_deep()


def as_object(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise KnobelError(N_("The JSON must be an object, in curly brackets."))
    return value


def list_under(content: Mapping[str, Any], key: str) -> list[Any]:
    if not isinstance(value := content.get(key), list):
        raise KnobelError(N_("“{key}” must be a list."), key=key)
    return value


def checked_name(name: object) -> str:
    if not (isinstance(name, str) and len(name) <= limits.NAME_LENGTH):
        raise KnobelError(N_("A name must be a text of at most {limit} characters."), limit=limits.NAME_LENGTH)
    return name


def write_json(value: object) -> str:
    return _escape_surrogates(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def _escape_surrogates(text: str) -> str:
    """Half an emoji can be read from JSON, but not written as UTF-8."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", lambda half: ascii(half[0])[1:-1], text)


def check_format(content: Mapping[str, Any]) -> None:
    number = content.get("format")
    if not is_number(number, 1, 10**limits.NUMBER_DIGITS):
        raise KnobelError(N_("“format” must be the number {format}."), format=FORMAT)
    if number > FORMAT:
        raise NewerFormat(N_("This was saved by a newer version of Knobel (format {format})."), format=number)


class NewerFormat(KnobelError):
    """A later version wrote the file. Nothing is wrong with it, but this version cannot know what it means."""


def too_deep() -> KnobelError:
    return KnobelError(N_("The JSON is nested more than {limit} levels deep."), limit=limits.NESTING)


def _refuse_number(text: str) -> NoReturn:
    raise KnobelError(N_("The number {text} is out of range."), text=text)


def _small_int(text: str) -> int:
    return int(text) if len(text) <= limits.NUMBER_DIGITS else _refuse_number(text)


def _finite_float(text: str) -> float:
    return number if math.isfinite(number := float(text)) else _refuse_number(text)
