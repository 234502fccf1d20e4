"""Run by test_without_numpy.py in a process of its own: taps every control before numpy is there, and then after.

Reads the stored games and the addresses from the standard input, and prints what went wrong, both as JSON.
"""

import json
import os
import re
import sys
import traceback
from random import Random

sys.modules["numpy"] = None  # importing it now fails

from knobel.core import odds_loading  # noqa: E402
from knobel.games import GAMES  # noqa: E402
from tests.screens.page import Page  # noqa: E402

SETTINGS = {"format": 1, "hints": "best", "tutor": "on"}
WAITING = "One moment: the odds are still loading."


class InvitedTable(Page):
    """Each draws the same ids and seeds."""

    def __init__(self, games, address):
        self._random, self.files = Random(0), []
        wanted = re.search(r"\bid=([\w-]+)", address)
        names = [wanted[1]] if wanted else ["ladder-over", "bidding-2-bid"]
        super().__init__({**{f"game:{name}": games[name] for name in names}, "settings": SETTINGS}, address)

    def do(self, action, **request):
        os.urandom = self._random.randbytes
        super().do(action, now="2027-02-01T12:00:00", **request)
        self.files += [self.reply["file"]["name"]] if self.reply["file"] else []
        return self

    def follow(self, taps):
        for element_id in taps:
            self.tap(element_id)
        return self

    @property
    def outcome(self):
        others = {key: text for key, text in self.stored.items() if not key.startswith("game:")}
        return self.address, [game["moves"] for game in self.games], others, list(self.files)


def kind_of(control):
    """Two dice are of one kind, and so are two bids, but not two sheets."""
    return re.sub(
        r"\d+|(?<=goal=)[^&]*|(?<=^type ).*|(?<=id=)[\w-]+", "", control.get("data-action") or control["href"]
    )


def ways(games, addresses):
    """Each address with the taps that lead to one control of each kind that its screen has for its game."""
    kinds = set()
    for text in addresses:
        address, *taps = text.split(" > #")
        page, done = InvitedTable(games, address), []
        for element_id in taps:
            if element_id not in page.controls or WAITING in page.html:
                break
            page.tap(element_id)
            done.append(element_id)
        yield address, tuple(done)
        if WAITING in page.html:
            continue
        place = page.reply["view"]["screen"], [game.key for game in GAMES if game.key in text][:1]
        for element_id, control in page.controls.items():
            if control.get("href", "#").startswith("#") and (kind := str((place, kind_of(control)))) not in kinds:
                kinds.add(kind)
                yield address, (*done, element_id)


def main():
    given, faults, early, postponed = json.load(sys.stdin), {}, {}, {}
    odds_loading.is_loaded = False
    for address, taps in dict.fromkeys(ways(**given)):
        try:
            page = InvitedTable(given["games"], address).follow(taps)
            early[address, taps] = page.outcome
            if WAITING in page.html or "sheet=goal" in page.address:  # its odds are help, once they are shown
                postponed[address, taps] = page
            else:
                page.do("proceed").do("proceed")
        except Exception:
            faults[address, taps] = traceback.format_exc(-4)

    del sys.modules["numpy"]
    odds_loading.is_loaded = True
    for (address, taps), outcome in early.items():
        if page := postponed.get((address, taps)):
            outcome = page.do("refresh").outcome
        if taps and outcome != (expected := InvitedTable(given["games"], address).follow(taps).outcome):
            faults[address, taps] = f"{outcome} instead of {expected}"
    named = {" > #".join([address, *taps]): fault for (address, taps), fault in faults.items()}
    json.dump({"faults": named, "tapped": len(early), "postponed": len(postponed)}, sys.stdout)


if __name__ == "__main__":
    main()
