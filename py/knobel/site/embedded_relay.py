"""Runs the relay that Knobel brings along, and finds this machine's address in the home network."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from knobel.site.runtime import runtime
from knobel.site.serve import HOST, port_refusal
from knobel.site.sources import WEB, SiteError


@dataclass(frozen=True)
class EmbeddedRelay:
    port: int
    process: "subprocess.Popen[str]"


def data_folder() -> Path:
    """Returns the folder for the waiting moves. It is not in the cache, which anyone may clear."""
    return Path(os.environ.get("KNOBEL_DATA") or user_data_path("knobel"))


@contextmanager
def embedded_relay(data: Path, port: int = 0, host: str = HOST) -> Iterator[EmbeddedRelay]:
    """The relay ends with its standard input, so also if this process is killed."""
    with runtime().start(WEB / "relay" / "broker.mjs", host, port, _writable(data / "waiting-moves")) as broker:
        if not broker.stdout or not (answer := broker.stdout.readline().strip()):
            raise SiteError("The relay did not start.")
        if answer in ("EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"):
            raise SiteError(f"“{host}” is not an address of this machine. Choose another with --host.")
        if not answer.isdigit():
            raise port_refusal(port, answer)
        yield EmbeddedRelay(int(answer), broker)


def _writable(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        advice = "Name another folder in KNOBEL_DATA, or with `knobel relay --data`."
        raise SiteError(f"The relay cannot keep waiting moves in {folder} ({error.strerror}). {advice}") from None
    return folder.resolve()


def lan_address(port: int) -> tuple[str, list[str]]:
    """Returns the site's URL for other devices, and the lines of its QR code."""
    with runtime().start(WEB / "relay" / "lan.mjs", port) as script:
        lines = script.communicate()[0].splitlines()
    if not lines:
        raise SiteError("This machine is in no network, so --lan cannot work.")
    return lines[0], lines[1:]
