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
from types import SimpleNamespace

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


def trial(name, url, *arguments):
    """Runs one of broker_trials.mjs, fails if it does, and returns what it printed."""
    return subprocess.check_output(["node", ROOT / "e2e/broker_trials.mjs", name, url, *map(str, arguments)])


class Relay:
    def __init__(self, start, scheme="ws"):
        self._start = start
        self._port = free_port()
        self._running = ExitStack()
        self._scratch = TemporaryDirectory()
        self.data = Path(self._scratch.name, "data")
        self.url = f"{scheme}://{HOST}:{self._port}/mqtt"

    def restart(self, empty=False):
        """It comes back at the same address, with what it had stored unless it is to be empty."""
        self.stop()
        if empty:
            shutil.rmtree(self.data)
        self.data.mkdir(exist_ok=True)
        self.process = self._running.enter_context(self._start(self.data, self._port)).process

    def stop(self):
        self._running.close()

    def __enter__(self):
        self.restart()
        return self

    def __exit__(self, *error):
        self.stop()
        self._scratch.cleanup()


@contextmanager
def _mosquitto_at(settings, folder, port, login=None):
    """Only the user, the folders and the address differ from a host's."""
    shutil.copy(SETTINGS / "knobel-access.json", folder)
    if login:
        subprocess.run([program("mosquitto_passwd", "mosquitto"), "-b", "-c", folder / "passwords", *login], check=True)
        settings = re.sub("(?m)^plugin.*", "", settings)
        settings = settings.replace("allow_anonymous true", "password_file /etc/mosquitto/passwords")
    here = re.sub("/(etc|run|var/lib)/mosquitto", str(folder), settings).replace("8443 0.0.0.0", f"{port} {HOST}")
    file = folder / "mosquitto.conf"
    file.write_text(here.replace("user mosquitto", f"user {getpass.getuser()}"))
    with subprocess.Popen([program("mosquitto"), "-c", file], stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(port)
            yield SimpleNamespace(process=process)
        finally:
            process.terminate()


def _mosquitto_settings(certificate=None, key=None):
    settings = (SETTINGS / "mosquitto.conf").read_text()
    if not certificate:
        return re.sub("(cert|key)file .*", "", settings)
    return re.sub("certfile .*", f"certfile {certificate}", re.sub("keyfile .*", f"keyfile {key}", settings))


def embedded():
    return Relay(embedded_relay)


def mosquitto():
    """Without TLS, for a browser, which would not trust the certificate."""
    return Relay(partial(_mosquitto_at, _mosquitto_settings()))


def mosquitto_behind_tls(certificate, key):
    return Relay(partial(_mosquitto_at, _mosquitto_settings(certificate, key)), "wss")


def mosquitto_with_login(user, password, certificate=None, key=None):
    """It stands in for a managed broker: whoever has the login may do anything. Its `url` has no login."""
    start = partial(_mosquitto_at, _mosquitto_settings(certificate, key), login=(user, password))
    return Relay(start, "wss" if certificate else "ws")


if __name__ == "__main__":
    print(program("mosquitto"))
