import json
import random

import pytest

from e2e.player import Player
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.playing import record_json, submit

OPENING = record_json("bidding", "card a a a a")
# Plays for the human, and tells the test of every step that is shown, with how long the stored record is just then.
PLAY_AND_TELL = """
setInterval(() => document.querySelector('html[data-engine] [data-move]')?.click(), 45);
new MutationObserver(() => {
    const {step} = document.documentElement.dataset;
    const stored = localStorage.getItem('knobel:game:' + location.hash.split('id=')[1]);
    // Only a finished game is stored packed, and then it has every move.
    if (step) console.debug('shown', step, JSON.parse(stored).moves?.length ?? step);
}).observe(document, {subtree: true, attributeFilter: ['data-step']});
"""


def assert_the_dice_and_the_bots_moves_are_the_seeds(record):
    table = Table(record_from({**record, "moves": []}))
    played = record["moves"]
    while table.step < len(played):
        if played[table.step] in table.state.anytime_moves() or (table.asked and table.state.to_move is not None):
            submit(table, played[table.step])
        elif table.asked:
            submit(table, "draw")
        else:
            table.advance()
    assert list(table.record.moves[: len(played)]) == played


@pytest.mark.parametrize("batch", range(2))
@pytest.mark.service_worker
def test_25_reloads_and_closings_at_random_moments(new_page, host, batch):
    rng, shown = random.Random(batch), []
    game, rules = ("beans", {"target": 999}) if batch % 2 else ("bidding", {})
    records = {
        f"g{n}": record_json(game, bots=(None, "steady", "casual"), seed=f"{batch} {n}", rules=rules) for n in range(25)
    }

    def watch(page):
        page.add_init_script(PLAY_AND_TELL)
        page.on(
            "console", lambda it: it.text.startswith("shown") and shown.append(tuple(map(int, it.text.split()[1:])))
        )
        return page

    player = Player(new_page(), host.url).open(games=records)
    player.wait("html[data-offline=ready]")
    watch(player.page)
    ids = iter(records)
    player.page.goto("about:blank")
    player.page.goto(f"{host.url}#game?id={next(ids)}")
    before, longest = [], 0
    for _ in range(25):
        player.wait("html[data-engine=ready]" if rng.random() < 0.5 else "html[data-odds=ready]")
        player.page.wait_for_timeout(rng.uniform(0, 200))
        if player.over:
            assert_the_dice_and_the_bots_moves_are_the_seeds(player.record)
            player.go(f"#game?id={next(ids)}")
            shown.clear()
            before = []
        address = player.page.url
        if rng.random() < 0.75:
            player.page.reload()
        else:
            player.page.close()
            player = Player(watch(new_page()), host.url)
            player.page.goto(address)
        last_shown, moves = max(shown, default=(0, 0))[0], player.record["moves"]
        assert (len(moves) >= last_shown, moves[: len(before)], player.errors) == (True, before, [])
        assert all(step <= stored for step, stored in shown)
        before = moves
        longest = max(longest, len(moves))
    assert longest > 0
    assert_the_dice_and_the_bots_moves_are_the_seeds(player.record)


@pytest.fixture
def mortal(player):
    """A player whose page lets the test reach the worker."""
    player.page.add_init_script("window.worker = () => [...document.querySelectorAll('script[worker]')].at(-1).xworker")
    player.open("#game?id=g", {"g": OPENING}).move()
    return player


EMPTY_THE_NEXT_REQUEST = """const {stringify} = JSON;
    JSON.stringify = (value) => (value?.action ? (JSON.stringify = stringify, '{}') : stringify(value))"""


@pytest.mark.parametrize(
    "harm", ["worker().terminate()", EMPTY_THE_NEXT_REQUEST], ids=["the worker dies", "python raises"]
)
def test_the_page_says_so_restarts_python_and_resumes(mortal, harm):
    warnings = []
    mortal.page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    mortal.wait("html:not(:has(.pending))")
    mortal.page.evaluate(f"() => {{ {harm} }}")
    mortal.page.tap("#main")
    mortal.page.locator(".notice", has_text="has restarted").wait_for()
    assert mortal.ready().step == 2
    mortal.tap("#second")
    assert mortal.record["moves"] == ["card a a a a", "bid 12", "out"]
    # The traceback shows that nothing which an error needs was cut from the standard library.
    assert ("Python does not answer" if "terminate" in harm else "KeyError: 'address'") in warnings[0]


@pytest.mark.running_page
def test_a_double_tap_makes_one_move(player):
    player.open("#game?id=g", {"g": OPENING})
    player.page.evaluate("() => { const bid = document.getElementById('bid-12'); bid.click(); bid.click() }")
    player.settle()
    assert player.step == 2
    player.page.dblclick("#main", delay=40)
    player.settle()
    assert player.record["moves"] == ["card a a a a", "bid 12", "bid 12"]


@pytest.mark.own_context
def test_the_tab_that_is_behind_catches_up_and_a_tap_on_its_stale_board_does_nothing(player, context, host):
    player.open("#game?id=g", {"g": OPENING})
    second = Player(context.new_page(), host.url)
    second.page.goto(player.page.url)
    second.ready().move()
    player.wait("html[data-step='2']")

    # This tab hears nothing of the next move, as when it is frozen in the background.
    player.page.add_init_script("addEventListener('storage', event => event.stopImmediatePropagation())")
    player.reload()
    second.tap("#second")
    player.page.wait_for_function("() => localStorage.getItem('knobel:game:g').includes('\"out\"')")
    assert player.step == 2
    player.tap("#main")
    assert (player.step, player.record["moves"]) == (3, ["card a a a a", "bid 12", "out"])


@pytest.mark.own_context
def test_two_tabs_never_let_the_bots_move_twice(player, context, host):
    context.add_init_script(
        """window.written = [];
        const {setItem} = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
            if (key === 'knobel:game:g') written.push(JSON.parse(text).moves.length);
            setItem.call(this, key, text);
        };"""
    )
    player.open("#game?id=g", {"g": record_json("bidding", bots=("steady", "steady"))}, speed="fast")
    second = Player(context.new_page(), host.url)
    second.page.goto(player.page.url)
    second.ready().page.wait_for_function("() => written.length > 4")
    theirs = second.page.evaluate("written")
    second.page.close()
    player.page.wait_for_function("step => written.at(-1) > step + 2", arg=theirs[-1])
    mine = player.page.evaluate("written")
    assert (set(mine) & set(theirs), mine == sorted(set(mine))) == (set(), True)
    assert_the_dice_and_the_bots_moves_are_the_seeds(json.loads(player.stored("game:g")))
