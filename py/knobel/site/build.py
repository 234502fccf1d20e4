"""Builds the static site. Every name under assets/ carries a hash of its content."""

import json
import re
import shutil
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

import htpy as h

from knobel.screens.shell import shell_html
from knobel.site.game_art import FONT, font_face, game_art, sprite_sheets, style_index
from knobel.site.licences import licences_text
from knobel.site.patch_guards import check_patches
from knobel.site.python_code import app_pack
from knobel.site.relays import HEADERS_FILE, headers_text, name_relays
from knobel.site.runtime import Runtime, runtime
from knobel.site.sources import (
    PACKAGE,
    PATCHES,
    ROOT,
    WEB,
    SiteError,
    cached_folder,
    clear_old_sites,
    files_under,
    fingerprint,
)

_HASHED = re.compile(r"-[0-9a-f]{12}[./]")
_HEAD_MARK, _BODY_MARK = "<!-- build: head -->", "<!-- build: body -->"


def built_site() -> Path:
    """Returns the site in the cache, and builds it first if its sources have changed."""
    sources = [ROOT / "index.html", *files_under(WEB), *files_under(PACKAGE), *game_art()]
    version = fingerprint(file.read_bytes() for file in sources)
    site = cached_folder(f"site-{version}", lambda folder: _Site(folder, runtime(), version).build())
    site.touch()
    clear_old_sites(site.parent)
    return site


def build(out: Path, relays: Sequence[str] = ()) -> None:
    """Replaces an earlier build in that folder, and nothing else."""
    page = out / "index.html"
    if page.exists():
        if b'<template id="start-en">' not in page.read_bytes():
            raise SiteError(f"{page} is not from a build of Knobel. Choose another folder.")
        stale = {file.relative_to(out) for file in files_under(out / "assets")}
    else:
        stale = set()
    site = built_site()
    copy_site(site, out, relays)
    for name in stale - {file.relative_to(site) for file in files_under(site)}:
        if _HASHED.search(name.as_posix()):
            (out / name).unlink()


def copy_site(site: Path, out: Path, relays: Sequence[str]) -> None:
    shutil.copytree(site, out, dirs_exist_ok=True, copy_function=shutil.copyfile)
    name_relays(out, relays)


class _Site:
    def __init__(self, folder: Path, runtime: Runtime, version: str) -> None:
        self.folder = folder
        self.runtime = runtime
        self.version = version

    def build(self) -> None:
        check_patches(PATCHES, self.runtime.folder)
        facts = self._python()
        facts["interpreter"] = self._asset("interpreter.js", self._bundle("js/interpreter.js", BUILD=facts))
        python_files = [self._checked(file) for file in files_under(self.folder)]
        style = "assets/" + self._asset("knobel.css", self._styles())
        chunks = {
            "relay": self._asset("relay.js", self._bundle("js/relay/client.js")),
            "qr": self._asset("qr.js", self._bundle("js/qr-picture.js")),
        }
        script = self._bundle("js/main.js", BUILD=facts, START_FILES=python_files, CHUNKS=chunks)
        main = "assets/" + self._asset("main.js", script)
        icons = self._icons()
        head: h.Node = [
            h.link(rel="icon", type="image/svg+xml", href=icons["svg"]),
            h.link(rel="apple-touch-icon", href=icons["apple"]),
            h.script(src=self._rescue_script(style, main)),
            h.link(rel="stylesheet", href=style),
            h.script(type="module", blocking="render", src=main),
            (h.link(rel="modulepreload", href=f"assets/{path}") for path in self._pyscript_core),
        ]
        body = f"{sprite_sheets()}{shell_html()}"
        page = (ROOT / "index.html").read_text(encoding="utf-8")
        self._write("index.html", page.replace(_HEAD_MARK, str(h.fragment[head])).replace(_BODY_MARK, body).encode())
        self._write("manifest.webmanifest", _manifest(icons))
        self._write("licences.txt", licences_text(self.runtime).encode())
        self._write("sw.js", self._bundle("js/sw.js", VERSION=self.version, PRECACHE=self._precache(main)))
        # After the service worker, which must not ask for it: Netlify reads this file, and does not serve it.
        self._write(HEADERS_FILE, headers_text().encode())

    def _rescue_script(self, *watched: str) -> str:
        code = self._bundle("js/rescue.js", START_FILES=[self._checked(self.folder / url) for url in watched])
        # Not a module, so that it runs before the others can fail, and whatever type the host gives it.
        return "assets/" + self._asset("rescue.js", b"(()=>{%b})()" % code)

    def _python(self) -> dict[str, Any]:
        """Writes all that Python needs, and returns what the scripts must know of it."""
        source, dist = self.runtime.packages / "pyodide", self.runtime.packages / "@pyscript/core/dist"
        pyodide = {
            name: (source / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        }
        pyodide["python_stdlib.pack"] = (self.runtime.folder / "python_stdlib.pack").read_bytes()
        lock = json.loads((source / "pyodide-lock.json").read_bytes())
        pyodide["pyodide-lock.json"] = json.dumps({**lock, "packages": {}}).encode()
        # PyScript's editor, terminal and other plugins are switched off, and left out.
        pyscript = {
            file.name: file.read_bytes()
            for pattern in ("core.js", "core-*.js", "error-*.js")
            for file in dist.glob(pattern)
        }
        pyscript_folder = self._asset_folder("pyscript", pyscript)
        self._pyscript_core = [pyscript_folder + name for name in pyscript]
        app, numpy = app_pack(self.runtime), (self.runtime.folder / "numpy.pack").read_bytes()
        return {
            "version": self.version,
            "pyscript": pyscript_folder + "core.js",
            "pyodide": self._asset_folder("pyodide", pyodide),
            "engine": self._asset("engine.py", (WEB / "engine.py").read_bytes()),
            "app": self._asset("knobel.pack", app),
            "numpy": self._asset("numpy.pack", numpy),
            "pythonBytes": len(pyodide["pyodide.asm.wasm"]) + len(pyodide["python_stdlib.pack"]) + len(app),
            "numpyBytes": len(numpy),
        }

    def _icons(self) -> dict[str, str]:
        rounded = (WEB / "art" / "icon.svg").read_bytes()
        # The system cuts these to its own shape, so they are filled to the corners.
        square = rounded.replace(b' rx="112"', b"")
        pictures = {"192": (rounded, 192), "512": (rounded, 512), "maskable": (square, 512), "apple": (square, 180)}
        icons = {
            name: self._asset(f"icon-{name}.png", self.runtime.node("raster.mjs", pixels, given=svg))
            for name, (svg, pixels) in pictures.items()
        }
        return {name: f"assets/{path}" for name, path in {**icons, "svg": self._asset("icon.svg", rounded)}.items()}

    def _bundle(self, entry: str, **values: object) -> bytes:
        definitions = json.dumps({name: json.dumps(value) for name, value in values.items()})
        return self.runtime.node("bundle.mjs", WEB / entry, definitions, given=(WEB / entry).read_bytes())

    def _styles(self) -> bytes:
        font = self._asset("nunito.woff2", (self.runtime.packages / FONT).read_bytes())
        sheets = self.runtime.node("bundle.mjs", WEB / "css" / "index.css", "{}", given=style_index().encode())
        return font_face(font).encode() + sheets

    def _checked(self, file: Path) -> dict[str, str]:
        digest = b64encode(sha256(file.read_bytes()).digest()).decode()
        return {"url": file.relative_to(self.folder).as_posix(), "integrity": f"sha256-{digest}"}

    def _precache(self, main: str) -> list[Mapping[str, str | None]]:
        page, assets = self.folder / "index.html", self.folder / "assets"
        others = (
            {**self._checked(file), "revision": None if assets in file.parents else fingerprint([file.read_bytes()])}
            for file in files_under(self.folder)
            if file != page
        )
        # Hosts add to the page, so it is known by its script, whose hash covers every source. It is cached under the
        # address that it was loaded by, so that it is not downloaded a second time.
        return [{"url": "./", "revision": fingerprint([page.read_bytes()]), "mentions": main}, *others]

    def _asset(self, name: str, content: bytes) -> str:
        stem, _, suffix = name.partition(".")
        hashed = f"{stem}-{fingerprint([content])}.{suffix}"
        self._write(f"assets/{hashed}", content)
        return hashed

    def _asset_folder(self, name: str, files: Mapping[str, bytes]) -> str:
        hashed = f"{name}-{fingerprint(files[file] for file in sorted(files))}/"
        for file, content in files.items():
            self._write(f"assets/{hashed}{file}", content)
        return hashed

    def _write(self, name: str, content: bytes) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(content)


def _manifest(icons: Mapping[str, str]) -> bytes:
    sized = [("192", "192x192", "any"), ("512", "512x512", "any"), ("maskable", "512x512", "maskable")]
    manifest = {
        **json.loads((WEB / "manifest.json").read_bytes()),
        "icons": [
            {"src": icons[name], "sizes": sizes, "type": "image/png", "purpose": use} for name, sizes, use in sized
        ],
    }
    return json.dumps(manifest, indent=2).encode()
