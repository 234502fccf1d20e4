"""The brokers that we ship or set up, and how a site gets its relay. No browser."""

import html
import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from socket import AF_INET
from urllib.parse import urlsplit
from urllib.request import urlopen

import psutil
import pytest

from e2e import relays
from e2e.host import Host
from e2e.relays import trial
from knobel.cli import main
from knobel.site.embedded_relay import embedded_relay, lan_address
from knobel.site.sources import ROOT, SiteError, files_under

DAY = 24 * 3600


@pytest.fixture(scope="module", params=["embedded", "mosquitto"])
def relay(request, tmp_path_factory):
    certificate, key = relays.self_signed(tmp_path_factory.mktemp("tls"))
    chosen = relays.embedded() if request.param == "embedded" else relays.mosquitto_behind_tls(certificate, key)
    with chosen as running, pytest.MonkeyPatch.context() as patch:
        patch.setenv("NODE_EXTRA_CA_CERTS", str(certificate))
        yield running


@pytest.fixture
def embedded():
    with relays.embedded() as running:
        yield running


def waiting(url, table):
    return json.loads(trial("waiting", url, table))


@contextmanager
def knobel(*arguments):
    """Yields the process and its first line. It is killed without warning at the end."""
    command = [sys.executable, "-m", "knobel", *map(str, arguments)]
    with psutil.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, process.stdout.readline()
        finally:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def addresses_of(*processes):
    return {it.laddr.ip for process in processes for it in process.net_connections()}


@pytest.mark.parametrize("name", ["sixteen_tables", "released_phone", "oversized", "stranger"])
def test_every_relay_stands_the_trial(relay, name):
    trial(name, relay.url)


@pytest.mark.parametrize("name", ["flooded_table", "offenders"])
def test_the_embedded_relay_keeps_to_its_bounds(embedded, name):
    trial(name, embedded.url)


def test_a_waiting_move_outlasts_a_restart(relay):
    trial("leave", relay.url, "table", "anna", "move")
    relay.restart()
    assert waiting(relay.url, "table") == ["move"]
    relay.restart(empty=True)
    assert waiting(relay.url, "table") == []


def test_a_move_is_kept_though_the_relay_is_killed_with_the_echo(embedded):
    trial("leave_and_kill", embedded.url, "table", "anna", "move", embedded.process.pid)
    assert embedded.process.wait() != 0
    embedded.restart()
    assert waiting(embedded.url, "table") == ["move"]


@pytest.mark.parametrize("damage", [b"", b'{"topic": "knobel/table/anna/message", "payl', b"null", b"\xff\0"])
def test_a_damaged_file_costs_only_its_own_message(embedded, damage):
    trial("leave", embedded.url, "table", "anna", "damaged")
    (file,) = files_under(embedded.data)
    trial("leave", embedded.url, "table", "ben", "whole")
    file.write_bytes(damage)
    file.parent.with_name("0" * 32).write_text("a file in place of a table's folder")
    embedded.restart()
    assert waiting(embedded.url, "table") == ["whole"]


def test_a_move_waits_for_sixty_days(embedded):
    for days in (59, 61):
        before = files_under(embedded.data)
        trial("leave", embedded.url, "table", f"phone{days}", f"{days} days old")
        (file,) = set(files_under(embedded.data)) - set(before)
        os.utime(file, (time.time() - days * DAY,) * 2)
    embedded.restart()
    assert (waiting(embedded.url, "table"), len(files_under(embedded.data))) == (["59 days old"], 1)


def test_a_full_relay_keeps_no_new_table_and_gives_up_no_old_one(embedded):
    trial("leave", embedded.url, "old", "anna", "first")
    filler = embedded.data / "waiting-moves" / ("0" * 32)
    filler.mkdir()
    for number in range(9999):
        (filler / str(number)).touch()
    embedded.restart()
    trial("pass_on", embedded.url, "new", "ben", "not kept")
    trial("leave", embedded.url, "old", "anna", "second")
    assert (waiting(embedded.url, "old"), waiting(embedded.url, "new")) == (["second"], [])


def test_two_relays_share_one_folder(embedded):
    with embedded_relay(embedded.data) as second:
        other_url = f"ws://127.0.0.1:{second.port}/mqtt"
        trial("race", embedded.url, other_url, "table")
        assert waiting(embedded.url, "table") == waiting(other_url, "table") == ["last"]
    assert len(files_under(embedded.data)) == 1


def test_serve_brings_a_relay_on_loopback_that_ends_with_it_and_keeps_its_moves(site, data_folder):
    with knobel("serve", "--no-open", "--port", 0) as (server, first_line):
        url = re.search(r"http://\S+", first_line)[0]
        assert re.match("Other phones cannot reach .* --lan", server.stdout.readline())
        (broker,) = server.children()
        assert addresses_of(server, broker) == {"127.0.0.1"}
        with urlopen(url) as page:
            assert b'<meta name="relay" content="/mqtt">' in page.read()
        trial("crowd", url.replace("http", "ws") + "mqtt")
        trial("leave", url.replace("http", "ws") + "mqtt", "table", "anna", "move")
    psutil.wait_procs([broker], timeout=5)
    assert not broker.is_running() or broker.status() == psutil.STATUS_ZOMBIE
    assert len(files_under(data_folder)) == 1
    with knobel("serve", "--no-open", "--port", 0, "--json") as (_, first_line):
        assert waiting(json.loads(first_line)["url"].replace("http", "ws") + "mqtt", "table") == ["move"]


@pytest.mark.parametrize(("option", "address"), [([], "0.0.0.0"), (["--host", "127.0.0.1"], "127.0.0.1")])
def test_the_relay_runs_alone_and_ends_if_its_broker_does(tmp_path, data_folder, option, address):
    with knobel("relay", "--port", 0, "--data", tmp_path / "new", "--json", *option) as (process, first_line):
        url = json.loads(first_line)["url"]
        (broker,) = process.children()
        assert (addresses_of(broker), urlsplit(url).hostname) == ({address}, "127.0.0.1")
        with urlopen(url.replace("ws", "http", 1)) as health:
            assert health.status == 200
        trial("leave", url, "table", "anna", "move")
        broker.kill()
        assert process.wait() == 2
    assert (len(files_under(tmp_path / "new")), files_under(data_folder)) == (1, [])


def test_a_relay_that_cannot_start_says_why(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["relay", "--host", "127.0.0.1", "--port", str(port)]) == 2
    assert capsys.readouterr().err == f"knobel: Port {port} is in use. Choose another with --port.\n"
    (tmp_path / "file").touch()
    assert main(["relay", "--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path / "file")]) == 2
    assert f"cannot keep waiting moves in {tmp_path / 'file'}" in capsys.readouterr().err


def dark_modules(picture):
    """A character is two modules high, and its ink is light, as on a dark terminal."""
    rows = [[character not in light for character in line] for line in picture.splitlines() for light in ("█▀", "█▄")]
    return rows[: len(rows[0])]


def qr_code_of(text):
    script = "import('uqr').then(({encode}) => console.log(JSON.stringify(encode(process.argv[1], {border: 2}).data)))"
    return json.loads(subprocess.check_output(["node", "-e", script, text], cwd=ROOT / "web"))


def test_lan_opens_the_site_and_prints_a_qr_code_of_its_address(site):
    addresses = (it for each in psutil.net_if_addrs().values() for it in each if it.family == AF_INET)
    if not (own := {it.address for it in addresses} - {"127.0.0.1"}):
        with pytest.raises(SiteError, match="in no network"):
            lan_address(8000)
        return
    command = [sys.executable, "-m", "knobel", "serve", "--no-open", "--port", "0", "--lan"]
    with psutil.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            host, port = re.search(r"http://(.*):(\d+)/", server.stdout.readline()).groups()
            (broker,) = server.children()
            assert (addresses_of(server), addresses_of(broker)) == ({"0.0.0.0"}, {"127.0.0.1"})
            trial("crowd", f"ws://127.0.0.1:{port}/mqtt")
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
    ("login", "as_the_page_reads_it"),
    [
        ("anna:secret", ["anna", "secret"]),
        ("a%40b:%2F%23%25%C3%BC", ["a@b", "/#%ü"]),
        ("a:b:c@d,e&'f", ["a", "b:c@d,e&'f"]),
    ],
)
def test_a_login_is_in_the_page_but_not_in_the_policy(site, tmp_path, monkeypatch, capsys, login, as_the_page_reads_it):
    urls = [f"wss://{login}@a.example:8884/mqtt", f"wss://{login}@b.example"]
    monkeypatch.setenv("KNOBEL_RELAY", ",".join(urls) + ", ")
    assert main(["build", "--out", str(tmp_path)]) == 0
    (named,), allowed = named_in(tmp_path)
    assert (html.unescape(named).split(), allowed) == (urls, ["'self' wss://a.example:8884 wss://b.example"])
    assert "Everyone can read the relay's login" in capsys.readouterr().out
    script = "const u = new URL(process.argv[1]); JSON.stringify([u.username, u.password].map(decodeURIComponent))"
    assert json.loads(subprocess.check_output(["node", "-p", script, urls[0]])) == as_the_page_reads_it


@pytest.mark.parametrize(
    "url",
    [
        *["", "/mqtt", "a.example", "https://a.example", "wss://*", "wss://a; script-src *", "ws://a:70000"],
        *[
            "wss://u:p@",
            "wss://:p@a",
            "wss://u:p/q@a",
            "wss://u:p#q@a",
            "wss://u:100%@a",
            "wss://u:%ff@a",
            "wss://u:p q@a",
        ],
    ],
)
def test_a_bad_relay_is_refused_before_anything_is_written(url, tmp_path, capsys):
    assert main(["build", "--out", str(tmp_path / "site"), "--relay", url]) == 2
    assert ("is not the address of a relay" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])
