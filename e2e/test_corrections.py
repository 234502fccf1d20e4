"""A throw and a name are corrected by tapping them."""

import pytest

from tests.playing import record_json

pytestmark = pytest.mark.running_page

MOVES = ["card 6 6 6", "bid 3", "out", "roll 1 2 3 5 6 6", "keep 6 6", "roll 1 1 2 2"]


def test_a_throw_is_corrected_from_the_log_and_a_name_from_its_seat(player):
    player.open("#game?id=g", {"g": record_json("bidding", *MOVES, knobel={"real_dice": True})})
    for control in "#log", "#correct-3", "#entered-3", "#enter-pips-6", "#main":
        player.tap(control)
    assert (player.text("#warning b"), player.record["moves"]) == ("This takes back the last 2 moves.", MOVES)
    player.tap("#second")
    player.wait(".board")
    assert (player.record["moves"][3:], player.text("#seat-0 .score")) == (["roll 1 2 3 6 6 6"], "3")
    player.reload().tap("#undo")

    player.tap("#seat-1")
    player.tap("#to-people")
    player.fill("[name=name]", "Ada")
    player.page.keyboard.press("Enter")
    player.wait(".board")
    assert (player.record["seats"][1]["name"], player.record["moves"]) == ("Ada", MOVES)
