"""Talks to the app as the page does, with no browser."""

import json
import re
from base64 import b64encode
from html import unescape

from bs4 import BeautifulSoup

from knobel.screens.app import App
from knobel.storage.packing import unpacked
from tests.screens.store_model import LocalStorage, Store

_CONTROL = re.compile(r"<(?:button|a)( [^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


class PageModel:
    """Carries a request to Python and its reply to the storage, as web/js/main.js does, and reads what is shown."""

    def __init__(self, storage, address):
        self.app, self.store, self.address, self.reply = App(), Store(storage), address, None

    def exchange(self, action, request):
        """Returns whether the reply is shown: one whose writes are refused never is."""
        self.store.hear_other_tabs()
        usual = {"action": action, "address": self.address, "revision": self.revision, "drives": True}
        reply = self.app.handle({**usual, **self.store.request(), **request})
        if not self.store.write(reply["writes"]):
            return False
        self.reply, self.address = reply, reply["go"]["address"] if reply["go"] else self.address
        return True

    @property
    def unsaved(self):
        return self.store.unsaved

    @property
    def game(self):
        return (self.reply and self.reply["view"]["game"]) or {}

    @property
    def step(self):
        return self.game.get("step")

    @property
    def revision(self):
        return self.game.get("revision", "")

    @property
    def html(self):
        return str(self.reply["view"]["html"])

    @property
    def controls(self):
        """The attributes of each element that can be tapped, by its id."""
        tags = (tag for tag in _CONTROL.findall(self.html) if " data-action" in tag or " href" in tag)
        found = ({name: unescape(value) for name, value in _ATTRIBUTE.findall(tag)} for tag in tags)
        return {each["id"]: each for each in found if "id" in each}

    def text(self, element_id):
        """Up to the first closing tag of its kind."""
        inside = re.search(rf'<(\w+)[^>]* id="{element_id}"[^>]*>(.*?)</\1>', self.html, re.DOTALL)[2]
        return " ".join(unescape(re.sub("<[^>]*>", " ", inside)).split())

    def spoken(self, element_id):
        """The same, with dice that are drawn as their label."""
        element = BeautifulSoup(self.html, "html.parser").find(id=element_id)
        for picture in element.find_all(role="img"):
            picture.replace_with(picture["aria-label"])
        return " ".join(element.get_text(" ").split())


class Page(PageModel):
    """The only tab of its browser. `quota` is in characters."""

    def __init__(self, stored=None, address="#", quota=10**9):
        items = {
            key: item if isinstance(item, str) else json.dumps(item, separators=(",", ":"))
            for key, item in (stored or {}).items()
        }
        self._storage = LocalStorage(items, quota)
        super().__init__(self._storage, address)
        self.do("refresh")

    @property
    def stored(self):
        return self._storage.items

    @property
    def used(self):
        return self._storage.characters

    @property
    def quota(self):
        return self._storage.quota

    @quota.setter
    def quota(self, characters):
        self._storage.quota = characters

    def do(self, action, **request):
        self.exchange(action, request)
        return self.do("refresh") if self.store.wants_refresh else self

    def tap(self, element_id):
        control = self.controls[element_id]
        return self.do(control["data-action"]) if "data-action" in control else self.go(control["href"])

    def go(self, address):
        self.address = address
        return self.do("open")

    def rest(self):
        """Until the hints and other work are done, with no move by a bot."""
        while self.do("proceed", drives=False).reply["next"] == 0:
            pass
        return self

    def settle(self):
        while self.reply["next"] is not None:
            self.do("proceed")
        return self

    def upload(self, content, name="file"):
        return self.do(
            f"import {name}", upload=b64encode(content.encode() if isinstance(content, str) else content).decode()
        ).settle()

    @property
    def games(self):
        return [json.loads(unpacked(text)) for key, text in self.stored.items() if key.startswith("game:")]
