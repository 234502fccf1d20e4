"""Earlier commits, to measure beside today's. They come from the repository's history."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from knobel.site.sources import cached_folder

ROOT = Path(__file__).parents[2]
BUILD = "import pathlib, sys; from knobel.site.build import build; build(pathlib.Path(sys.argv[1]))"


def site_of(commit):
    """That commit's site, as its own code builds it."""

    def build(site):
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
        with TemporaryDirectory() as sources:
            subprocess.run(["tar", "-x", "-C", sources], input=archive, check=True)
            environment = {**os.environ, "PYTHONPATH": str(Path(sources, "py"))}
            subprocess.run([sys.executable, "-c", BUILD, site], cwd=sources, env=environment, check=True)

    return cached_folder(f"release-{commit}", build)
