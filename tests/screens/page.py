"""Talks to the app as the page does, with no browser."""

import json
import re
from base64 import b64encode
from html import unescape
from html.parser import HTMLParser

from knobel.screens.app import App
from knobel.storage.packing import unpacked


class Page:
    """`quota` is in characters. Like web/js/store.js, it refuses what does not fit, or lets it wait."""

    def __init__(self, stored=None, address="#", quota=10**9):
        self.app, self.address, self.revision, self.quota = App(), address, "", quota
        self.stored = {
            key: item if isinstance(item, str) else json.dumps(item, separators=(",", ":"))
            for key, item in (stored or {}).items()
        }
        self.unsaved = {}
        self.do("refresh", changes=dict(self.stored))

    @property
    def used(self):
        return sum(map(len, self.stored.values()))

    def do(self, action, **request):
        room = {"used": self.used, "unsaved": len(self.unsaved)}
        self.reply = self.app.handle(
            {
                "action": action,
                "address": self.address,
                "revision": self.revision,
                "drives": True,
                "space": room,
                **request,
            }
        )
        changes = self.reply["writes"]["changes"]
        if self.reply["writes"]["mayWait"]:
            self.unsaved |= changes
        elif not self._store(changes):
            held = {**self.stored, **self.unsaved}
            return self.do("refresh", changes={key: held.get(key) for key in changes}, trouble="refused")
        for key, text in list(self.unsaved.items()):
            self._store({key: text})
        self.address = self.reply["go"]["address"] if self.reply["go"] else self.address
        self.html, game = str(self.reply["view"]["html"]), self.reply["view"]["game"] or {}
        self.step, self.revision = game.get("step"), game.get("revision", "")
        return self if len(self.unsaved) == room["unsaved"] else self.do("refresh")

    def _store(self, changes):
        before_removing = {**self.stored, **{key: text for key, text in changes.items() if text is not None}}
        if sum(map(len, before_removing.values())) > max(self.quota, self.used):
            return False
        self.stored = {key: text for key, text in {**self.stored, **changes}.items() if text is not None}
        self.unsaved = {key: text for key, text in self.unsaved.items() if key not in changes}
        return True

    @property
    def controls(self):
        """The attributes of each element that can be tapped, by its id."""
        found, parser = {}, HTMLParser()
        parser.handle_starttag = lambda _tag, attributes: found.update({dict(attributes).get("id"): dict(attributes)})
        parser.feed(self.html)
        return {name: each for name, each in found.items() if "data-action" in each or "href" in each}

    def tap(self, element_id):
        control = self.controls[element_id]
        return self.do(control["data-action"]) if "data-action" in control else self.go(control["href"])

    def text(self, element_id):
        """Up to the first closing tag of its kind."""
        inside = re.search(rf'<(\w+)[^>]* id="{element_id}"[^>]*>(.*?)</\1>', self.html, re.DOTALL)[2]
        return " ".join(unescape(re.sub("<[^>]*>", " ", inside)).split())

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
