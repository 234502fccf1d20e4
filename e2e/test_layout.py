from pathlib import Path

import pytest

from e2e.player import WORK_DONE
from e2e.screens import boards, other_screens, stored_games
from knobel.site.sources import WEB

SIZES = {
    "small": (360, 640),
    "phone": (390, 844),
    "sideways": (640, 360),
    "long": (844, 390),
    "tablet": (820, 1180),
    "desktop": (1280, 800),
}
TOGETHER = [".goals .current .goal, .goals .ripe .cover .goal", ".stage", "#prompt", "#main", ".seats"]
LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")


@pytest.fixture
def browser_context_args(browser_context_args):
    return {**browser_context_args, "reduced_motion": "reduce"}


def faults(player, must_fit=()):
    return player.page.evaluate(f"() => {{ {LAYOUT}; return layoutFaults({list(must_fit)}) }}")


def visit(player, address):
    address, *taps = address.split(" > ")
    player.go(address)
    player.wait(WORK_DONE)
    for control in taps:
        player.wait(control)
        player.click(control)
        player.wait(WORK_DONE)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_screen_fits_every_size_and_the_main_button_stays_in_place(player, language):
    player.open(games=stored_games(), language=language, hints="best")
    found, places = {}, {size: set() for size in SIZES}
    for address in boards() + other_screens():
        visit(player, address)
        for size, (width, height) in SIZES.items():
            player.page.set_viewport_size({"width": width, "height": height})
            if wrong := faults(player, TOGETHER if address in boards() else ()):
                found[address, size] = wrong
            if address in boards():
                places[size].add(tuple(map(round, player.page.locator("#main").bounding_box().values())))
    assert found == {}
    assert {size: len(boxes) for size, boxes in places.items()} == dict.fromkeys(SIZES, 1)


@pytest.mark.parametrize("game", ["bidding", "beans"])
def test_the_goal_the_dice_and_the_button_fit_through_a_whole_german_game_by_touch(player, game):
    player.open(f"#new?game={game}&seats=human,steady,steady,steady,steady", language="de", hints="best")
    found = []
    player.play(each_turn=lambda: found.extend(faults(player, TOGETHER)))
    assert (player.over, found) == (True, [])


def test_text_at_200_percent(player):
    player.open(games=stored_games(), language="de", hints="best")
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    player.go("#game?id=beans-2-place")
    before = player.step
    player.play(turns=3)
    assert player.step >= before + 3
    found = {}
    for address in boards() + other_screens():
        visit(player, address)
        if wrong := faults(player, ["#main"] if address in boards() else ()):
            found[address] = wrong
    assert found == {}


@pytest.mark.parametrize(("theme", "language"), [("light", "en"), ("dark", "de")])
def test_axe_finds_no_violation(player, theme, language):
    player.open(games=stored_games(), theme=theme, language=language, hints="best")
    player.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = {}
    for address in boards() + other_screens():
        visit(player, address)
        violations = player.page.evaluate("axe.run().then(result => result.violations)")
        if violations:
            found[address] = [(each["id"], each["nodes"][0]["html"][:120]) for each in violations]
    assert found == {}


def test_the_safe_areas_are_kept_clear(player):
    player.open("#game?id=beans-2-place", stored_games())
    player.page.set_viewport_size({"width": 390, "height": 844})
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    main, menu = (player.page.locator(selector).bounding_box() for selector in ("#main", "#menu"))
    assert menu["y"] >= 47
    assert main["y"] + main["height"] <= 844 - 34


def test_nothing_moves_for_those_who_ask_for_less_motion(player):
    player.open("#game?id=beans-2-roll", stored_games())
    moving = "document.getAnimations().filter(each => each.animationName !== 'leave').length"
    player.click("#main")
    assert player.page.evaluate(moving) == 0
    player.page.emulate_media(reduced_motion="no-preference")
    assert player.page.evaluate(moving) > 0
