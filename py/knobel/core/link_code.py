"""Bytes as one part of a link, in a form that survives messengers."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from zlib import crc32

_CHECKSUM_DIGITS = 8  # in hex, so that the link ends in nothing that a messenger would cut off


def link_code(content: bytes) -> str:
    return _with_checksum(urlsafe_b64encode(content).decode().rstrip("="))


def code_in(text: str) -> str:
    """Returns the code without whatever a messenger has put after it."""
    return re.split(r"[^\w-]", text.strip(), maxsplit=1, flags=re.ASCII)[0].rstrip("_-")


def read_link_code(text: str) -> bytes | None:
    """Returns None if the code is cut off or changed."""
    code = code_in(text)
    body = code[:-_CHECKSUM_DIGITS]
    return urlsafe_b64decode(body + "==") if _with_checksum(body) == code and len(body) % 4 != 1 else None


def _with_checksum(body: str) -> str:
    return f"{body}{crc32(body.encode()):08x}"
