"""While the dice roll, the players stay in view, and nothing at their seats tells how the throw ends."""

import pytest

from e2e.preview import Preview
from tests.playing import record_json
from tests.screens.page import Page

SIX, NO_SIX = "roll 6 1 2 3 4 5", "roll 1 1 2 3 4 5"
STOP_AT = """milliseconds => {
    for (const animation of document.getAnimations()) Object.assign(animation, {currentTime: milliseconds}).pause();
}"""
IS_SEEN = "selector => document.querySelector(selector).checkVisibility({opacityProperty: true})"


def seats_at(page, milliseconds):
    """A picture of the seats, without their rounded corners."""
    page.evaluate(STOP_AT, milliseconds)
    boxes = [seat.bounding_box() for seat in page.locator(".teams li").all()]
    return [page.screenshot(clip={**box, "x": box["x"] + 14, "width": box["width"] - 28}) for box in boxes]


@pytest.mark.parametrize("before", [("bid 1", "out"), ("bid 2", "out", NO_SIX, "keep")], ids=["first", "last"])
@pytest.mark.motion
def test_the_seats_look_the_same_for_a_hit_and_a_miss_until_the_dice_lie(page, before):
    preview, rolling, lying = Preview(page, is_painted=True), [], []
    for throw in (SIX, NO_SIX):
        record = record_json("bidding", "card 6", *before, throw, bots=(None, "steady"))
        preview.show(Page({"game:g": record}, "#game?id=g").reply["view"])
        rolling.append(seats_at(page, 600))
        assert (page.evaluate(IS_SEEN, ".teams .player-name"), page.evaluate(IS_SEEN, ".talk")) == (True, False)
        lying.append(seats_at(page, 3000))
    assert rolling[0] == rolling[1]
    assert lying[0] != lying[1]
