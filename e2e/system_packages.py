"""Gets the programs that the tests need from the system's package manager."""

import os
import shutil
import subprocess
import sys

# How each refreshes its lists, and how it installs.
MANAGERS = {
    "apt-get": (["update"], ["install", "-y", "--no-install-recommends"]),
    "dnf": (["makecache"], ["install", "-y"]),
    "pacman": (["-Sy"], ["-S", "--noconfirm"]),
    "apk": (["update"], ["add"]),
}


def install(package, also_on_debian=()):
    """Only as root. The caller looks whether the program is there afterwards."""
    manager = next(filter(shutil.which, MANAGERS), None)
    if manager and hasattr(os, "geteuid") and os.geteuid() == 0:
        update, add = MANAGERS[manager]
        for arguments in (update, [*add, package, *(also_on_debian if manager == "apt-get" else ())]):
            subprocess.run([manager, *arguments], check=False, stdout=sys.stderr)


def program(name, package=None):
    """Its path. It is installed if it is missing, from the package of the same name unless another is named."""
    package = package or name
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin"])
    if not shutil.which(name, path=path):
        install(package)
    return shutil.which(name, path=path) or sys.exit(f"These tests need {name}. Install the package {package}.")
