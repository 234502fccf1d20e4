"""The page's relay client under Node, against real brokers. No browser."""

import subprocess

import pytest

from e2e import relays
from knobel.site.sources import ROOT


@pytest.fixture(scope="module", params=[relays.embedded, relays.mosquitto], ids=["embedded", "mosquitto"])
def relay(request):
    with request.param() as running:
        yield running


@pytest.mark.parametrize(
    "scenario", ["retained", "signals", "second_tab", "big_screen", "restart", "forgery", "next_node"]
)
def test_the_client(relay, scenario):
    command = ["node", ROOT / "e2e/relay_scenarios.mjs", scenario, relay.url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        if node.stdout.readline():
            relay.restart(empty=True)
            print(file=node.stdin, flush=True)
        assert node.wait() == 0
