"""Has Chromium optimise Python's main loop once, instead of again and again.

Chromium guesses where a function's indirect calls go, and compiles it afresh when a guess fails. For Python's main loop
that takes a quarter of a second, several times after each start, and Python runs slowly meanwhile. It makes no such
guesses in a function with very many variables, so the loop is given some that it never uses. No instruction changes.
"""

from collections.abc import Iterable
from io import BytesIO

_HEADER_BYTES = 8
_CODE_SECTION = b"\x0a"
_I32 = b"\x7f"
_SPARE_VARIABLES = 500


def with_a_steady_main_loop(module: bytes) -> bytes:
    stream = BytesIO(module)
    parts = [stream.read(_HEADER_BYTES)]
    while kind := stream.read(1):
        section = _read_sized(stream)
        parts += [kind, _sized([_with_the_longest_padded(section) if kind == _CODE_SECTION else section])]
    return b"".join(parts)


def _with_the_longest_padded(code: bytes) -> bytes:
    stream = BytesIO(code)
    functions = [_read_sized(stream) for _ in range(_read_number(stream))]
    main_loop = functions.index(max(functions, key=len))
    functions[main_loop] = _with_spare_variables(functions[main_loop])
    return _number(len(functions)) + _sized(functions)


def _with_spare_variables(function: bytes) -> bytes:
    """They come last, so that the others keep their numbers. Each group of variables is a count and a type."""
    stream = BytesIO(function)
    groups = [_number(_read_number(stream)) + stream.read(1) for _ in range(_read_number(stream))]
    groups.append(_number(_SPARE_VARIABLES) + _I32)
    return _number(len(groups)) + b"".join(groups) + stream.read()


def _read_sized(stream: BytesIO) -> bytes:
    return stream.read(_read_number(stream))


def _sized(contents: Iterable[bytes]) -> bytes:
    return b"".join(_number(len(content)) + content for content in contents)


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits to a byte, the lowest first, and the top bit set if more follow."""
    more, low = divmod(stream.read(1)[0], 128)
    return low + 128 * _read_number(stream) if more else low


def _number(number: int) -> bytes:
    high, low = divmod(number, 128)
    return bytes([low + 128]) + _number(high) if high else bytes([low])
