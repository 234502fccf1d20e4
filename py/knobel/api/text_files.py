"""Text from a file on this computer."""

from os import PathLike
from pathlib import Path

from knobel.core import files

File = str | PathLike[str]


def file_text(path: Path, limit: int, bytes_to_a_sign: int = 1) -> str:
    """Reads no more than the limit, so that an endless file is refused at once."""
    with path.open("rb") as file:
        content = file.read((limit + 1) * bytes_to_a_sign)
    files.check_size(len(content) // bytes_to_a_sign, limit)
    return files.text_of(content, len(content))
