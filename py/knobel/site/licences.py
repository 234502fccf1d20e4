"""Gathers the licences of everything that the site bundles into one text."""

import json
from collections.abc import Iterator
from importlib import metadata
from zipfile import ZipFile

from knobel.site.runtime import Runtime
from knobel.site.sources import WEB, files_under

# These only build the site, or run under Node.
_NOT_SHIPPED = ("esbuild", "@esbuild/", "@resvg/", "@types/", "aedes", "ws")
_PREFACE = """\ufeffKnobel bundles the following software. \
Python's standard library, numpy and Beautiful Soup are cut down.
"""


def licences_text(runtime: Runtime) -> str:
    sections = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n" for title, text in _licences(runtime)]
    return "\n".join([_PREFACE, *sections])


def _licences(runtime: Runtime) -> Iterator[tuple[str, str]]:
    for file in files_under(WEB / "licences"):
        yield file.stem, file.read_text(encoding="utf-8")
    with ZipFile(runtime.folder / "numpy.whl") as wheel:
        for name in wheel.namelist():
            if ".dist-info/licenses/" in name and not name.endswith("/"):
                yield f"numpy: {name.partition('/licenses/')[2]}", wheel.read(name).decode(errors="replace")
    for library in ("beautifulsoup4", "htpy", "markupsafe"):
        texts = (file.read_text() for file in metadata.files(library) or () if file.name.startswith("LICENSE"))
        yield library, "\n".join(texts)
    lock = json.loads((WEB / "package-lock.json").read_text(encoding="utf-8"))
    for path, package in lock["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and not package.get("dev") and not name.startswith(_NOT_SHIPPED) and (runtime.folder / path).is_dir():
            texts = (file.read_text(encoding="utf-8") for file in sorted((runtime.folder / path).glob("LICEN[SC]E*")))
            yield (
                f"{name} {package['version']}",
                "\n".join([f"Licence: {package.get('license', 'see below')}\n", *texts]),
            )
