"""Packs the Python that runs in the browser into one compiled zip."""

import gzip
import tempfile
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

import bs4
import htpy
import markupsafe

from knobel.site.game_art import ART_SUFFIXES
from knobel.site.runtime import Runtime
from knobel.site.sources import PACKAGE, PATCHES, files_under
from knobel.widgets.language import compiled_catalogue

_DESKTOP_ONLY = ("site", "cli", "api", "__main__.py", "py.typed")


def shipped_files() -> Iterator[tuple[str, bytes]]:
    for file in files_under(PACKAGE):
        name = file.relative_to(PACKAGE.parent)
        if file.suffix == ".po":
            yield name.with_suffix(".mo").as_posix(), compiled_catalogue(file.stem)
        elif name.parts[1] not in _DESKTOP_ONLY and file.suffix not in ART_SUFFIXES:
            yield name.as_posix(), file.read_bytes()
    # MarkupSafe has no WebAssembly wheel, and works without its C module. The public modules of htpy are its extras.
    for library in (htpy, markupsafe):
        for file in sorted(Path(library.__path__[0]).glob("_*.py")):
            yield f"{library.__name__}/{file.name}", file.read_bytes()
    # Of Beautiful Soup only the part that decodes files, without the parser that its __init__.py would import.
    yield "bs4/__init__.py", b""
    for module in ("_typing.py", "dammit.py"):
        yield f"bs4/{module}", Path(bs4.__path__[0], module).read_bytes()
    yield "typing_extensions.py", b"from typing import *"  # the browser's Python has all that those two ask of it


def app_pack(runtime: Runtime) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        with ZipFile(Path(scratch, "sources.zip"), "w") as sources:
            for name, content in shipped_files():
                sources.writestr(name, content)
            sources.writestr("quick_dataclasses.py", (PATCHES / "quick_dataclasses.py").read_bytes())
        stdlib = Path(scratch, "python_stdlib.zip")
        stdlib.write_bytes(gzip.decompress((runtime.folder / "python_stdlib.pack").read_bytes()))
        runtime.node("compile.mjs", "app", scratch, stdlib)
        return Path(scratch, "knobel.pack").read_bytes()
