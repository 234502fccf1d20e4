import os

import pytest
from hypothesis import HealthCheck, settings

from knobel.widgets import language

settings.register_profile(
    "quick", max_examples=150, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=20_000, derandomize=False)
settings.load_profile(os.environ.get("KNOBEL_FUZZ", "quick"))


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    yield
    language.use("en")  # a test may have switched it, and the browser tests share this process
