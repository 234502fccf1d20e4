"""Earlier commits, to measure beside today's. They come from the repository's history."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from knobel.site.sources import cached_folder

ROOT = Path(__file__).parents[2]
BUILD = "import pathlib, sys; from knobel.site.build import build; build(pathlib.Path(sys.argv[1]))"


def site_of(commit):
    """That commit's site, as its own code builds it with the packages that it pinned."""

    def build(site):
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        with TemporaryDirectory() as sources:
            subprocess.run(["tar", "-x", "-C", sources], input=archive, check=True)
            pinned = tomllib.loads(Path(sources, "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
            packages = Path(sources, "packages")
            subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--target", packages, *pinned], check=True)
            environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (Path(sources, "py"), packages)))}
            subprocess.run([sys.executable, "-c", BUILD, site], cwd=sources, env=environment, check=True)

    return cached_folder(f"release-{commit}", build)
