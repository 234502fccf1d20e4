"""Runs inside Pyodide, under Node: compiles sources for the browser's Python, whatever the desktop's version is."""

import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Megabytes of docstrings that these modules attach at import, and that nobody reads in a worker.
EMPTIED = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def compiled(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings when it starts.
    optimize = 1 if "pyodide" in name else 2
    code = compile(b"" if name in EMPTIED else source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def write_zip(path: str, files: Iterable[tuple[str, bytes]]) -> None:
    """With no time stamps, so that the same sources give the same bytes."""
    with ZipFile(path, "w") as archive:
        for name, content in sorted(files):
            entry = (name + "c", compiled(name, content)) if name.endswith(".py") else (name, content)
            archive.writestr(ZipInfo(entry[0]), entry[1], ZIP_DEFLATED, 9)


def imported_from(home: str) -> set[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {file.removeprefix(home + "/") for file in files if file.startswith(home)}


def runtime() -> None:
    """/work/numpy.whl and /work/modules.txt give /work/python_stdlib.zip and /work/numpy.zip."""
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    ZipFile("/work/numpy.whl").extractall("/numpy")
    sys.path.append("/numpy")
    for line in Path("/work/modules.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            importlib.import_module(line)
    with ZipFile(stdlib) as whole:
        kept = imported_from(stdlib) & set(whole.namelist())
        write_zip("/work/python_stdlib.zip", ((name, whole.read(name)) for name in kept))
    write_zip("/work/numpy.zip", ((name, Path("/numpy", name).read_bytes()) for name in imported_from("/numpy")))


def app() -> None:
    """/work/sources.zip gives /work/knobel.zip."""
    with ZipFile("/work/sources.zip") as sources:
        write_zip("/work/knobel.zip", ((name, sources.read(name)) for name in sources.namelist()))
