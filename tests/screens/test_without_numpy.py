"""The page starts before numpy has arrived."""

import json
import subprocess
import sys

from e2e.screens import boards, other_screens, stored_games
from knobel.site.sources import ROOT


def test_every_kind_of_control_of_every_screen_does_the_same_before_numpy_is_there():
    given = json.dumps({"games": stored_games(), "addresses": [*boards(), *other_screens()]}).encode()
    command = [sys.executable, "-m", "tests.screens.without_numpy"]
    found = json.loads(subprocess.check_output(command, input=given, cwd=ROOT))
    assert found["faults"] == {}
    assert found["tapped"] > 300
    assert found["postponed"] > 2
