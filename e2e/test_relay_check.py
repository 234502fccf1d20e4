"""`knobel relay --check` against brokers on this machine, sound and faulty."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from e2e import relays
from e2e.host import Host
from knobel.cli import main
from knobel.site.relay_check import check_relay
from knobel.site.sources import ROOT, files_under

PASSWORD = "p@ss:w/rd, 100% ü"


@pytest.fixture(scope="module")
def certificate_and_key(tmp_path_factory):
    return relays.self_signed(tmp_path_factory.mktemp("tls"))


@pytest.fixture(scope="module")
def managed(certificate_and_key):
    with relays.mosquitto_with_login("knobel", PASSWORD, *certificate_and_key) as broker:
        yield broker


@pytest.fixture
def trusted(certificate_and_key, monkeypatch):
    monkeypatch.setenv("NODE_EXTRA_CA_CERTS", str(certificate_and_key[0]))


def with_login(url, password):
    return url.replace("://", f"://knobel:{quote(password, safe='')}@")


def test_a_sound_relay_passes_and_is_left_empty(capsys):
    with relays.embedded() as relay:
        assert main(["relay", "--check", relay.url, "--json"]) == 0
        assert files_under(relay.data) == []
    report = json.loads(capsys.readouterr().out)
    assert (report["ok"], report["cause"]) == (True, None)
    assert {"a live message", "a waiting message", "a message of full size", "a last will"} < set(report["passed"])


def test_a_broker_with_tls_and_a_login_passes(managed, trusted, capsys):
    assert main(["relay", "--check", with_login(managed.url, PASSWORD)]) == 0
    assert capsys.readouterr().out.endswith(f"\n{managed.url} can be Knobel's relay.\n")


def test_a_refused_login_is_named(managed, trusted, capsys):
    assert main(["relay", "--check", with_login(managed.url, "wrong")]) == 1
    assert "refused the login" in capsys.readouterr().out
    assert "wants a login" in check_relay(managed.url).cause


def test_trouble_with_tls_is_named(managed):
    assert "will not trust the TLS certificate" in check_relay(managed.url).cause
    assert "whether it is wss: or ws:" in check_relay(managed.url.replace("wss:", "ws:")).cause
    with relays.embedded() as plain:
        assert "does not speak TLS" in check_relay(plain.url.replace("ws:", "wss:")).cause


def test_an_address_without_a_broker_is_named(tmp_path):
    assert "Nothing listens" in check_relay(f"ws://127.0.0.1:{relays.free_port()}/mqtt").cause
    with Host(tmp_path) as host:
        cause = check_relay(host.url.replace("http", "ws") + "mqtt").cause
    assert ("does not answer with MQTT" in cause, "404" in cause) == (True, True)


def test_an_unknown_host_is_named(tmp_path, monkeypatch):
    resolver = tmp_path / "knows-no-name.cjs"
    resolver.write_text('require("dns").lookup = (_name, _options, done) => setImmediate(done, {code: "ENOTFOUND"});')
    monkeypatch.setenv("NODE_OPTIONS", f'--require "{resolver.as_posix()}"')
    assert "No host called localhost" in check_relay("wss://localhost/mqtt").cause


def cause_with(fault):
    command = ["node", ROOT / "e2e/faulty_broker.mjs", fault]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as broker:
        return check_relay(f"ws://127.0.0.1:{int(broker.stdout.readline())}{'' if fault == 'path' else '/mqtt'}").cause


def test_whatever_a_broker_lacks_is_named():
    expected = {
        "path": "only under the path /mqtt",
        "publishing": "must allow publishing",
        "subscribing": "does not allow subscribing",
        "size": "does not take a message of 34 kB",
        "retaining": "does not keep retained messages",
        "will": "no last will",
        "tables": "allows 8 subscriptions",
    }
    # Side by side, since each waits for something that never comes.
    with ThreadPoolExecutor(len(expected)) as threads:
        causes = dict(zip(expected, threads.map(cause_with, expected), strict=True))
    assert {fault: cause for fault, cause in causes.items() if expected[fault] not in str(cause)} == {}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["mqtts://127.0.0.1:8883"], "is not the address of a relay"), (["ws://127.0.0.1", "--port", "0"], "no --port")],
)
def test_bad_input_is_not_tried(arguments, words, capsys):
    assert (main(["relay", "--check", *arguments]), words in capsys.readouterr().err) == (2, True)
