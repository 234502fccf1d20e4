"""Talks to the app as the page does, with no browser."""

import json
from base64 import b64encode

from knobel.screens.app import App


class Page:
    def __init__(self, stored=None, address="#"):
        self.app, self.address, self.step = App(), address, None
        self.app.visit.odds_ready = True
        self.stored = {
            key: item if isinstance(item, str) else json.dumps(item, separators=(",", ":"))
            for key, item in (stored or {}).items()
        }
        self.do("refresh", changes=dict(self.stored))

    def do(self, action, **request):
        self.reply = self.app.handle(
            {"action": action, "address": self.address, "step": self.step, "drives": True, **request}
        )
        self.stored = {key: text for key, text in {**self.stored, **self.reply["writes"]}.items() if text is not None}
        self.address = self.reply["go"]["address"] if self.reply["go"] else self.address
        self.html, self.step = str(self.reply["view"]["html"]), self.reply["view"]["step"]
        return self

    def go(self, address):
        self.address = address
        return self.do("open")

    def settle(self):
        while self.reply["next"] is not None:
            self.do("tick")
        return self

    def upload(self, content, name="file"):
        return self.do(
            f"import {name}", upload=b64encode(content.encode() if isinstance(content, str) else content).decode()
        ).settle()

    @property
    def games(self):
        return [json.loads(text) for key, text in self.stored.items() if key.startswith("game:")]
