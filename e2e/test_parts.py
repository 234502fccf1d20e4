"""The page patches only what has changed, and lifts a die before Python has answered."""

import json
import re

import pytest

from e2e.player import WORK_DONE
from knobel.games import GAMES
from tests.beans.positions import card
from tests.playing import record_json

ALL_DIFFERENT = "roll black blue red yellow | green orange purple"
THROWN = {"g": record_json("beans", *[card()] * 4, ALL_DIFFERENT, bots=(None, None))}
LIFTED = "[...document.querySelectorAll('.tray [aria-pressed=true]')].map(die => die.id)"
# Gives the lifted dice right after the taps, and after each change of the page until Python has answered them all.
TAP_AND_WATCH = f"""ids => new Promise(done => {{
    for (const id of ids) document.getElementById(id).click();
    const seen = [{LIFTED}], root = document.documentElement;
    new MutationObserver(() => (seen.push({LIFTED}), 'busy' in root.dataset || done(seen)))
        .observe(root, {{attributes: true, subtree: true}});
}})"""


@pytest.mark.running_page
def test_tapped_dice_lift_at_once_and_stay_up_but_python_has_the_last_word(player):
    player.open("#game?id=g", THROWN)
    seen = player.page.evaluate(TAP_AND_WATCH, ["die-0", "die-1", "die-2", "die-1"])
    assert (set(map(tuple, seen)), player.text("#main")) == ({("die-0", "die-2")}, "Plant 2, throw 5")

    player.page.evaluate("document.documentElement.dataset.revision = 'of an earlier throw'")
    seen = player.page.evaluate(TAP_AND_WATCH, ["die-3"])
    assert (seen[0], seen[-1]) == (["die-0", "die-2", "die-3"], ["die-0", "die-2"])


@pytest.mark.motion
def test_neither_a_pick_nor_a_move_restyles_the_whole_board(player):
    """One careless `:has()` in any style sheet makes Chromium do that at every change."""
    player.open("#game?id=g", THROWN)
    browser = player.page.context.browser
    browser.start_tracing(page=player.page, categories=["disabled-by-default-devtools.timeline.invalidationTracking"])
    for control in ("#die-0", "#main"):
        player.tap(control)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [event["args"]["data"] for event in events if event["name"] == "StyleRecalcInvalidationTracking"]
    wholly = {each["nodeName"] for each in restyled if each["subtree"] or ":has()" in each["reason"]}
    assert restyled
    assert [name for name in wholly if re.match("HTML|BODY|MAIN|DIV.*(app|screen|table|farms)", name)] == []


# The page keeps its last view for the next start. Drawn afresh, that must be what the patches have made.
PATCHED_AND_FRESH = """() => {
    document.dispatchEvent(new Event('visibilitychange'));
    const { parts } = JSON.parse(localStorage.getItem('knobel-cache:board')).view;
    const whole = key => parts[key].replace(/<!--([\\w-]+ \\d+)-->/g, (_place, inner) => whole(inner));
    const fresh = Object.assign(document.createElement('div'), {innerHTML: whole('')});
    const outline = top => [...top.querySelectorAll('*')].map(each => [
        each.localName,
        each.getAttributeNames().sort().map(name => `${name}=${each.getAttribute(name)}`),
        each.children.length ? '' : each.textContent,
    ].join(' '));
    return [outline(document.getElementById('app')), outline(fresh)];
}"""


@pytest.mark.parametrize("game", [game.key for game in GAMES])
@pytest.mark.running_page
def test_a_patched_board_is_the_one_that_python_drew(player, game):
    def compare():
        player.wait(WORK_DONE)
        patched, fresh = player.page.evaluate(PATCHED_AND_FRESH)
        assert patched == fresh

    player.open("#game?id=g", {"g": record_json(game, bots=(None, "steady", "steady"))})
    player.play(player.click, each_turn=compare, turns=20)
