"""“Spot it yourself”: an order that another's throw meets is hidden until its owner taps their card."""

from tests.beans.boards import classes, table_with
from tests.beans.positions import NO_RED, PLACE_RED, RED, card, reds
from tests.screens.page import Page

ON = {"spot": "on", "sound": "on"}
RARE = card("red blue blue blue")


def thrown(own_card, throw=RED, **setup):
    return table_with([None, None, own_card, None], throw, settings=ON, **setup)


def finds(page):
    return page.games[0].get("knobel", {}).get("guesses", [])


def test_a_met_order_is_in_no_seat_log_or_remark_until_its_owner_taps():
    page = thrown(RARE)
    assert ("just met" in page.html, "Lucky" in page.html, "served" in classes(page, "seat-1")) == (False,) * 3
    assert "meets order" not in Page(page.stored, page.address).tap("log").html
    assert 'aria-label="1 order done"' not in page.html
    page.tap("spot-1")
    assert ("just met" in page.html, "Lucky B" in page.html, "Napping" in page.html) == (True, True, False)
    assert "Spotted!" in page.text("seat-1")
    assert finds(page) == ["5 1 spot 0 1"]
    assert "just met" in Page(page.stored, page.address).html


def test_it_is_said_and_sounded_only_once_it_is_found():
    page = table_with([None, None, reds(1), None], settings=ON, knobel={"real_dice": True})
    page.do(f"submit 0 {RED}")
    assert ("meets order" in page.reply["announce"], "score" in page.reply["sound"]) == (False, False)
    page.tap("spot-1")
    assert ("B meets order 1" in page.reply["announce"], "score" in page.reply["sound"]) == (True, True)


def test_a_wrong_tap_is_noted_once_and_makes_no_move():
    page = thrown(reds(1), NO_RED)
    moves = page.games[0]["moves"]
    before = page.tap("spot-1").tap("spot-1").games
    assert ([find.split()[-1] for find in finds(page)], before[0]["moves"]) == (["0"], moves)
    assert "Spotted!" not in page.html
    assert page.do("make_guess 5 0 1 spot").do("make_guess 99 1 1 spot").games == before


def test_an_order_that_nobody_spotted_is_ticked_with_a_tease_when_play_goes_on():
    for page in (thrown(RARE).tap("second"), thrown(RARE).tap("die-3").tap("main")):
        assert ("Napping?" in page.text("seat-1"), finds(page)) == (True, [])
        assert 'aria-label="1 order done"' in page.html
    assert "Napping" not in thrown(RARE).tap("spot-1").tap("second").html
    assert finds(thrown(RARE).tap("second").do("make_guess 5 1 1 spot")) == []


def test_neither_the_harvest_nor_the_title_gives_it_away():
    assert "harvest-1" not in thrown(reds(3)).controls
    assert "harvest-1" in thrown(reds(3)).tap("spot-1").controls
    page = thrown(reds(2), rules={"target": 1})
    assert "about to win" not in page.html
    assert "about to win" in page.tap("spot-1").html


def test_a_bots_order_and_ones_own_field_are_shown_at_once():
    assert "just met" in thrown(reds(1), bots=(None, "steady")).html
    page = table_with([reds(1), None, None, None], RED, PLACE_RED, settings=ON)
    assert ("just met" in page.html, "Napping" in page.html) == (True, False)


def test_a_bot_leaves_every_throw_lying_for_the_same_while():
    def rest(throw, **settings):
        page = table_with([None, None, reds(1), None], throw, settings=settings, bots=("steady", None))
        return page.do("refresh").reply["next"]

    assert rest(RED, **ON) == rest(NO_RED, **ON) > 2 * rest(NO_RED)
