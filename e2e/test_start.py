import shutil

import pytest

from e2e.host import Host
from e2e.player import Player


def test_the_start_screen_is_there_before_python_and_no_tap_is_lost(player, host):
    host.held = ".wasm"
    player.page.goto(player.url)
    player.page.tap("#again")
    player.page.wait_for_function("() => document.getElementById('progress').value > 0")
    assert player.page.evaluate("document.getElementById('progress').value") < 0.5
    assert not player.has("html[data-engine]")
    host.release()
    record = player.ready().record
    assert (record["game"], [seat.get("bot") is None for seat in record["seats"]]) == ("bidding", [True, False])


def test_a_game_that_is_chosen_before_python_is_the_one_that_is_set_up(player, host):
    host.held = ".wasm"
    player.page.goto(player.url)
    player.page.tap("#play-beans")
    assert not player.has("html[data-engine]")
    host.release()
    player.ready().fill("#name-0", "Ada")
    player.tap("#add-seat")
    player.tap("#main")
    record = player.record
    assert (record["game"], len(record["seats"]), record["seats"][0]["name"]) == ("beans", 3, "Ada")


def test_an_edition_is_chosen_before_python_and_is_there_before_it_next_time(player, host):
    host.held = ".wasm"
    player.page.goto(player.url)
    player.page.tap("#edition-beans5")
    host.release()
    player.ready().wait("#play-beans5")
    player.clear_the_browsers_cache()
    host.held = ".wasm"
    player.page.reload()
    player.page.tap("#play-beans5")
    assert not player.has("html[data-engine]")
    host.release()
    player.ready().fill("#name-0", "Ada")
    player.tap("#edition-beans")
    player.tap("#main")
    assert (player.record["game"], player.record["seats"][0]["name"]) == ("beans", "Ada")


def test_the_last_board_is_there_before_python_and_takes_a_move(player, host):
    player.open("#new?game=bidding&seats=human,human")
    task = player.text(".task")
    player.clear_the_browsers_cache()
    host.held = ".wasm"
    player.page.reload()
    assert (player.text(".task"), player.step, player.has("html[data-engine]")) == (task, 1, False)
    player.page.tap("#bid-7")
    host.release()
    assert player.ready().record["moves"][1:] == ["bid 7"]


def test_python_takes_moves_before_numpy_is_in(player, host):
    host.held = "numpy"
    player.store({"settings": {"format": 1, "hints": "odds"}})
    player.page.goto(player.url + "#new?game=bidding&seats=human,steady")
    player.settle()
    assert "still loading" in player.text("#advice")
    player.move()
    assert (player.step, player.has("html[data-odds]")) == (2, False)
    host.release()
    player.ready().page.wait_for_function("() => document.documentElement.dataset.step > 2")


@pytest.mark.parametrize(
    "missing",
    [".wasm", "python_stdlib", "pyodide.asm.mjs", "assets/engine", "interpreter", "core.js", "numpy", "main-"],
)
def test_a_failed_download_gets_a_message_and_a_retry(page, host, missing):
    player = Player(page, host.url)
    host.missing = missing
    page.goto(host.url)
    page.locator("#retry").wait_for(timeout=30_000)  # sooner than the deadline for a silent line
    assert "does not deliver" in player.text("#status")
    host.missing = None
    with page.expect_event("load"):
        page.tap("#retry")
    assert player.ready().foreign_requests == []


@pytest.mark.parametrize("file", ["main-", ".css", "pyodide.asm.mjs", "numpy"])
def test_a_404_that_the_browser_has_cached_is_mended_without_a_tap(host, page, file):
    host.missing_once = file
    player = Player(page, host.url)
    player.page.goto(host.url, wait_until="commit")
    player.page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    assert player.ready().page.evaluate("document.styleSheets[0].cssRules.length") > 0
    assert [url for url in host.downloads if file in url] != []


@pytest.mark.parametrize("suffix", [".wasm", ".js"])
def test_a_wrong_type_is_named(page, site, suffix):
    with Host(site, sets_headers=False) as host:
        host.types = {suffix: "text/plain"}
        page.goto(host.url)
        page.locator("#status p:visible", has_text="wrong type").wait_for()


def test_a_damaged_file_is_named(page, site, tmp_path):
    next(shutil.copytree(site, tmp_path / "www").glob("assets/knobel-*.pack")).write_text("<h1>Welcome</h1>")
    with Host(tmp_path / "www") as host:
        page.goto(host.url)
        page.locator("#status p:visible", has_text="arrives damaged").wait_for()


def test_a_dead_line_is_named_and_the_start_goes_on_when_it_is_back(page, host):
    host.drops_at = ".wasm"
    page.goto(host.url)
    page.locator("#status p:visible", has_text="Check your connection").wait_for()
    host.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    assert not Player(page, host.url).ready().page.is_visible("#retry")


@pytest.mark.own_context
def test_time_in_another_app_does_not_count_against_the_start(player, host):
    page = player.page
    host.held = ".wasm"
    page.clock.install()
    page.add_init_script("window.away = true; Object.defineProperty(document, 'hidden', {get: () => away})")
    page.goto(player.url)
    page.wait_for_function("() => document.getElementById('progress').value > 0")
    page.clock.run_for(50_000)
    assert not page.is_visible("#retry")
    page.evaluate("away = false")
    while not page.is_visible("#retry"):  # bytes that are still arriving put the deadline off
        page.clock.run_for(50_000)
    assert "Check your connection" in player.text("#status")


def test_a_browser_that_cannot_unpack_is_told_that_it_is_too_old(player):
    player.page.add_init_script("delete globalThis.DecompressionStream")
    player.page.goto(player.url)
    player.page.locator("#retry").wait_for()
    assert "too old" in player.text("#status")


@pytest.mark.parametrize(
    "lack",
    [
        "delete globalThis.WebAssembly",
        "WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError())",
    ],
    ids=["none", "too old"],
)
def test_a_browser_without_webassembly_is_told_so(player, lack):
    player.page.add_init_script(lack)
    player.page.goto(player.url)
    player.page.locator("#retry").wait_for()
    assert "needs WebAssembly" in player.text("#status")


@pytest.mark.running_page
def test_a_bad_link_leads_to_the_start_screen_and_says_why(player):
    player.open("#new?game=chess")
    assert ("no game “chess”" in player.text(".notice"), player.has("#again")) == (True, True)
    for address, cause in {
        "#new?game=beans&seats=human": "2 to 5 seats",
        "#new?game=beans&seats=human,wizard": "no bot “wizard”",
        "#nowhere%ff": "no page",
        "#game?id=" + "x" * 5000: "at most 4000",
    }.items():
        player.go(address)
        assert (cause in player.text(".notice"), player.has("#again")) == (True, True), cause
