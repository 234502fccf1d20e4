import gc
import os
from contextlib import contextmanager
from importlib import import_module
from random import Random

import pytest
from hypothesis import HealthCheck, settings

import knobel
from knobel.core import odds_loading
from knobel.games import GAMES
from knobel.widgets import language
from tests.data.four_orders import FOUR_ORDERS
from tests.playing import DATA

gc.set_threshold(50_000, 20, 100)  # the usual one spends a twentieth of the time on looking for garbage

settings.register_profile(
    "quick", max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=20_000, derandomize=False)
settings.load_profile(os.environ.get("KNOBEL_FUZZ", "quick"))


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield
    odds_loading.is_loaded = True
    language.use("en")  # a test may have switched it, and the browser tests share this process


@contextmanager
def listed(game):
    GAMES.append(game)
    yield game
    GAMES.pop()


@pytest.fixture(autouse=True)
def same_seeds_each_run(monkeypatch, request):
    """A game that a test begins on the page has the same dice every time, so a failure can be repeated."""
    monkeypatch.setattr(os, "urandom", Random(request.node.name).randbytes)


@pytest.fixture
def third_game(monkeypatch):
    """Its folder joins the package, and its game joins the list."""
    monkeypatch.setattr(knobel, "__path__", [*knobel.__path__, str(DATA / "third_game")])
    with listed(import_module("knobel.sky").STARGAZING) as game:
        yield game


@pytest.fixture
def made_up_edition():
    with listed(FOUR_ORDERS) as game:
        yield game
