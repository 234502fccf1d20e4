import pytest

from e2e.player import Player
from knobel.games import GAMES
from tests.beans.positions import card, reds
from tests.playing import record_json


@pytest.mark.parametrize("game", [game.key for game in GAMES])
def test_a_whole_game_by_keyboard_alone_never_loses_the_focus(player, game):
    def press(selector):
        assert player.page.evaluate("document.activeElement !== document.body")
        for _ in range(40):
            # Positive if the target comes later in the page.
            ahead = player.page.evaluate(
                """selector => {
                    const target = document.querySelector(selector), focused = document.activeElement;
                    return target === focused ? 0 : focused.compareDocumentPosition(target) & 4 ? 1 : -1;
                }""",
                selector,
            )
            player.page.keyboard.press({0: "Enter", 1: "Tab", -1: "Shift+Tab"}[ahead])
            if not ahead:
                return player.settle()
        pytest.fail(f"{selector} cannot be reached")

    player.open()
    player.page.keyboard.press("Tab")
    if player.has(f"#edition-{game}"):
        press(f"#edition-{game}")
    press(f"#play-{game}")
    if game != "bidding":
        press("#options summary")
        player.fill(f"#rule-{game}-target", "3")
    press("#main")
    player.play(press)
    # With these seeds, Bean Dice plays on after the last key. The focus has then left the button, and stays beside it.
    assert player.page.evaluate("document.activeElement.id") == ("main" if game == "bidding" else "talk")
    press("#main")
    assert (player.over, player.record["game"]) == (True, game)
    assert player.page.evaluate("document.activeElement.id") == "heading"
    assert " win" in player.text("#announcer")


@pytest.mark.running_page
def test_dice_are_named_and_throws_and_bot_moves_are_announced(player):
    record = record_json(
        "beans",
        card("blue"),
        card(),
        reds(1),
        card(),
        "roll red black black black | blue blue green",
        bots=(None, "steady"),
    )
    planted = {**record, "moves": [card("green red red"), *record["moves"][1:], "place black | green"]}
    player.open("#game?id=planted", {"g": record, "planted": planted}, speed="slow", hints="odds")
    assert player.page.get_by_role("img", name="counts for the goal").count() == 1
    assert player.page.get_by_role("img", name="green, beige die, counts for the goal").is_visible()
    player.go("#game?id=g")
    blue = player.page.get_by_role("button", name="blue, beige die", exact=True).first
    blue.tap()
    player.wait("#die-4[aria-pressed=true]")
    player.settle()  # the die lifts before Python has answered
    assert player.page.evaluate("document.activeElement.id") == "die-4"
    assert "100% to meet the next order" in player.text("#announcer")
    player.tap("#second")
    player.page.locator("#announcer", has_text="B throws: ").wait_for()
    assert "A meets order 1 (1 blue bean)" in player.text("#announcer")


@pytest.mark.running_page
def test_a_sheet_takes_the_focus_and_gives_it_back(player):
    player.open("#new?game=bidding&seats=human,steady")
    player.page.focus("#goal")
    player.page.keyboard.press("Enter")
    player.wait("#sheet:focus")
    assert player.has("#screen[inert]")
    player.page.keyboard.press("Escape")
    player.wait("#goal:focus")


def test_the_language_comes_from_the_browser_and_can_be_switched(new_context, host):
    player = Player(new_context(locale="de-AT").new_page(), host.url).open()
    assert (player.text("#again b"), player.page.get_attribute("html", "lang")) == ("Schnelles Spiel", "de")
    player.go("#game?id=g")
    assert "nicht gespeichert" in player.text(".notice")
    player.go("#new?game=bidding&seats=human,steady")
    player.tap("#menu")
    player.tap("#set-language-en")
    player.tap("#close")
    assert player.reload().text("#prompt") == "Spieler 1, how many throws do you need?"
