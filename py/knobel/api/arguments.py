"""Checks what a caller gives to a public function, and reads the files that it names."""

import os
from collections.abc import Iterable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any

from knobel.core import files, limits
from knobel.core.errors import N_, KnobelError
from knobel.core.options import checked_number
from knobel.core.state import State

File = str | os.PathLike[str]


def wrong_kind(reason: str, name: str, value: object) -> KnobelError:
    return KnobelError(N_("{cause} It is {value}."), cause=KnobelError(reason, key=name), value=repr(value))


def plain(value: Any, depth: int = limits.NESTING) -> Any:
    """Returns the value with Python's own numbers, lists and dicts in the place of numpy's and others."""
    if not depth:
        raise files.too_deep()
    if isinstance(value, Mapping):
        return {key: plain(item, depth - 1) for key, item in value.items()}
    value = value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value
    return [plain(item, depth - 1) for item in value] if isinstance(value, list | tuple | range) else value


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    return checked_number(name, plain(value), lowest, highest)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_kind(N_("“{key}” must be a text."), name, value)
    return value


def seed_text(value: object) -> str:
    """Takes a text or a number, and returns it as a text."""
    return str(value) if isinstance(value, Real) else text("seed", value)


def items(name: str, value: object) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable) or getattr(value, "ndim", 1) != 1:
        raise wrong_kind(N_("“{key}” must be a list."), name, value)
    return list(value)


def path(name: str, value: object) -> Path:
    written = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not (isinstance(written, str) and written and "\0" not in written):
        raise wrong_kind(N_("“{key}” must be a path."), name, value)
    return Path(written)


def state(value: object) -> State:
    if not isinstance(value, State):
        raise wrong_kind(N_("“{key}” must be a State, as new_game gives one."), "state", value)
    return value


def rules(value: object) -> Any:
    """Returns the house rules as plain values. The game checks each of them later."""
    return {} if value is None else plain(value)


def file_text(path: Path, limit: int, bytes_to_a_sign: int = 1) -> str:
    """Reads no more than the limit, so that an endless file is refused at once."""
    with path.open("rb") as file:
        content = file.read((limit + 1) * bytes_to_a_sign)
    files.check_size(len(content) // bytes_to_a_sign, limit)
    return files.text_of(content, len(content))
