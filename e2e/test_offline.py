import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from e2e.host import Host
from knobel.site.sources import PACKAGE, ROOT, WEB, files_under

OFFLINE = "html[data-offline=ready]"


@pytest.fixture(scope="module")
def next_version(site, tmp_path_factory):
    """A second real build, from sources that differ in one word of Python."""
    folder = tmp_path_factory.mktemp("next")
    for tree in (PACKAGE, WEB):
        shutil.copytree(
            tree, folder / tree.relative_to(ROOT), ignore=shutil.ignore_patterns("node_modules", "__pycache__")
        )
    shutil.copy(ROOT / "index.html", folder)
    words = folder / "py/knobel/bidding/words.py"
    words.write_text(words.read_text(encoding="utf-8").replace("join, undercut", "follow, undercut"), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "knobel", "build", "--out", folder / "site"], cwd=folder / "py", check=True)
    return folder / "site"


@pytest.mark.parametrize(("path", "sets_headers"), [("", True), ("games/knobel/", False)], ids=["netlify", "bare-host"])
def test_after_one_visit_everything_works_with_the_server_stopped(site, tmp_path, on_disk, path, sets_headers):
    shutil.copytree(site, tmp_path / "www" / path)
    with Host(tmp_path / "www", sets_headers) as host:
        player = on_disk(host.url + path)
        player.page.goto(player.url)
        player.wait(OFFLINE)
        assert "works offline" in player.text("#status")
    downloads = Counter(url + "index.html" * url.endswith("/") for url in host.downloads)
    assert downloads == Counter(f"/{path}{file.relative_to(site).as_posix()}" for file in files_under(site))

    player.page.goto(player.url + "?from=home-screen#settings")
    player.ready().tap("#set-speed-instant")
    player.tap("#set-language-de")
    for game in ("bidding", "beans"):
        player.go(f"#rules?game={game}")
        assert "Nach den Regeln" in player.text()
        player.go(f"#new?game={game}&seats=human,steady")
        player.play(player.click, turns=6)
        while player.await_turn() and not player.has("#die-1, #bid-1"):
            player.move(player.click)
        player.click("#die-1")
        player.page.locator("#advice", has_text="%").wait_for()
    player.clear_the_browsers_cache()
    assert player.reload().has(".board")
    assert (player.errors, player.foreign_requests) == ([], [])


def test_the_app_is_installable(host, on_disk):
    player = on_disk(host.url).open()
    player.wait(OFFLINE)
    devtools = player.page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    icons = json.loads(devtools.send("Page.getAppManifest")["data"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    assert player.has("link[rel=apple-touch-icon]")


def test_an_update_is_offered_and_taken_on_a_tap_with_the_game_intact(host, on_disk, next_version):
    player = on_disk(host.url).open("#new?game=bidding&seats=human,human")
    player.wait(OFFLINE)
    player.tap("#main")
    record = player.record
    host.folder = next_version
    host.downloads.clear()
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.page.locator("#update").wait_for()
    assert "join, undercut" in player.reload().text("#prompt")

    with player.page.expect_event("load"):
        player.page.tap("#update")
    assert "follow, undercut" in player.ready().text("#prompt")
    assert player.record == record
    assert [url for url in host.downloads if "pyodide" in url or "numpy" in url or "pyscript" in url] == []
    host.stop()
    assert "follow, undercut" in player.reload().text("#prompt")


def test_a_half_deployed_version_is_never_offered(host, on_disk, next_version, tmp_path):
    player = on_disk(host.url).open("#new?game=bidding&seats=human,human")
    player.wait(OFFLINE)
    player.tap("#main")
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
    assert "join, undercut" in player.reload().text("#prompt")
