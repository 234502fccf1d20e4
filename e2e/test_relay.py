"""The page's relay client under Node against real brokers, and how a site gets its relay. No browser."""

import json
import re
import subprocess
import sys
from socket import AF_INET
from urllib.request import urlopen

import psutil
import pytest

from e2e import relays
from e2e.host import Host
from knobel.cli import main
from knobel.site.sources import ROOT

SCENARIOS = [
    "retained",
    "signals",
    "will",
    "second_tab",
    "clock_set_back",
    "restart",
    "forgery",
    "replay",
    "flood",
    "oversized",
]


@pytest.fixture(scope="module", params=["embedded", "mosquitto"])
def relay(request, tmp_path_factory):
    certificate, key = relays.self_signed(tmp_path_factory.mktemp("tls"))
    chosen = relays.embedded() if request.param == "embedded" else relays.mosquitto_behind_tls(certificate, key)
    with chosen as running, pytest.MonkeyPatch.context() as patch:
        patch.setenv("NODE_EXTRA_CA_CERTS", str(certificate))
        yield running


def holds(scenario, url, restart=None):
    command = ["node", ROOT / "e2e/relay_scenarios.mjs", scenario, url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        if node.stdout.readline():
            restart()
            print(file=node.stdin, flush=True)
        return node.wait() == 0


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_client(relay, scenario):
    assert holds(scenario, relay.url, relay.restart)


def test_serve_brings_a_relay_on_loopback_that_ends_with_it(site):
    command = [sys.executable, "-m", "knobel", "serve", "--no-open", "--port", "0", "--json"]
    with psutil.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            (broker,) = server.children()
            assert {it.laddr.ip for process in (server, broker) for it in process.net_connections()} == {"127.0.0.1"}
            with urlopen(url) as page:
                assert b'<meta name="relay" content="/mqtt">' in page.read()
            assert holds("retained", url.replace("http", "ws") + "mqtt")
        finally:
            server.kill()
    psutil.wait_procs([broker], timeout=5)
    assert not broker.is_running() or broker.status() == psutil.STATUS_ZOMBIE


def dark_modules(picture):
    """A character is two modules high, and its ink is light, as on a dark terminal."""
    rows = [[character not in light for character in line] for line in picture.splitlines() for light in ("█▀", "█▄")]
    return rows[: len(rows[0])]


def qr_code_of(text):
    script = "import('uqr').then(({encode}) => console.log(JSON.stringify(encode(process.argv[1], {border: 2}).data)))"
    return json.loads(subprocess.check_output(["node", "-e", script, text], cwd=ROOT / "web"))


def test_lan_opens_the_site_and_prints_a_qr_code_of_its_address(site):
    if not (
        own := {it.address for each in psutil.net_if_addrs().values() for it in each if it.family == AF_INET}
        - {"127.0.0.1"}
    ):
        pytest.skip("This machine is in no network.")
    command = [sys.executable, "-m", "knobel", "serve", "--no-open", "--port", "0", "--lan"]
    with psutil.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            host, port = re.search(r"http://(.*):(\d+)/", server.stdout.readline()).groups()
            (broker,) = server.children()
            assert [{it.laddr.ip for it in one.net_connections()} for one in (server, broker)] == [
                {"0.0.0.0"},
                {"127.0.0.1"},
            ]
            assert holds("retained", f"ws://127.0.0.1:{port}/mqtt")
        finally:
            server.kill()
        picture = server.stdout.read()
    assert host in own
    assert dark_modules(picture) == qr_code_of(f"http://{host}:{port}/")


def named_in(folder):
    with Host(folder) as host, urlopen(host.url) as page:
        allowed = re.findall("connect-src ([^;]*)", page.headers["Content-Security-Policy"])
        return re.findall('name="relay" content="(.*?)"', page.read().decode()), allowed


def test_a_build_names_its_relays_and_allows_just_those(site, tmp_path, monkeypatch):
    monkeypatch.setenv("KNOBEL_RELAY", "wss://c.example")
    main(["build", "--out", str(tmp_path), "--relay", "wss://a.example/mqtt", "--relay", "wss://b.example:8443"])
    assert named_in(tmp_path) == (
        ["wss://a.example/mqtt wss://b.example:8443"],
        ["'self' wss://a.example wss://b.example:8443"],
    )
    worker = (tmp_path / "sw.js").read_bytes()
    main(["build", "--out", str(tmp_path)])
    assert named_in(tmp_path) == (["wss://c.example"], ["'self' wss://c.example"])
    assert (tmp_path / "sw.js").read_bytes() != worker
    assert (b"assets/relay-" in worker, b"_headers" in worker, named_in(site)) == (True, False, ([], []))


@pytest.mark.parametrize(
    "url",
    ["", "/mqtt", "a.example", "https://a.example", "wss://*", "wss://a; script-src *", "wss://u:p@a", "ws://a:70000"],
)
def test_a_bad_relay_is_refused_before_anything_is_written(url, tmp_path, capsys):
    assert main(["build", "--out", str(tmp_path / "site"), "--relay", url]) == 2
    assert ("is not the address of a relay" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])
