import pytest

from e2e.player import CAN_ACT, SETTLED
from knobel.games import games_with
from tests.beans.positions import NO_RED, RED, card, reds
from tests.playing import record_json

BLANK = card()
ASKED_AT_EVERY_THROW = card("red", "red", "red"), card("a")
# The timer that lets the game proceed after a rest runs only when the test calls `beat()`.
HOLD_THE_BEAT = """{
    const {setTimeout: set, clearTimeout: clear} = window, held = new Map();
    window.setTimeout = (run, delay, ...given) => {
        const id = set(() => held.has(id) || run(...given), delay);
        if (delay > 0 && String(run).includes('fire')) held.set(id, run);
        return id;
    };
    window.clearTimeout = id => (held.delete(id), clear(id));
    window.beat = () => [...held].forEach(([id, run]) => (clearTimeout(id), run()));
}"""


@pytest.fixture
def unhurried(player):
    """A player for whom the bots wait, however slow the machine is."""
    player.page.add_init_script(HOLD_THE_BEAT)
    return player


def beans(*moves, **more):
    return {"g": record_json("beans", *moves, bots=(None, "steady"), **more)}


@pytest.mark.motion
def test_a_met_order_is_ticked_visibly_with_the_dice_that_met_it(unhurried):
    unhurried.open("#game?id=g", beans(card("red blue"), BLANK, BLANK, BLANK, RED), speed="slow")
    unhurried.tap("#second")
    assert unhurried.page.get_attribute("[id^=board-card-0] .met .hand", "aria-label") == "red, blue"
    assert unhurried.page.get_attribute("#seat-0 .pips", "aria-label") == "1 order done"


@pytest.mark.running_page
def test_one_answer_stands_through_the_bots_whole_turn(player):
    slow_goal = card("blue blue blue blue blue blue")
    moves = *ASKED_AT_EVERY_THROW, slow_goal, BLANK, RED, "place | blue", "roll black black black black | green green"
    player.open("#game?id=g", beans(*moves, first=1))
    player.tap("#standing")
    player.await_turn()
    assert player.text("#main") == "Throw 7 dice"
    assert player.record["moves"].count("wait 0") > 1


def test_an_unasked_harvest_while_the_bot_moves(unhurried):
    unhurried.open("#game?id=g", beans(reds(3), BLANK, BLANK, BLANK, RED, first=1), speed="slow")
    unhurried.tap("#harvest-0")
    assert ("harvest 0" in unhurried.record["moves"], unhurried.text("#seat-0 .score")) == (True, "1")


@pytest.mark.running_page
def test_another_human_harvests_from_their_seat(player):
    player.open("#game?id=g", {"g": record_json("beans", BLANK, BLANK, reds(3), BLANK, RED)})
    player.tap("#seat-1")
    player.tap("#sheet-harvest")
    player.wait("html:not(:has(#sheet))")
    assert player.text("#seat-1 .score") == "1"


def test_the_bots_can_be_paused(unhurried):
    unhurried.open("#new?game=beans&seats=steady,steady", speed="fast")
    unhurried.tap("#pause")
    paused_at = unhurried.step
    unhurried.page.evaluate("beat()")
    assert unhurried.text("#prompt") == "The game is paused."
    unhurried.tap("#main")  # answered only after any move that the beat has set off
    assert unhurried.step == paused_at
    unhurried.page.wait_for_function("step => document.documentElement.dataset.step > step || beat()", arg=paused_at)


@pytest.mark.running_page
def test_undo_takes_back_a_decision_but_not_a_throw(player):
    player.open("#game?id=g", {"g": record_json("bidding", "card a a a a a a", "bid 3", "out", "roll 1 2 3 4 5 5")})
    player.move()
    assert [move.split()[0] for move in player.record["moves"][4:]] == ["keep", "roll"]
    player.wait("html:not([data-shield])")
    player.page.locator("#undo").tap(force=True)
    player.wait(".notice")
    assert ("not once a throw or a card has followed" in player.text(".notice"), player.step) == (True, 6)

    player.go("#new?game=bidding&seats=human,human")
    player.move()
    assert player.step == 2
    player.tap("#undo")
    assert len(player.record["moves"]) == 1


@pytest.mark.running_page
def test_the_log_tells_what_happened_since_my_last_move(player):
    player.open("#game?id=g", beans(BLANK, BLANK, BLANK, BLANK, NO_RED))
    player.tap("#second")
    player.await_turn()
    player.tap("#log")
    lines = player.page.locator("#sheet .log li").all_inner_texts()
    newest_first = "The dice go to A.; B plants; B throws; The dice go to B.; A plants Your last move; A throws"
    assert [" ".join(line.split()) for line in lines[:6]] == newest_first.split("; ")


@pytest.mark.running_page
def test_each_lesson_is_short_has_a_tip_at_every_turn_and_leads_to_a_real_game(player):
    player.open()
    for game in (each.key for each in games_with("lesson")):
        player.go(f"#rules?game={game}")
        player.tap("#main")
        assert player.has("#idea")
        tips = set()
        for _ in range(70):
            player.wait(f"{CAN_ACT}, {SETTLED} #idea")
            if player.has("a#main"):
                break
            tip = "" if player.has("#idea") else player.text(".tip")
            if tip:
                tips.add(tip)
            if "2nd try" in tip:
                player.click("#second-try")
            else:
                player.move(player.click)
        assert (player.text("#main"), len(tips) >= 3) == ("Play a real game", True)
        player.tap("#main")
        player.wait(".board:not(.lesson)")
        assert player.record["game"] == game


@pytest.mark.running_page
def test_a_goal_is_explained_and_the_back_button_closes_the_sheet_then_the_game(player):
    player.open()
    player.tap("#again")
    player.tap("#goal")
    assert player.page.locator("#sheet .example").count() == 2
    player.page.go_back()
    player.wait("#screen:not([inert]) .board")
    player.tap("#menu")
    player.tap("#to-book")
    assert "Each round shows a task" in player.text("#sheet")
    player.tap("#close")
    player.page.go_back()
    player.wait(".start .resume")


@pytest.mark.running_page
def test_the_start_screen_remembers_the_last_table(player):
    player.open()
    player.tap("#play-beans")
    for control in ("#add-seat", "#add-seat", "#add-seat", "#remove-4"):
        player.tap(control)
    player.seat_a_person(2)
    player.fill("#name-2", "Mei")
    player.tap("#main")
    first = player.record
    player.go("#")
    player.reload().tap("#again")
    assert (player.record["game"], player.record["seats"]) == ("beans", first["seats"])
    assert (len(first["seats"]), first["seats"][2]["name"], "bot" in first["seats"][2]) == (4, "Mei", False)
    assert player.record["seed"] != first["seed"]


def test_the_screen_stays_on_during_play_and_sound_is_off_at_first(player):
    player.page.add_init_script(
        """window.calls = [];
        const lock = Object.assign(new EventTarget(), {release: () => calls.push('release')});
        navigator.wakeLock.request = async () => (calls.push('lock'), lock);
        navigator.vibrate = () => calls.push('vibrate');
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => calls.push('sound');"""
    )
    player.open("#new?game=beans&seats=human,human")
    player.tap("#main")
    assert player.page.evaluate("calls") == ["lock"]
    for control in ("#menu", "#set-sound-on", "#set-vibration-on", "#close", "#second"):
        player.tap(control)
    player.play(turns=2)
    player.tap("#back")
    assert set(player.page.evaluate("calls")) == {"lock", "sound", "vibrate", "release"}


@pytest.mark.running_page
def test_a_tap_meant_for_the_only_move_does_not_land_on_the_next_button(player):
    moves = BLANK, BLANK, BLANK, BLANK, RED, "place black black black | blue blue blue"
    player.open("#game?id=g", {"g": record_json("beans", *moves, bots=(None, None))}, speed="slow")
    shielded = player.page.evaluate(
        """() => new Promise(done => {
            const root = document.documentElement;
            const look = () => root.dataset.step === '8' && done('shield' in root.dataset);
            new MutationObserver(look).observe(root, {attributes: true});
            document.getElementById('main').click();
        })"""
    )
    assert (shielded, player.record["moves"][7][:5]) == (True, "place")


def test_a_move_does_not_restyle_the_whole_page(player):
    player.open("#game?id=g", beans(BLANK, BLANK, BLANK, BLANK))
    player.page.evaluate(
        """() => {
            window.restyled = false;
            const language = new MutationObserver(() => (restyled = true));
            language.observe(document.documentElement, {attributeFilter: ['lang']});
        }"""
    )
    player.tap("#main")
    assert (player.has("#die-0"), player.page.evaluate("restyled")) == (True, False)
