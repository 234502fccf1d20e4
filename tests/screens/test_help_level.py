"""The bulb, the menu and the tutor each do what they show."""

from tests.playing import record_json
from tests.screens.page import Page

LEVELS = ("off", "after", "odds", "best")


def chosen(page):
    """The level that the bulb's sheet marks."""
    controls = page.tap("hints").controls
    [level] = [level for level in LEVELS if controls[f"set-hints-{level}"]["aria-pressed"] == "true"]
    page.tap("close")
    return level


def test_alone_each_level_is_a_setting_and_closes_the_sheet():
    page = Page({"game:g": record_json("bidding", "card a a a a", bots=(None, "steady"))}, "#game?id=g")
    assert chosen(page) == "after"
    for level in LEVELS:
        page.tap("hints").tap(f"set-hints-{level}").rest()
        assert (page.address, chosen(page), page.app.visit.settings["hints"]) == ("#game?id=g", level, level)
        assert ("Best: " in page.html) == (level == "best")
    assert "set-hints-best" not in page.tap("menu").controls


def test_at_a_shared_screen_the_level_is_that_seats_and_stays_for_the_next_game():
    page = Page(address="#setup?game=bidding").do("start", form={"who-1": "human", "name-0": "Ada", "name-1": "Ben"})
    assert page.tap("hints").text("sheet-title") == "Hints for Ada"
    page.tap("set-hints-odds").do("submit 0 bid 5")
    assert (chosen(page), page.tap("hints").text("sheet-title")) == ("after", "Hints for Ben")
    page.go("#").tap("again")
    assert [[seat.get("help") for seat in game["seats"]] for game in page.games] == [["odds", None]] * 2


def test_dice_that_the_best_move_picked_are_let_go_with_it():
    record = record_json("bidding", "card a a a b b b", "bid 3", "out", "roll 1 2 2 4 4 4")
    page = Page({"game:g": record}, "#game?id=g").tap("hints").tap("set-hints-best").rest()
    assert page.controls["die-3"]["aria-pressed"] == "true"
    assert page.tap("hints").tap("set-hints-after").controls["die-3"]["aria-pressed"] == "false"


def test_the_tutor_speaks_though_the_bulb_is_off():
    page = Page({"game:g": record_json("bidding", "card a a a a a a")}, "#game?id=g")
    page.do("set tutor on").tap("hints").tap("set-hints-off")
    assert "is costly" in page.do("submit 0 bid 1").text("tutor")
