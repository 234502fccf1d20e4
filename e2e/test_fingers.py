"""Second taps and keys that were meant for what was there before. The page's clock moves only when a test says so."""

import pytest

from tests.beans import five_positions
from tests.beans.positions import RED, card
from tests.playing import record_json

BLANK = card()
HOLD_THE_CLOCK = """() => {
    let now = performance.now(), count = 1e6;
    const held = new Map(), {setTimeout: set, clearTimeout: clear} = window;
    performance.now = () => now;
    window.setTimeout = (run, delay, ...given) =>
        delay ? (held.set(++count, [now + delay, () => run(...given)]), count) : set(run, delay, ...given);
    window.clearTimeout = id => held.delete(id) || clear(id);
    window.pass = milliseconds => {
        now += milliseconds;
        for (const [id, [due, run]] of held) if (due <= now && held.delete(id)) run();
    };
}"""


def wait(player, milliseconds):
    player.page.evaluate("milliseconds => pass(milliseconds)", milliseconds)


def click_twice(player, selector, apart):
    """With the mouse, whose click has arrived when this returns. Returns the step between the two."""
    wait(player, 2000)
    player.page.locator(selector).scroll_into_view_if_needed()
    box = player.page.locator(selector).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.mouse.click(*spot)
    player.settle()
    between = player.page.get_attribute("html", "data-step")
    wait(player, apart)
    player.page.mouse.click(*spot)
    player.settle()
    return between and int(between)


def opened(player, game, *moves, **settings):
    player.open("#game?id=g", {"g": record_json(game, *moves)}, **settings)
    player.page.evaluate(HOLD_THE_CLOCK)


@pytest.mark.motion
def test_the_second_half_of_a_double_tap_works_no_other_control(player):
    opened(player, "beans", BLANK, BLANK, BLANK, BLANK, RED)
    for opener, apart in (("#menu", 50), ("#log", 800), ("#seat-1", 400)):
        click_twice(player, opener, apart)
        assert player.has("#sheet")
        assert click_twice(player, "#close", apart) == player.step == 5
        assert not player.has("#sheet")

    click_twice(player, "#die-1", 50)
    assert (player.has("#die-1[aria-pressed=false]"), player.has("html[data-shield]")) == (True, False)

    player.go("#setup?game=beans")
    for control in ("#add-seat", "#add-seat", "#chair-0"):
        player.tap(control)
    click_twice(player, "#remove-0", 600)
    assert player.page.locator("[id^=chair-]").count() == 3


@pytest.mark.motion
def test_nobody_makes_anothers_move_in_passing(player):
    """A places the last dice of a turn, and the main button becomes B's throw."""
    moves = BLANK, BLANK, BLANK, BLANK, RED, "place black black black | blue blue", "roll red | blue"
    for game in ("tapped", "typed"):
        player.open(f"#game?id={game}", {game: record_json("beans", *moves)}).page.evaluate(HOLD_THE_CLOCK)
        player.tap("#die-0")
        player.tap("#die-1")
        if game == "tapped":
            assert click_twice(player, "#main", 900) == player.step == 8
        else:
            player.page.focus("#main")
            for key in ("Enter", "Enter", "Space"):
                player.page.keyboard.press(key)
                player.settle()
            assert (player.step, player.has("#talk:focus")) == (8, True)
        wait(player, 1000)
        assert (player.has("html[data-shield]"), player.has("#main[data-move]")) == (False, True)


@pytest.mark.motion
def test_a_slow_double_tap_on_a_confirmation_makes_no_second_move(player):
    record = record_json("bidding", "card a a a a a a", bots=(None, "steady"))
    player.open("#game?id=g", {"g": record}, tutor="on", speed="slow").page.evaluate(HOLD_THE_CLOCK)
    player.tap("#bid-1")
    assert player.text("#second") == "Play it anyway"
    click_twice(player, "#second", 700)
    assert player.step == 2  # "Skip to my turn" has taken its place


@pytest.mark.running_page
def test_arrow_keys_move_the_focus_among_the_bids(player):
    player.open("#new?game=bidding&seats=human,human")
    player.page.focus("#bid-2")
    reached = []
    for key in ("ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"):
        player.page.keyboard.press(key)
        reached.append(
            player.page.evaluate("[document.activeElement.id, document.activeElement.getBoundingClientRect().y]")
        )
    assert [name for name, _y in reached[:2]] == ["bid-3", "bid-2"]
    assert (reached[2][1] > reached[1][1], reached[3]) == (True, reached[1])


def test_a_cue_that_cannot_sound_is_dropped(player):
    player.page.add_init_script(
        """window.notes = 0;
        let state = 'suspended', wake;
        const awake = new Promise(done => (wake = done));
        window.wakeAudio = () => ((state = 'running'), wake());
        Object.defineProperty(BaseAudioContext.prototype, 'state', {get: () => state});
        AudioContext.prototype.resume = () => awake;
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;"""
    )
    opened(player, "beans", BLANK, BLANK, BLANK, BLANK, sound="on")
    player.tap("#main")
    wait(player, 1000)
    player.page.evaluate("wakeAudio()")
    assert player.page.evaluate("notes") == 0
    player.tap("#die-0")
    player.tap("#main")
    assert player.page.evaluate("notes") > 0


@pytest.mark.running_page
def test_enter_in_a_name_leads_to_the_next_persons_name(player):
    table = {"seats": "3", "who-2": "human"}
    player.open("#setup?game=beans", table=table).page.focus("#name-0")
    for name in ("Ada", "Cy"):
        player.page.keyboard.type(name)
        player.page.keyboard.press("Enter")
        player.settle()
    assert [player.text(f"#chair-{seat} bdi") for seat in range(3)] == ["Ada", "Pip", "Cy"]


@pytest.mark.motion
def test_a_slow_double_tap_does_not_throw_dice_that_nobody_has_seen(player):
    opened(player, "bidding", "card a a a a a a", "bid 9", "out", "roll 1 2 3 4 5 5")
    player.tap("#die-4")
    assert click_twice(player, "#main", 450) == player.step == 6


@pytest.mark.motion
def test_a_double_tap_on_throw_never_spends_the_second_try(player):
    opened(player, "beans5", *[five_positions.card()] * 4)
    assert click_twice(player, "#main", 450) == player.step == 5
    assert click_twice(player, "#second-try", 950) == player.step == 7
    assert (player.record["moves"][5], player.has(".tray [aria-pressed=true]")) == ("repeat", False)
