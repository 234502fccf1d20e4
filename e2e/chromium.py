"""Finds a browser for the tests, and gets one if there is none."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from e2e.system_packages import install

SETTING = "KNOBEL_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
DEBIANS_CHROMIUM = "/usr/bin/chromium"
SHELL = "chromium-headless-shell"


def from_setting():
    if not (name := os.environ.get(SETTING)):
        return None
    return shutil.which(name) or sys.exit(f"{SETTING} is {name}, which is no program.")


def from_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


def from_playwright():
    # In a process of its own: Playwright cannot be started while it is running, as it is during the tests.
    ask = "import playwright.sync_api as p\nwith p.sync_playwright() as it: print(it.chromium.executable_path)"
    path = subprocess.run([sys.executable, "-c", ask], check=True, capture_output=True, text=True).stdout.strip()
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False, stdout=sys.stderr)
    starts = (
        Path(path).exists() and subprocess.run([path, "--version"], check=False, capture_output=True).returncode == 0
    )
    return path if starts else None


def from_package_manager():
    install("chromium", also_on_debian=["fonts-dejavu-core"])
    return from_path()


@cache
def find_chromium():
    found = from_setting() or from_path() or from_playwright() or from_package_manager()
    return found or sys.exit(f"The browser tests need Chromium or Chrome. Install one, or set {SETTING} to its path.")


def find_quickest_chromium():
    """The headless shell is the same engine with no toolbar to draw, which takes a quarter of the time of a tap."""
    return from_setting() or shutil.which(SHELL) or find_chromium()


if __name__ == "__main__":
    if find_quickest_chromium() == DEBIANS_CHROMIUM and not from_setting() and shutil.which("apt-get"):
        install(SHELL)
    print(*dict.fromkeys([find_chromium(), find_quickest_chromium()]))
