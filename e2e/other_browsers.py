"""`make browsers`: plays both games in Firefox and in WebKit, with a reload midway.

Playwright's builds are used if they can be had. Else Debian's: firefox-esr, and webkit2gtk-driver with xvfb.
"""

import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.request import Request, urlopen

from playwright.sync_api import Error, sync_playwright

from e2e.host import BLANK, Host
from e2e.player import CAN_ACT, NEXT_TAP, SETTLED
from e2e.processes import running
from e2e.relays import free_port
from knobel.games import GAMES
from knobel.site.build import built_site
from knobel.site.serve import HOST
from knobel.storage.packing import unpacked
from knobel.table.record_json import read_record
from knobel.table.table import Table

PATIENCE_SECONDS = 90
STORED_GAME = "localStorage.getItem('knobel:game:' + location.hash.split('id=')[1])"


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionError):
            if found := attempt():
                return found
        time.sleep(0.03)
    raise TimeoutError("The browser did not get there.")


class ByPlaywright:
    def __init__(self, browser):
        self.version, self._page = browser.version, browser.new_page()
        self.goto, self.click, self.reload = self._page.goto, self._page.click, self._page.reload
        self.run = self._page.evaluate


class ByWebDriver:
    """`send` carries one WebDriver command, given by its name for Marionette and its path for HTTP."""

    def __init__(self, version, send):
        self.version, self._send = version, send

    def goto(self, url):
        self._send("Navigate", "url", url=url)

    def reload(self):
        self._send("Refresh", "refresh")

    def run(self, expression):
        return self._send("ExecuteScript", "execute/sync", script=f"return {expression}", args=[], sandbox=None)

    def click(self, selector):
        [element] = self._send("FindElement", "element", using="css selector", value=selector).values()
        self._send("ElementClick", f"element/{element}/click", id=element)


@contextmanager
def debians_firefox():
    """Debian has no geckodriver, so this speaks Firefox's own protocol: a length, a colon, and JSON."""
    port = free_port()
    with tempfile.TemporaryDirectory() as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        with (
            running("firefox-esr", "--headless", "--marionette", "--profile", profile),
            closing(eventually(lambda: socket.create_connection((HOST, port)))) as line,
        ):
            incoming = line.makefile("rb")

            def receive():
                return json.loads(incoming.read(int(b"".join(iter(lambda: incoming.read(1), b":")))))

            def send(name, path, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters])
                line.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                if error:
                    raise RuntimeError(error["message"])
                return result.get("value", result)

            receive()
            yield ByWebDriver(send("NewSession", "")["capabilities"]["browserVersion"], send)


@contextmanager
def debians_webkit():
    port = free_port()

    def post(path, parameters):
        with urlopen(Request(f"http://{HOST}:{port}/{path}", json.dumps(parameters).encode())) as response:
            return json.load(response)["value"]

    with running("xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        eventually(lambda: socket.create_connection((HOST, port))).close()
        started = post("session", {"capabilities": {}})
        yield ByWebDriver(
            started["capabilities"]["browserVersion"],
            lambda name, path, **parameters: post(f"session/{started['sessionId']}/{path}", parameters),
        )


@contextmanager
def opened(playwright, name):
    subprocess.run([sys.executable, "-m", "playwright", "install", name], check=False, capture_output=True)
    try:
        browser = getattr(playwright, name).launch()
    except Error:
        program, packages, fallback = FALLBACKS[name]
        if not shutil.which(program):
            sys.exit(f"Playwright's {name} cannot be had. Install Debian's: apt-get install {packages}")
        with fallback() as driver:
            yield driver
    else:
        with closing(browser):
            yield ByPlaywright(browser)


FALLBACKS = {
    "firefox": ("firefox-esr", "firefox-esr", debians_firefox),
    "webkit": ("WebKitWebDriver", "webkit2gtk-driver xvfb xauth", debians_webkit),
}


def play(browser, url, game):
    def wait(selector):
        eventually(lambda: browser.run(f"document.querySelector({json.dumps(selector)}) !== null"))

    browser.goto(url + BLANK)
    browser.run("""localStorage.setItem('knobel:settings', '{"format":1,"speed":"instant","hints":"best"}')""")
    browser.goto(f"{url}#new?game={game}&seats=human,steady,steady")
    wait("html[data-odds=ready][data-offline=ready]")
    for turn in range(1000):
        wait(CAN_ACT)
        if browser.run("'over' in document.documentElement.dataset"):
            break
        if turn == 5:
            browser.reload()
            wait(CAN_ACT)
        is_made = False
        while not is_made:
            control, is_made = browser.run(f"({NEXT_TAP})()")
            wait("html:not([data-shield])")
            browser.click(control)
            wait(SETTLED)
    wait("html:not([data-shield])")
    browser.click("#main")
    wait(".result")
    table = Table(read_record(unpacked(browser.run(STORED_GAME))))
    assert table.state.over
    return table.step


if __name__ == "__main__":
    with sync_playwright() as playwright, Host(built_site()) as host:
        for name in sys.argv[1:] or FALLBACKS:
            with opened(playwright, name) as browser:
                for game in (each.key for each in GAMES):
                    print(
                        f"{name} {browser.version}: played {game} in {play(browser, host.url, game)} moves", flush=True
                    )
