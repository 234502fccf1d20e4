"""Says where the site's sources are, and looks after the cache of what is built from them."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the sources inside the package. In a checkout they lie at its top.
_IN_WHEEL = PACKAGE / "site" / "source"
ROOT = _IN_WHEEL if _IN_WHEEL.is_dir() else PACKAGE.parent.parent
WEB = ROOT / "web"
PATCHES = WEB / "patches"
_SITES_KEPT = 4
_IN_USE_SECONDS = 60


class SiteError(Exception):
    """The site cannot be built or served. The message says what to do."""


def files_under(folder: Path) -> list[Path]:
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in ("node_modules", "__pycache__")]
        found += [Path(parent, name) for name in names]
    return sorted(found)


def fingerprint(contents: Iterable[bytes]) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


def cached_folder(name: str, fill: Callable[[Path], None], within: Path | None = None) -> Path:
    """Returns a folder in the cache, and fills it if it is not there yet. It appears whole or not at all."""
    cache = within or Path(os.environ.get("KNOBEL_CACHE") or user_cache_path("knobel")).resolve()
    folder = cache / name
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache, prefix="unfinished-") as scratch:
            unfinished = Path(scratch, name)
            unfinished.mkdir()
            fill(unfinished)
            try:
                unfinished.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another build was quicker
                    raise
    return folder


def mark_as_in_use(site: Path) -> None:
    """Keeps the site from being cleared away for the next half minute at least."""
    with suppress(OSError):  # it may be read-only
        if time.time() - site.stat().st_mtime > _IN_USE_SECONDS / 2:
            os.utime(site)


def clear_old_sites(cache: Path) -> None:
    """Keeps the sites that were used last, and all that are in use."""
    for old in sorted(cache.glob("site-*"), key=lambda folder: folder.stat().st_mtime)[:-_SITES_KEPT]:
        if time.time() - old.stat().st_mtime > _IN_USE_SECONDS:
            shutil.rmtree(old, ignore_errors=True)


def copy_into(folder: Path, files: Iterable[Path]) -> None:
    for file in files:
        shutil.copyfile(file, folder / file.name)
