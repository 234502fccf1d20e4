"""Holds what the page says with one tap. web/js/protocol.js has the page's side."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from knobel.screens.frame.address import HOME
from knobel.storage.space import StorageSpace


@dataclass(frozen=True)
class Request:
    action: str = ""
    address: str = HOME
    revision: str = ""  # of the game that was on screen at the tap
    form: Mapping[str, str] = field(default_factory=dict)
    upload: bytes = b""
    site: str = ""  # the page's address
    now: str = ""  # the local time, as in 2027-01-31T20:15:00
    time: int = 0  # in seconds since 1970
    languages: Sequence[str] = ()
    drives: bool = False  # only one tab lets a game's bots move
    can_share: bool = False
    space: StorageSpace = field(default_factory=StorageSpace)

    @classmethod
    def read(cls, sent: Mapping[str, Any]) -> "Request":
        as_sent = ("action", "revision", "form", "site", "now", "time", "languages", "drives")
        return cls(
            **{name: sent[name] for name in as_sent if name in sent},
            address=sent["address"] or HOME,
            upload=b64decode(sent.get("upload", "")),
            can_share=sent.get("canShare", False),
            space=StorageSpace(**sent.get("space", {})),
        )

    @property
    def today(self) -> date:
        """Returns the date on the player's own clock."""
        return date.fromisoformat(self.now[:10]) if self.now else date.today()
