"""Fetches the pinned runtime into the cache, once: Pyodide, PyScript, numpy and the build's own tools."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from knobel.site.sources import PATCHES, WEB, SiteError, cached_folder, copy_into, files_under, fingerprint

_OLDEST_NODE = (20, 19)  # what @noble/ciphers asks for
_NEEDS_NODE = "The site and the relay need Node {}.{} or newer".format(*_OLDEST_NODE)


@dataclass(frozen=True)
class Runtime:
    folder: Path

    @property
    def packages(self) -> Path:
        return self.folder / "node_modules"

    def node(self, script: str, *arguments: object, given: bytes = b"") -> bytes:
        return _run(f"run {script}", [_node_tool("node"), self.folder / script, *arguments], self.folder, given)

    def start(self, script: Path, *arguments: object) -> "subprocess.Popen[str]":
        """Starts a Node script. It is first copied here with its neighbours, so that they find the packages."""
        files = files_under(script.parent)
        name = f"{script.parent.name}-{fingerprint(file.read_bytes() for file in files)}"
        copy = cached_folder(name, lambda folder: copy_into(folder, files), within=self.folder)
        command = [_node_tool("node"), "--no-warnings", str(copy / script.name), *map(str, arguments)]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, cwd=self.folder, stdin=pipe, stdout=pipe, encoding="utf-8")


def runtime() -> Runtime:
    recipe = [
        WEB / "package.json",
        WEB / "package-lock.json",
        *files_under(WEB / "build"),
        *sorted(PATCHES.glob("*.py")),
    ]

    def fill(folder: Path) -> None:
        _check_node()
        copy_into(folder, recipe)
        steps = {
            "Fetching Pyodide and PyScript": _fetch_packages,
            "Fetching numpy": _fetch_numpy,
            "Compiling and trimming them": _compile,
        }
        with tqdm(steps.items(), bar_format="{desc:32}{bar:20} {n}/{total} [{elapsed}]") as progress:
            for description, step in progress:
                progress.set_description_str(description)
                step(folder)

    return Runtime(cached_folder(f"runtime-{fingerprint(file.read_bytes() for file in recipe)}", fill))


def _fetch_packages(folder: Path) -> None:
    """npm checks each package against its hash in the lock file."""
    _run("fetch the npm packages", [_node_tool("npm"), "ci", "--omit=dev", "--ignore-scripts", "--no-audit"], folder)


def _fetch_numpy(folder: Path) -> None:
    for_the_browser = ["--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--require-hashes", "-r", "numpy.txt"]
    _run("fetch numpy", [*download, *for_the_browser], folder)
    next(folder.glob("numpy-*.whl")).rename(folder / "numpy.whl")


def _compile(folder: Path) -> None:
    Runtime(folder).node("compile.mjs", "runtime", folder)


def _node_tool(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise SiteError(f"{_NEEDS_NODE}, and “{name}” is not on the PATH.")


def _check_node() -> None:
    version = _run("run Node", [_node_tool("node"), "--version"], WEB).decode().strip()
    if tuple(map(int, version.removeprefix("v").split(".")[:2])) < _OLDEST_NODE:
        raise SiteError(f"{_NEEDS_NODE}, and this is Node {version}.")


def _run(purpose: str, command: list[object], folder: Path, given: bytes = b"") -> bytes:
    finished = subprocess.run(list(map(str, command)), cwd=folder, input=given, capture_output=True, check=False)
    if finished.returncode:
        lines = [line[:300] for line in finished.stderr.decode(errors="replace").splitlines() if line.strip()]
        telling = [line for line in lines if "error" in line.lower()] or lines
        raise SiteError(f"Could not {purpose}: {' / '.join(telling[:4])}")
    return finished.stdout
