"""One phone's way to a relay on this machine. A test can let it die without a word, or lose a message on it."""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from urllib.parse import urlsplit

from knobel.site.serve import HOST

_LARGER_THAN_A_GREETING = 300  # bytes; only a table's message is


class BadLine:
    def __init__(self, relay_url):
        self.is_dead = self.loses_a_message = False
        self.connections = 0
        self._outages = 0
        line, relay = self, (HOST, urlsplit(relay_url).port)

        class Handler(BaseRequestHandler):
            def handle(self):
                line.connections += 1
                with suppress(OSError), socket.create_connection(relay) as onward:
                    line._carry(self.request, onward)

        self._server = ThreadingTCPServer((HOST, 0), Handler)
        self._server.daemon_threads = True
        self.url = f"ws://{HOST}:{self._server.server_address[1]}/mqtt"
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def die(self):
        """The sockets of this moment stay dead, also once the line is back."""
        self.is_dead = True
        self._outages += 1

    def _carry(self, phone, relay):
        outages = None if self.is_dead else self._outages
        while True:
            for source in select.select([phone, relay], [], [])[0]:
                if not (data := source.recv(65536)):
                    return
                is_a_message = source is phone and len(data) > _LARGER_THAN_A_GREETING
                if is_a_message and self.loses_a_message:
                    self.loses_a_message = False
                elif outages == self._outages:
                    (relay if source is phone else phone).sendall(data)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
