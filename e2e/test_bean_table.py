"""Several people play Bean Dice on one phone."""

import pytest

from tests.beans.positions import RED, card, reds
from tests.playing import record_json

pytestmark = pytest.mark.running_page


def test_an_order_is_spotted_and_harvested_on_its_seat_and_a_wrong_tap_says_so(player):
    cards = card(), card(), reds(3), card(), card(), card()
    player.open("#game?id=g", {"g": record_json("beans", *cards, RED, bots=(None,) * 3)}, spot="on")
    places = [player.page.locator(f"#seat-{seat}").bounding_box() for seat in range(3)]
    player.tap("#spot-2")
    assert player.page.is_visible("#spot-2 .no-luck")
    player.tap("#spot-1")
    player.tap("#harvest-1")
    assert player.text("#seat-1 .score") == "1"
    player.tap("#second")
    assert [player.page.locator(f"#seat-{seat}").bounding_box() for seat in range(3)] == places
