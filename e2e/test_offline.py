import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from e2e.host import Host
from e2e.player import Player
from knobel.games import GAMES
from knobel.site.relays import HEADERS_FILE
from knobel.site.sources import PACKAGE, ROOT, WEB, files_under

pytestmark = pytest.mark.service_worker

GAME_KEYS = [game.key for game in GAMES]
OFFLINE = "html[data-offline=ready]"
WIPE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
COUNT_CACHED = """async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).length;
}"""
COVERED_CONTROLS = """() => {
    const warning = document.getElementById('offline-warning').getBoundingClientRect();
    const controls = [...document.querySelectorAll('#app :is(a, button, input)')].filter(c => c.checkVisibility());
    return controls.filter(control => control.getBoundingClientRect().top < warning.bottom).map(control => control.id);
}"""


def for_the_browser(site):
    return [file for file in files_under(site) if file.name != HEADERS_FILE]


@pytest.fixture(scope="module")
def next_version(site, tmp_path_factory):
    """A second real build, from sources that differ in one word of Python."""
    folder = tmp_path_factory.mktemp("next")
    for tree in (PACKAGE, WEB):
        shutil.copytree(
            tree, folder / tree.relative_to(ROOT), ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    shutil.copy(ROOT / "index.html", folder)
    words = folder / "py/knobel/bidding/board/words.py"
    words.write_text(words.read_text(encoding="utf-8").replace("fewer than", "less than"), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "knobel", "build", "--out", folder / "site"], cwd=folder / "py", check=True)
    return folder / "site"


@pytest.mark.parametrize(("path", "sets_headers"), [("", True), ("games/knobel/", False)], ids=["netlify", "bare-host"])
def test_after_one_visit_everything_works_with_the_server_stopped(site, tmp_path, page, path, sets_headers):
    shutil.copytree(site, tmp_path / "www" / path)
    with Host(tmp_path / "www", sets_headers) as host:
        player = Player(page, host.url + path)
        player.page.goto(player.url)
        player.wait(OFFLINE)
        assert "works offline" in player.text("#status")
        note, title = (player.page.locator(each).bounding_box() for each in ("#status", "#heading"))
        assert note["y"] + note["height"] <= title["y"] + title["height"] / 5  # a line has room above its letters
    downloads = Counter(url + "index.html" * url.endswith("/") for url in host.downloads)
    assert downloads == Counter(f"/{path}{file.relative_to(site).as_posix()}" for file in for_the_browser(site))

    player.page.goto(player.url + "?from=home-screen#settings")
    player.ready().tap("#set-speed-instant")
    player.tap("#set-hints-odds")
    player.tap("#set-language-de")
    for game in GAME_KEYS:
        player.go(f"#rules?game={game}")
        assert "Nach den Regeln" in player.text()
        player.go(f"#new?game={game}&seats=human,steady")
        player.play(player.click, turns=6)
        while player.await_turn() and not player.has("#die-1, #bid-1"):
            player.move(player.click)
        if player.has("#die-1"):
            player.click("#die-1")
        player.page.locator("#advice", has_text="%").wait_for()
    player.clear_the_browsers_cache()
    assert player.reload().has(".board")
    assert (player.errors, player.foreign_requests) == ([], [])


def test_the_app_is_installable(host, own_profile):
    player = own_profile(host.url).open()
    player.wait(OFFLINE)
    devtools = player.page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    icons = json.loads(devtools.send("Page.getAppManifest")["data"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert player.has("link[rel=apple-touch-icon]")


def test_an_update_is_offered_and_taken_on_a_tap_with_the_game_intact(host, own_profile, next_version):
    player = own_profile(host.url)
    player.page.clock.install()
    player.open("#new?game=bidding&seats=human,human").wait(OFFLINE)
    player.move()
    record = player.record
    host.folder = next_version
    host.downloads.clear()
    player.page.clock.fast_forward("59:00")
    player.page.locator("#update").wait_for()
    assert "fewer than" in player.reload().text("#prompt")

    with player.page.expect_event("load"):
        player.page.tap("#update")
    assert "less than" in player.ready().text("#prompt")
    assert player.record == record
    assert [url for url in host.downloads if "pyodide" in url or "numpy" in url or "pyscript" in url] == []
    host.stop()
    assert "less than" in player.reload().text("#prompt")


def test_a_half_deployed_version_is_never_offered(host, page, next_version, tmp_path):
    player = Player(page, host.url).open("#new?game=bidding&seats=human,human")
    player.wait(OFFLINE)
    player.move()
    mixed = shutil.copytree(next_version, tmp_path / "mixed")
    shutil.copy(host.folder / "index.html", mixed)
    host.folder = mixed
    outcome = player.page.evaluate(
        """async () => {
            const worker = (await (await navigator.serviceWorker.ready).update()).installing;
            return new Promise(done => { worker.onstatechange = () => done(worker.state) });
        }"""
    )
    assert outcome == "redundant"
    assert "fewer than" in player.reload().text("#prompt")


def test_a_version_that_has_lost_a_file_for_good_gives_way_to_the_next(host, page, next_version):
    player = Player(page, host.url).open("#new?game=bidding&seats=human,human")
    player.wait(OFFLINE)
    player.move()
    player.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            await cache.delete((await cache.keys()).find(request => /knobel-.*pack/.test(request.url)));
        }"""
    )
    player.clear_the_browsers_cache()
    host.folder = next_version
    assert "less than" in player.reload().text("#prompt")
    player.wait(OFFLINE)
    host.stop()
    player.clear_the_browsers_cache()
    assert "less than" in player.reload().text("#prompt")


def test_both_games_play_offline_after_a_host_has_done_its_worst(site, host, page):
    every_file = len(for_the_browser(site)) - 1  # but the service worker itself
    host.page_addition = b"<!-- served by a helpful host -->"
    host.missing_once = "numpy"
    host.drops_at = "licences.txt"  # which only the service worker asks for
    player = Player(page, host.url)
    warning = page.locator("#offline-warning p:visible", has_text="Not yet ready")
    player.open("#new?game=beans&seats=human,steady")
    warning.wait_for()
    assert (host.missing_once, host.down, player.has(OFFLINE)) == (None, True, False)
    assert page.evaluate(COVERED_CONTROLS) == []
    host.down = False
    player.wait(OFFLINE)
    assert (page.evaluate(COUNT_CACHED), warning.count()) == (every_file, 0)

    host.down = True
    player.clear_the_browsers_cache()
    page.evaluate(WIPE_CACHES)
    page.evaluate(COME_BACK)
    warning.wait_for()
    assert not player.has(OFFLINE)
    host.down = False
    player.wait(OFFLINE)
    assert page.evaluate(COUNT_CACHED) == every_file

    page.evaluate(WIPE_CACHES)
    player.reload().wait(OFFLINE)
    host.stop()
    player.clear_the_browsers_cache()
    player.reload().wait(OFFLINE)
    for game in GAME_KEYS:
        player.go(f"#new?game={game}&seats=human,steady")
        player.play(player.click, turns=8)
        assert (player.record["game"], player.step > 8) == (game, True)
    assert player.foreign_requests == []
