"""The only module that knows of the browser. web/engine.py hands these functions to the page."""

import gc
import json
import shutil
import sys
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from compression import zstd  # type: ignore[import-not-found, unused-ignore]

from knobel.core import odds_loading
from knobel.screens.app import App, cut_down
from knobel.widgets.parts import SentParts

_NUMPY_HOME = "/lib/odds"
odds_loading.is_loaded = False
_app = App()
_sent = SentParts()


def handle(request: str) -> str:
    return json.dumps(cut_down(_app.handle(json.loads(request)), _sent))


def load_odds(numpy: Any) -> None:
    """`numpy` is a JavaScript array of bytes: a zip, compressed with Zstandard."""
    with ZipFile(BytesIO(zstd.decompress(numpy.to_bytes()))) as archive:
        archive.extractall(_NUMPY_HOME)
    sys.path.append(_NUMPY_HOME)
    for game in _app.visit.settings.games():  # another edition has the same modules, and builds its tables when asked
        game.load("strategy")
        if game.has("coach"):
            game.load("coach")
    shutil.rmtree(_NUMPY_HOME)  # all of it is imported by now, and files are kept in memory
    gc.freeze()  # what is imported stays, so later collections need not go through it
    gc.enable()
    odds_loading.is_loaded = True
