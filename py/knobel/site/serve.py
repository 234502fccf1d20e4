"""Serves a built site on this machine, with the headers of netlify.toml and of the site's own file."""

import contextlib
import errno
import os
import select
import socket
import tomllib
from fnmatch import fnmatchcase
from functools import cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from knobel.site.relays import HEADERS_FILE, OWN_RELAY
from knobel.site.sources import ROOT, SiteError, mark_as_in_use

HOST = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# Python would ask the system, and the registry of some Windows machines calls a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


@cache
def header_rules() -> list[dict[str, Any]]:
    rules: list[dict[str, Any]] = tomllib.loads((ROOT / "netlify.toml").read_text(encoding="utf-8"))["headers"]
    return rules


def headers_for(path: str) -> dict[str, str]:
    matching = (rule["values"] for rule in header_rules() if fnmatchcase(path, rule["for"]))
    return {name: value for values in matching for name, value in values.items()}


def _headers_of(site: Path) -> dict[str, str]:
    """Reads the site's own file of headers, in which the build writes one rule for every path."""
    file = site / HEADERS_FILE
    lines = file.read_text(encoding="utf-8").splitlines()[1:] if file.exists() else []
    return dict(line.strip().split(": ", 1) for line in lines)


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    _extra_headers: dict[str, str]

    def site_headers(self) -> dict[str, str]:
        return _headers_of(Path(self.directory)) | headers_for(urlsplit(self.path).path)

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return _TYPES.get(Path(path).suffix, "application/octet-stream")

    def send_response(self, code: int, message: str | None = None) -> None:
        # An error must not be cached for a year.
        self._extra_headers = self.site_headers() if code < HTTPStatus.BAD_REQUEST else {}
        super().send_response(code, message)
        for name, value in self._extra_headers.items():
            super().send_header(name, value)

    def send_header(self, keyword: str, value: str) -> None:
        # Builds take turns on one port, so a file's age says nothing about whether the browser's copy is current.
        if keyword.title() not in (*self._extra_headers, "Last-Modified"):
            super().send_header(keyword, value)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a closed tab
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing, since a player has no use for a line for each file."""


def handler_with_relay(relay_port: int) -> type[SiteHandler]:
    """The relay shares the site's port, so a cached page finds it again, and a firewall has one port to open."""

    class Handler(SiteHandler):
        def do_GET(self) -> None:
            if self.path != OWN_RELAY:
                return super().do_GET()
            self.close_connection = True
            head = [self.requestline, *(f"{name}: {value}" for name, value in self.headers.items()), "", ""]
            with socket.create_connection((HOST, relay_port)) as relay:
                relay.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                relay.sendall("\r\n".join(head).encode("latin-1"))
                return _splice(self.connection, relay)

    return Handler


def _splice(one: socket.socket, other: socket.socket) -> None:
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)


class _Server(ThreadingHTTPServer):
    # Python lets five connections wait, and the system makes the sixth try again a second or more later.
    request_queue_size = socket.SOMAXCONN

    def __init__(self, address: tuple[str, int], handler: type[SimpleHTTPRequestHandler], site: Path) -> None:
        super().__init__(address, partial(handler, directory=str(site)))
        self._site = site

    def service_actions(self) -> None:
        """`serve_forever` calls this twice a second, whether or not requests come."""
        mark_as_in_use(self._site)


def server_for(
    site: Path, port: int, handler: type[SimpleHTTPRequestHandler] = SiteHandler, host: str = HOST
) -> ThreadingHTTPServer:
    try:
        return _Server((host, port), handler, site)
    except OSError as error:
        raise port_refusal(port, errno.errorcode.get(error.errno or 0, str(error))) from None


def port_refusal(port: int, error_code: str) -> SiteError:
    causes = {"EADDRINUSE": "is in use", "EACCES": "is not allowed to this user"}
    cause = causes.get(error_code.removeprefix("WSA"), f"cannot be used ({error_code})")
    return SiteError(f"Port {port} {cause}. Choose another with --port.")
