"""A call is made on a real slider, and meets the true chance with the first throw."""

from tests.playing import record_json


def test_a_call_by_touch_and_keys_survives_a_reload_and_is_answered(player):
    player.open("#game?id=g", games={"g": record_json("bidding", "card 6", "bid 3", "out")}, hints="after")
    player.tap("#call-1")
    box = player.page.locator("#slider").bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] - 2, box["y"] + box["height"] / 2)
    player.page.locator("#slider").press("ArrowLeft")
    player.wait("#call[data-action*=' 99 ']")
    player.tap("#call")
    player.wait("#screen:not(:has(#sheet))")
    assert "%" not in player.reload().text()
    player.tap("#main")
    assert player.text("#gloss") == "B called 99%: too high"  # a six among 18 dice comes 96 times in 100
