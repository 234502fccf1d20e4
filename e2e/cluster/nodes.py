"""Three NATS nodes on loopback, with the settings of hosting/nats.conf."""

import json
import os
import secrets
import subprocess
from contextlib import contextmanager

from e2e.relays import SETTINGS, free_port, self_signed, wait_for
from e2e.system_packages import program
from hosting.nats_limits import ask_stream, set_limits
from knobel.site.serve import HOST

NAMES = ("one", "two", "three")


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, {}
        self.certificate, self.key = self_signed(folder)
        self.password = secrets.token_hex()
        self.ports = {name: {use: free_port() for use in ("ADMIN", "CLUSTER", "PUBLIC")} for name in NAMES}
        self.urls = [f"wss://{HOST}:{ports['PUBLIC']}/mqtt" for ports in self.ports.values()]

    def start(self, name):
        values = {
            "NODE_NAME": name,
            "STORE": str(self.folder / name),
            "CERTIFICATE": str(self.certificate),
            "KEY": str(self.key),
            "ADMIN_PASSWORD": self.password,
            "ROUTES": [f"nats://{HOST}:{ports['CLUSTER']}" for ports in self.ports.values()],
            **{f"{use}_ADDRESS": f"{HOST}:{port}" for use, port in self.ports[name].items()},
        }
        command = [program("nats-server"), "-c", SETTINGS / "nats.conf", "--log", self.folder / f"{name}.log"]
        environment = os.environ | {variable: json.dumps(value) for variable, value in values.items()}
        self.processes[name] = subprocess.Popen(command, env=environment)
        wait_for(self.ports[name]["PUBLIC"])

    def kill(self, name):
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def set_limits(self, days):
        set_limits(*self._admin, days)

    @property
    def leader(self):
        """The node that writes the retained messages, whose loss hurts most."""
        return ask_stream(*self._admin, "INFO")["cluster"]["leader"]

    @property
    def _admin(self):
        return f"{HOST}:{self.ports[next(iter(self.processes))]['ADMIN']}", self.password


@contextmanager
def running_cluster(folder):
    cluster = Cluster(folder)
    try:
        for name in NAMES:
            cluster.start(name)
        yield cluster
    finally:
        for name in list(cluster.processes):
            cluster.kill(name)
