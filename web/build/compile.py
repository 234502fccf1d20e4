"""Runs inside Pyodide, under Node: compiles sources for the browser's Python, whatever the desktop's version is."""

import dataclasses
import importlib
import importlib.util
import marshal
import pkgutil
import runpy
import sys
import zipimport
import zlib
from collections.abc import Iterable
from importlib.machinery import FrozenImporter
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from compression import zstd

# Whatever imports these does without them.
OPTIONAL = ("_ssl.py", "bz2.py", "ctypes/", "lzma.py", "ssl.py")
GZIP = 31
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def require_effect(patch: str, took_effect: bool) -> None:
    if not took_effect:
        raise RuntimeError(f"The patch {patch} did not take effect.")


def compiled(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings when it starts.
    optimize = 1 if "pyodide" in name else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def zip_of(files: Iterable[tuple[str, bytes]]) -> bytes:
    """The zip is not compressed, since it shrinks far more as a whole than file by file.

    It has no time stamps, so that the same sources give the same bytes.
    """
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files):
            entry = (name + "c", compiled(name, content)) if name.endswith(".py") else (name, content)
            archive.writestr(ZipInfo(entry[0]), entry[1])
    return packed.getvalue()


def write_pack(name: str, content: bytes) -> None:
    """Every pack is a gzip, which the page opens as it arrives. Its checksum shows a damaged download."""
    Path("/work", name).write_bytes(zlib.compress(content, 9, GZIP))


def imported_from(home: str) -> set[str]:
    """Leaves out the frozen modules, which name a file but are built into the interpreter."""
    modules = [module for module in [*sys.modules.values()] if getattr(module, "__loader__", 0) is not FrozenImporter]
    files = (getattr(module, "__file__", None) or "" for module in modules)
    return {file.removeprefix(home + "/") for file in files if file.startswith(home)}


def runtime() -> None:
    """/work/numpy.whl and /work/modules.txt give /work/python_stdlib.pack and /work/numpy.pack."""
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    ZipFile("/work/numpy.whl").extractall("/numpy")
    for name, source in runpy.run_path("/work/numpy_core.py")["REPLACED"].items():
        Path("/numpy", name).write_text(source)
    sys.path.append("/numpy")
    for line in Path("/work/modules.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            importlib.import_module(line)
    require_effect("numpy_core.py", "numpy.linalg" not in sys.modules)
    with ZipFile(stdlib) as whole:
        kept = imported_from(stdlib) & set(whole.namelist())
        files = {name: whole.read(name) for name in kept if not name.startswith(OPTIONAL)}
    files["sitecustomize.py"] = Path("/work/sitecustomize.py").read_bytes()
    write_pack("python_stdlib.pack", zip_of(files.items()))
    numpy = zip_of((name, Path("/numpy", name).read_bytes()) for name in imported_from("/numpy"))
    write_pack("numpy.pack", zstd.compress(numpy, level=19))


def dataclass_methods(sources: str) -> bytes:
    """For quick_dataclasses.py: the code for each text that `dataclasses` runs while Knobel is imported."""
    methods = {}

    def compile_and_run(text: str, *scopes: dict[str, object]) -> None:
        methods[text] = compile(text, "<string>", "exec", dont_inherit=True)
        exec(methods[text], *scopes)

    vars(dataclasses)["exec"] = compile_and_run
    sys.path.append(sources)
    importlib.import_module("knobel.worker")
    for module in pkgutil.walk_packages(sys.modules["knobel.screens"].__path__, "knobel.screens."):
        importlib.import_module(module.name)  # most screens are imported only when they are opened
    for game in importlib.import_module("knobel.games").GAMES:
        game.load("rules")
    require_effect("quick_dataclasses.py", bool(methods))
    return marshal.dumps(methods)


def app() -> None:
    """/work/sources.zip gives /work/knobel.pack. This runs on the standard library that the browser gets."""
    require_effect("sitecustomize.py", zipimport.zipimporter.get_filename.__module__ == "sitecustomize")
    with ZipFile("/work/sources.zip") as sources:
        files = {name: sources.read(name) for name in sources.namelist()}
    files["dataclass_methods.marshal"] = dataclass_methods("/work/sources.zip")
    # This runs after every edit. The highest level would take twice as long, to save 3 %.
    write_pack("knobel.pack", zstd.compress(zip_of(files.items()), level=16))
