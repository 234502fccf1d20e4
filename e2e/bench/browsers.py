"""The site, an earlier release of it and the stock page on servers, and browsers with a profile on disk."""

import json
import shutil
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread

import psutil

from e2e.bench.releases import site_of
from e2e.chromium import find_chromium
from e2e.host import Host
from e2e.player import PHONE, Player
from e2e.processes import running
from knobel.site.build import built_site
from knobel.site.runtime import runtime
from knobel.site.serve import HOST, SiteHandler, server_for

TODAY, RELEASE = "today", "2ff1324"
GAMES_OF_BOTH = ("bidding", "beans")
QUIET_SECONDS = 5
STOCK_PAGE = """<!doctype html><link rel="icon" href="blank.html">
<script type="module" src="assets/stock/pyscript/core.js"></script>
<script type="module" src="assets/stock/ready.js"></script>
<script type="py" worker src="assets/stock/worker.py" config="stock.json"></script>"""
STOCK_READY = """import { whenDefined } from "./pyscript/core.js";
await (await whenDefined("py")).xworker.ready;
document.documentElement.dataset.odds = "ready";"""
STOCK_CONFIG = {
    "interpreter": "./assets/stock/pyodide/pyodide.mjs",
    "sync_main_only": True,
    "files": {"./assets/stock/numpy.zip": "/lib/python3.14/site-packages/*"},
}


def add_the_stock_page(folder):
    """Under assets/, so that it gets the same cache headers as Knobel."""
    source, stock = runtime(), folder / "assets" / "stock"
    shutil.copytree(source.packages / "pyodide", stock / "pyodide")
    shutil.copytree(source.packages / "@pyscript/core/dist", stock / "pyscript")
    shutil.copy(source.folder / "numpy.whl", stock / "numpy.zip")
    (stock / "worker.py").write_text("import numpy\n")
    (stock / "ready.js").write_text(STOCK_READY)
    (folder / "stock.json").write_text(json.dumps(STOCK_CONFIG))
    (folder / "stock.html").write_text(STOCK_PAGE)


class BareHandler(SimpleHTTPRequestHandler):
    guess_type = SiteHandler.guess_type

    def log_message(self, *line):
        """The figures are all that is printed."""


class Browsers(ExitStack):
    def __init__(self, playwright):
        super().__init__()
        self.chromium = playwright.chromium
        self.scratch = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.site = shutil.copytree(built_site(), self.scratch / "site")
        add_the_stock_page(self.site)
        self.sites = {TODAY: self.site, RELEASE: site_of(RELEASE)}
        self.hosts = {version: self.enter_context(Host(site)) for version, site in self.sites.items()}

    @contextmanager
    def bare_host(self, version):
        """The address of the same files on Python's own server, which says only when each was last changed."""
        with server_for(self.sites[version], 0, BareHandler) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://{HOST}:{server.server_port}/"
            finally:
                server.shutdown()

    def new_profile(self):
        return tempfile.mkdtemp(dir=self.scratch)

    @contextmanager
    def player(self, profile=None, version=TODAY):
        options = {"executable_path": find_chromium(), "viewport": PHONE, "has_touch": True}
        with self.chromium.launch_persistent_context(profile or self.new_profile(), **options) as context:
            context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
            context.pages[0].wait_for_timeout(2500)  # the browser's own start is no part of any figure
            yield Player(context.pages[0], self.hosts[version].url)

    @contextmanager
    def late_player(self, version):
        """Joins a first visit once it has loaded. DevTools would else keep a copy of every download in the tab."""
        profile = Path(self.new_profile())
        flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", f"--user-data-dir={profile}"]
        host = self.hosts[version]
        host.downloads.clear()
        with running(find_chromium(), *flags, host.url) as browser:
            while "/sw.js" not in host.downloads:  # the page asks for it once all else is in
                if browser.poll() is not None:
                    raise RuntimeError("Chromium ended before the page had loaded.")
                time.sleep(0.2)
            time.sleep(QUIET_SECONDS)
            port = (profile / "DevToolsActivePort").read_text().split()[0]
            with self.chromium.connect_over_cdp(f"http://{HOST}:{port}") as connection:
                page = connection.contexts[0].pages[0]
                page.set_viewport_size(PHONE)
                yield Player(page, host.url).ready(), tab_process(browser.pid)


def tab_process(parent=None):
    """The renderer that holds the page and its worker: by far the largest."""
    renderers = []
    for process in psutil.Process(parent).children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                renderers.append((process.memory_info().rss, process.pid))
    return psutil.Process(max(renderers)[1])
