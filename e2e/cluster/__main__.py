"""python -m e2e.cluster [TABLES]"""

import json
import os
import resource
import subprocess
import sys
import time
from base64 import b64encode
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Timer

from e2e.cluster.nodes import running_cluster
from e2e.cluster.recordings import recording
from e2e.relays import trial
from knobel.games import GAMES
from knobel.site.relay_check import check_relay

ELECTION_SECONDS = 60
GAMES_MEASURED = 10
MOST_SECONDS = 1200
OPEN_FILES = 10_000
SEAL_BYTES = 24 + 8 + 16  # nonce, stamp and tag
LINK_START = "https://knobel.example.org/#join?table="


def print_sizes(title, recordings):
    sealed = [[len(content) + SEAL_BYTES for _, content in it.messages] for it in recordings]
    figures = {
        "messages": [len(sizes) for sizes in sealed],
        "bytes of the last": [sizes[-1] for sizes in sealed],
        "bytes of all": [sum(sizes) for sizes in sealed],
        "characters of the link": [len(LINK_START + it.invitation) for it in recordings],
    }
    print(title, *(f"{name} {median(values):.0f} (most {max(values)})" for name, values in figures.items()), sep="; ")


def try_the_settings(cluster):
    """The nodes take MQTT only once they have chosen a leader."""
    deadline = time.monotonic() + ELECTION_SECONDS
    while cause := check_relay(cluster.urls[0]).cause:
        if time.monotonic() > deadline:
            sys.exit(cause)
    for name in ("sixteen_tables", "released_phone"):
        trial(name, cluster.urls[0])


def play(recordings, tables, folder):
    """What each stage reported."""
    file, stages, started = folder / "recordings.json", {}, time.monotonic()
    file.write_text(json.dumps([[(seat, b64encode(it).decode()) for seat, it in game.messages] for game in recordings]))
    with running_cluster(folder) as cluster:
        command = ["node", Path(__file__).with_name("tables.mjs"), file, str(tables), *cluster.urls]
        os.environ["NODE_EXTRA_CA_CERTS"] = str(cluster.certificate)
        try_the_settings(cluster)
        with subprocess.Popen(command, stdout=subprocess.PIPE) as phones:
            limit = Timer(MOST_SECONDS, phones.kill)
            limit.start()
            try:
                for facts in map(json.loads, phones.stdout):
                    stages[stage := facts.pop("stage")] = facts
                    if stage == "seated":
                        cluster.set_limits(days=30)
                    elif stage == "midway":
                        facts["killed"] = cluster.leader
                        cluster.kill(facts["killed"])
                    print(f"{time.monotonic() - started:4.0f} s  {stage}: {facts}", flush=True)
            finally:
                limit.cancel()
                phones.kill()
    return stages


def main(tables=1000):
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    played = []
    for game in GAMES:
        for phones in (2, 5):
            recordings = [recording(game, phones, number) for number in range(GAMES_MEASURED)]
            print_sizes(f"{game.key}, {phones} phones, median of {GAMES_MEASURED}", recordings)
            played += recordings if phones == 2 else []
    with TemporaryDirectory() as folder:
        stages = play(played, int(tables), Path(folder))
    if "revisited" not in stages:
        sys.exit("The run did not come to its end.")
    if stages["over"]["lost"] or stages["revisited"]["lost"]:
        sys.exit("Games were lost.")
    print(f"None of {tables} games was lost.")


if __name__ == "__main__":
    main(*sys.argv[1:])
