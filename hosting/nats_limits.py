"""Limits the age and the size of the messages that a NATS cluster keeps, which its settings file cannot say.

ADMIN_ADDRESS=127.0.0.1:4222 ADMIN_PASSWORD=… python3 nats_limits.py DAYS
"""

import json
import os
import socket
import sys
from typing import Any

RETAINED = "$MQTT_rmsgs"
NANOSECONDS_A_DAY = 86_400 * 10**9
# NATS 2.9 stores a message of 34 kB in Base64. From 2.11 on it is stored as it is, so somewhat larger ones fit too.
MOST_STORED_BYTES = 48_000


def ask_stream(address: str, password: str, verb: str, body: str = "") -> dict[str, Any]:
    host, port = address.rsplit(":", 1)
    login = json.dumps({"user": "admin", "pass": password, "verbose": False})
    request = f"PUB $JS.API.STREAM.{verb}.{RETAINED} answer {len(body)}\r\n{body}"
    with socket.create_connection((host, int(port)), timeout=10) as node, node.makefile() as lines:
        node.sendall(f"CONNECT {login}\r\nSUB answer 1\r\n{request}\r\n".encode())
        line = next(line for line in lines if line.startswith(("{", "-ERR")))
    if line.startswith("-ERR") or "error" in json.loads(line):
        sys.exit(f"NATS refused: {line.strip()}")
    return dict(json.loads(line))


def set_limits(address: str, password: str, days: float) -> None:
    age = round(days * NANOSECONDS_A_DAY)
    settings = ask_stream(address, password, "INFO")["config"]
    settings |= {
        "max_age": age,
        "duplicate_window": min(age, settings["duplicate_window"]),
        "max_msg_size": MOST_STORED_BYTES,
    }
    ask_stream(address, password, "UPDATE", json.dumps(settings))


if __name__ == "__main__":
    set_limits(os.environ["ADMIN_ADDRESS"], os.environ["ADMIN_PASSWORD"], float(sys.argv[1]))
