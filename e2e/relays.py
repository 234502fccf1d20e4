"""Relays on this machine that the tests can restart. Each has a `url`."""

import getpass
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from e2e.processes import running
from e2e.system_packages import program
from knobel.site.embedded_relay import embedded_relay
from knobel.site.serve import HOST
from knobel.site.sources import ROOT

SETTINGS = ROOT / "hosting"


def free_port():
    with socket.create_server((HOST, 0)) as taken:
        return taken.getsockname()[1]


def wait_for(port):
    deadline = time.monotonic() + 30
    while True:
        try:
            return socket.create_connection((HOST, port)).close()
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def self_signed(folder):
    """A certificate for loopback, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = f"req -x509 -nodes -newkey rsa:2048 -days 1 -subj /CN=relay -addext subjectAltName=IP:{HOST}".split()
    subprocess.run([program("openssl"), *request, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    return certificate, key


class Relay:
    def __init__(self, start, scheme="ws"):
        self._start = start
        self._port = free_port()
        self._running = ExitStack()
        self.url = f"{scheme}://{HOST}:{self._port}/mqtt"

    def restart(self):
        """It comes back empty, at the same address."""
        self.stop()
        self._running.enter_context(self._start(self._port))

    def stop(self):
        self._running.close()

    def __enter__(self):
        self.restart()
        return self

    def __exit__(self, *error):
        self.stop()


@contextmanager
def _mosquitto_at(settings, port):
    """Only the user, the folders and the address differ from a host's."""
    with TemporaryDirectory() as folder:
        shutil.copy(SETTINGS / "knobel.acl", folder)
        here = re.sub("/(etc|run)/mosquitto", folder, settings).replace("8443 0.0.0.0", f"{port} {HOST}")
        file = Path(folder, "mosquitto.conf")
        file.write_text(here.replace("user mosquitto", f"user {getpass.getuser()}"))
        with running(program("mosquitto"), "-c", file):
            wait_for(port)
            yield


def embedded():
    return Relay(embedded_relay)


def mosquitto():
    """Without TLS, for a browser, which would not trust the certificate."""
    return Relay(partial(_mosquitto_at, re.sub("(cert|key)file .*", "", (SETTINGS / "mosquitto.conf").read_text())))


def mosquitto_behind_tls(certificate, key):
    settings = (SETTINGS / "mosquitto.conf").read_text()
    settings = re.sub("certfile .*", f"certfile {certificate}", re.sub("keyfile .*", f"keyfile {key}", settings))
    return Relay(partial(_mosquitto_at, settings), "wss")


if __name__ == "__main__":
    print(program("mosquitto"))
