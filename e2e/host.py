"""A web host on this machine that the tests can watch, break, redeploy and stop."""

from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from knobel.site.build import copy_site
from knobel.site.serve import HOST, SiteHandler, server_for

# A page of the same origin that is not Knobel, from which a test can fill the storage.
BLANK = "blank.html"
BLANK_PAGE = b'<!doctype html><link rel="icon" href="blank.html">'
_used_ports = set()


def _on_a_new_port(folder, handler):
    """A browser that has seen a port before would still have its storage and its files."""
    while (server := server_for(folder, 0, handler)).server_port in _used_ports:
        server.server_close()
    _used_ports.add(server.server_port)
    return server


class Host:
    def __init__(self, folder, sets_headers=True, relay=None):
        if relay:
            self._copy = TemporaryDirectory()
            copy_site(folder, Path(self._copy.name), [relay])
            folder = Path(self._copy.name)
        self.folder = folder
        self.relay = relay
        self.downloads = []
        self.missing = None  # a part of the paths that answer 404
        self.held = None  # a part of the paths that wait for `release`
        self.missing_once = None  # the same for one request, with the headers of the file, as Netlify sends them
        self.drops_at = None  # a part of the path at which the network goes down
        self.down = False
        self.page_addition = self.engine_addition = b""
        self.types = {}  # by suffix, in place of the right ones
        self.stopped = False
        self._released = Event()
        host = self

        class Handler(SiteHandler):
            def site_headers(self):
                return super().site_headers() if sets_headers else {}

            def guess_type(self, path):
                return host.types.get(Path(path).suffix) or super().guess_type(path)

            def send_head(self):
                self.directory = str(host.folder)
                if host.held and host.held in self.path:
                    host._released.wait(120)
                if host.drops_at and host.drops_at in self.path:
                    host.drops_at, host.down = None, True
                if host.stopped or host.down:  # also for a connection that was kept alive
                    self.close_connection = True
                elif self.path.endswith(BLANK):
                    self.send_page(BLANK_PAGE)
                elif host.missing and host.missing in self.path:
                    self.send_error(HTTPStatus.NOT_FOUND)
                elif host.missing_once and host.missing_once in self.path:
                    host.missing_once = None
                    self.send_lasting_404()
                elif host.page_addition and self.path == "/":
                    self.send_page((host.folder / "index.html").read_bytes() + host.page_addition)
                elif host.engine_addition and self.path.startswith("/assets/engine-"):
                    self.send_page((host.folder / self.path[1:]).read_bytes() + host.engine_addition)
                else:
                    return super().send_head()
                return None

            def send_page(self, content):
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", "text/html")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

            def send_lasting_404(self):
                self.send_response_only(HTTPStatus.NOT_FOUND)
                for name, value in {**self.site_headers(), "Content-Length": "0"}.items():
                    BaseHTTPRequestHandler.send_header(self, name, value)
                self.end_headers()

            def copyfile(self, source, target):
                host.downloads.append(self.path)
                super().copyfile(source, target)

        self._server = _on_a_new_port(folder, Handler)
        self.origin = f"http://{HOST}:{self._server.server_port}"
        self.url = self.origin + "/"
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def release(self):
        self._released.set()

    def stop(self):
        if not self.stopped:
            self.stopped = True
            self.release()
            self._server.shutdown()
            self._server.server_close()
            if self.relay:
                self._copy.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
