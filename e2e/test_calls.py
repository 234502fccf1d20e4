"""A call is made on a real slider, and meets the true chance with the first throw."""

from e2e.test_fingers import HOLD_THE_CLOCK, wait
from tests.playing import record_json

NOTE_THE_COUNTDOWN = """() => {
    const {animate} = Element.prototype;
    Element.prototype.animate = function (frames, duration) {
        if (this.id === 'time-left') window.countdown = duration;
        return animate.call(this, frames, duration);
    };
}"""


def test_a_call_by_touch_and_keys_survives_a_reload_and_is_answered(player):
    player.open(
        "#game?id=g", games={"g": record_json("bidding", "card 6", "bid 3", "out")}, hints="after", speed="normal"
    )
    player.tap("#call-1")
    box = player.page.locator("#slider").bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] - 2, box["y"] + box["height"] / 2)
    player.page.locator("#slider").press("ArrowLeft")
    player.wait("#call[data-action*=' 99 ']")
    player.tap("#call")
    player.wait("html:not(:has(#sheet))")
    assert "%" not in player.reload().text()
    player.page.evaluate(HOLD_THE_CLOCK)  # or the next round would take the answer's place
    player.tap("#main")
    assert player.text("#gloss") == "B called 99%: too high"  # a six among 18 dice comes 96 times in 100


def test_the_time_to_call_runs_down_for_as_long_as_the_bot_rests(player):
    record = record_json("bidding", "card 6", "bid 3", "bid 2", "out", bots=(None, "steady"))
    player.open(games={"g": record}, speed="normal").page.evaluate(HOLD_THE_CLOCK)
    player.page.evaluate(NOTE_THE_COUNTDOWN)
    player.go("#game?id=g")
    duration = player.page.wait_for_function("() => window.countdown").json_value()
    wait(player, duration - 1)
    assert player.step == 4
    wait(player, 1)
    player.wait("html[data-step='5']")
