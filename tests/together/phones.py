"""Whole pages without a browser: each tab's Python, the storage that a phone's tabs share, and perhaps a relay."""

import json
import re
from base64 import b64encode
from datetime import UTC, datetime
from html import unescape

from knobel.storage.packing import unpacked
from tests.screens.page import PageModel
from tests.screens.store_model import LocalStorage
from tests.together.relay_model import Broker, Client

SITE = "https://example.org/"
SETTINGS = '{"format":1,"speed":"instant","hints":"off"}'


class World:
    """Phones, a clock, and a relay unless they play by link."""

    def __init__(self, has_relay=True):
        self.broker = Broker() if has_relay else None
        self.phones = []
        self.time = 1_800_000_000
        self.requests = 0

    @property
    def tabs(self):
        return [tab for phone in self.phones for tab in phone.tabs]

    def open(self, address="#", stored=None):
        """On a new phone."""
        self.phones.append(Phone(self, stored))
        return self.phones[-1].open(address)

    def settle(self):
        """Until every tab has heard and shown all there is, with no time passing."""
        for _ in range(5000):
            if not sum(tab.work() for tab in self.tabs):
                return self
        raise AssertionError("the pages never come to rest")

    def wait(self, seconds):
        for _ in range(seconds):
            self.settle().time += 1
            for tab in self.tabs:
                tab.tick()
        return self.settle()


class Phone:
    def __init__(self, world, stored=None):
        self.world, self.tabs = world, []
        self.local_storage = LocalStorage({"settings": SETTINGS, **(stored or {})})
        self.is_online = True

    @property
    def storage(self):
        return self.local_storage.items

    @storage.setter
    def storage(self, items):
        self.local_storage.items = items

    @property
    def is_full(self):
        return self.local_storage.is_full

    @is_full.setter
    def is_full(self, is_full):
        self.local_storage.is_full = is_full

    def open(self, address="#"):
        self.tabs.append(tab := Tab(self, address))
        tab.do("refresh")
        self.world.settle()
        return tab

    def close(self):
        for tab in list(self.tabs):
            tab.close()

    def lose_the_network(self):
        """No socket is told."""
        self.is_online = False
        for tab in self.tabs:
            tab.client and tab.client.cut()


class Tab(PageModel):
    """A page with a clock and a line to the relay."""

    def __init__(self, phone, address):
        super().__init__(phone.local_storage, address.removeprefix(SITE))
        self.phone, self.world, self._is_due = phone, phone.world, False
        self.client = self.world.broker and Client(self.world.broker, phone)

    def do(self, action, **request):
        self._is_due = False
        self.world.requests += 1
        surroundings = {
            "drives": self is self.phone.tabs[-1],
            "site": SITE,
            "time": self.world.time,
            "now": datetime.fromtimestamp(self.world.time, UTC).isoformat()[:19],
            **(self.client.request() if self.client else {}),
        }
        if self.exchange(action, surroundings | request):
            self._replied_at = self.world.time
            if self.client:
                self.client.follow(self.reply["tables"], self.reply["signals"])
        return self

    def work(self):
        """Does the next thing that the page would do by itself. Returns whether there was one."""
        action = self.client and self.client.take_action()
        if not action and self.store.wants_refresh:
            action = "refresh"
        # All that is left to do at the end of a game is its review, which is long and involves no other phone.
        shows_the_end = self.game.get("over") and self.game["revision"].startswith(f"{self.game['step']}-")
        if not action and (self._is_due or self.reply["next"] == 0) and not shows_the_end:
            action = "proceed"
        return bool(action and self.do(action))

    def tick(self):
        self._is_due = (
            self.reply["next"] is not None and 1000 * (self.world.time - self._replied_at) >= self.reply["next"]
        )
        if self.client:
            self.client.tick()

    def close(self):
        self.phone.tabs.remove(self)
        if self.client:
            self.client.hang_up()

    def reload(self):
        self.close()
        return self.phone.open(self.address)

    # What a person sees and does

    def text(self, element_id):
        """Empty if it is not there."""
        return super().text(element_id) if f' id="{element_id}"' in self.html else ""

    def tap(self, element_id, **form):
        control = self.controls[element_id]
        if "href" in control:
            return self.go(control["href"])
        self.do(control["data-action"], form=form).world.settle()
        return self

    def go(self, address):
        self.address = address.removeprefix(SITE)
        self.do("open").world.settle()
        return self

    def upload(self, text):
        self.do("import file", upload=b64encode(text.encode()).decode()).world.settle()
        return self

    @property
    def board(self):
        """The address without its sheet."""
        return self.address.partition("&")[0]

    @property
    def invitation(self):
        """Without sending it."""
        if found := re.search('data-(?:invitation|share-link)="(.*?)"', self.html):
            return unescape(found[1])
        back = self.address
        link = self.go(f"{self.board}&sheet=table").controls["send-link"]["data-share-link"]
        self.go(back)
        return link

    def send_link(self):
        link = self.go(f"{self.board}&sheet=table").invitation
        self.tap("send-link", **{"passed-on": "shared"}).go(self.board)
        return link

    @property
    def moves_offered(self):
        """The ids of the buttons that make the move that is due: those of the bar, or else the bids, highest first."""
        in_the_bar = re.findall(r'<button id="(main|second)"[^>]* data-move', self.html)
        return in_the_bar or re.findall(r'<button id="(bid-\d+)"[^>]* data-move', self.html)[::-1]

    @property
    def may_move(self):
        return next(iter(self.moves_offered), None)

    def move(self):
        return self.tap(self.may_move)

    @property
    def stored(self):
        """What is stored, and what waits in this tab's memory for room."""
        return {**self.phone.storage, **self.unsaved}

    @property
    def records(self):
        games = {key.removeprefix("game:"): text for key, text in self.stored.items() if key.startswith("game:")}
        return {name: json.loads(unpacked(text)) for name, text in games.items()}

    @property
    def record(self):
        """Of the open game, without this phone's own notes."""
        return {key: value for key, value in self.records[self.board.partition("=")[2]].items() if key != "knobel"}
