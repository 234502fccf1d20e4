"""While the dice roll, the players stay in view, and nothing at their seats tells how the throw ends."""

import pytest

from e2e.preview import Preview
from tests.playing import record_json
from tests.screens.page import Page

SIX, NO_SIX = "roll 6 1 2 3 4 5", "roll 1 1 2 3 4 5"
SEEN_AT = """milliseconds => {
    for (const animation of document.getAnimations()) Object.assign(animation, {currentTime: milliseconds}).pause();
    const isSeen = element => element.checkVisibility({opacityProperty: true, visibilityProperty: true});
    const all = selector => [...document.querySelectorAll(selector)];
    return {
        words: all('.teams :is(.player-name, .score, .tag), .talk').filter(isSeen).map(each => each.textContent),
        colours: all('.teams li').map(seat => getComputedStyle(seat).backgroundColor),
    };
}"""


@pytest.mark.parametrize("before", [(), (NO_SIX, "keep")], ids=["first throw", "last throw"])
def test_the_seats_look_the_same_for_a_hit_and_a_miss_until_the_dice_lie(page, before):
    preview, rolling, lying = Preview(page), [], []
    for throw in (SIX, NO_SIX):
        record = record_json("bidding", "card 6", "bid 2", "out", *before, throw)
        preview.show(Page({"game:g": record}, "#game?id=g").reply["view"])
        rolling.append(page.evaluate(SEEN_AT, 600))
        lying.append(page.evaluate(SEEN_AT, 3000))
    assert rolling[0] == rolling[1]
    assert rolling[0]["words"] == ["A", "B"]
    assert lying[0]["colours"] != lying[1]["colours"]
    assert "+3" in lying[0]["words"]
