"""A web host on this machine that the tests can watch, break, redeploy and stop."""

from http import HTTPStatus
from threading import Event, Thread

from knobel.site.serve import HOST, SiteHandler, server_for

# A page of the same origin that is not Knobel, from which a test can fill the storage.
BLANK = "blank.html"
BLANK_PAGE = b'<!doctype html><link rel="icon" href="blank.html">'


class Host:
    def __init__(self, folder, sets_headers=True):
        self.folder = folder
        self.downloads = []
        self.missing = None  # a part of the paths that answer 404
        self.held = None  # a part of the paths that wait for `release`
        self.stopped = False
        self._released = Event()
        host = self

        class Handler(SiteHandler):
            def site_headers(self):
                return super().site_headers() if sets_headers else {}

            def do_GET(self):
                self.directory = str(host.folder)
                if host.held and host.held in self.path:
                    host._released.wait(120)
                if host.stopped:  # a connection that was kept alive
                    self.close_connection = True
                elif self.path.endswith(BLANK):
                    self.send_response(HTTPStatus.OK)
                    self.send_header("Content-Type", "text/html")
                    self.send_header("Content-Length", str(len(BLANK_PAGE)))
                    self.end_headers()
                    self.wfile.write(BLANK_PAGE)
                elif host.missing and host.missing in self.path:
                    self.send_error(HTTPStatus.NOT_FOUND)
                else:
                    super().do_GET()

            def copyfile(self, source, target):
                host.downloads.append(self.path)
                super().copyfile(source, target)

        self._server = server_for(folder, 0, Handler)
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

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
