"""Holds what this page knows of the relay and the other phones. web/js/protocol.js has the page's side."""

from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from knobel.core.errors import KnobelError
from knobel.together.key import TableKey
from knobel.together.merging import RelayView
from knobel.together.shared_table import Outbox, SharedTable
from knobel.together.wire import read_message


@dataclass
class InvitedTable:
    """Holds a table that this phone is invited to, and has not joined yet."""

    key: TableKey
    device: str
    shared: SharedTable | None  # None until the relay has told the game


@dataclass
class Network:
    has_relay: bool = False
    trouble: str = ""  # why there is no connection, once a try has failed
    views: dict[str, RelayView] = field(default_factory=dict)  # by topic, of the tables that are connected
    invited: InvitedTable | None = None
    attended: str = ""  # the id of the table whose board was open last
    last_shown: dict[str, int] = field(default_factory=dict)  # by game: the step that its board shows next from
    taken_in: dict[str, SharedTable] = field(default_factory=dict)  # by topic: who has heard all of its view
    looked_at: dict[str, int] = field(default_factory=dict)  # by game: when it was last seen to be in step
    _big_screens: frozenset[str] = frozenset()  # the topics of the tables that have one
    _refused: set[str] = field(default_factory=set)
    _untold: list[KnobelError] = field(default_factory=list)
    _signals: list[dict[str, str]] = field(default_factory=list)

    def absorb(self, relay: Mapping[str, Any] | None) -> None:
        """Takes in what the page says has changed."""
        self.has_relay, self.trouble = relay is not None, (relay or {}).get("trouble", "")
        self._big_screens = frozenset((relay or {}).get("bigScreens", ()))
        for topic, seen in (relay or {}).get("tables", {}).items():
            self.views.pop(topic, None)
            self.taken_in.pop(topic, None)
            if seen:
                held = {}
                for device, text in seen["held"].items():
                    try:
                        held[device] = read_message(b64decode(text))
                    except KnobelError as refusal:
                        self.refuse(topic, refusal)
                self.views[topic] = RelayView(held, frozenset(seen["present"]), seen["isLate"])

    def refuse(self, topic: str, refusal: KnobelError) -> None:
        """Notes that a message was refused. The relay shows it again and again, so each cause is told once."""
        if (cause := f"{topic} {refusal}") not in self._refused:
            self._refused.add(cause)
            self._untold.append(refusal)

    def take_refusal(self) -> KnobelError | None:
        return self._untold.pop() if self._untold else None

    def is_connected(self, key: TableKey) -> bool:
        return key.topic in self.views

    def is_present(self, shared: SharedTable, seat: int) -> bool:
        """Says whether that seat's phone has lately said that it has the table open."""
        view, member = self.views.get(shared.key.topic), shared.members.get(seat)
        return view is not None and member is not None and member.phone.device in view.present

    def is_away(self, shared: SharedTable, seat: int) -> bool:
        """Says whether that seat's phone has left the table, which is known only while there is a connection."""
        is_another_phone = seat in shared.members and seat not in shared.own_seats
        return is_another_phone and self.is_connected(shared.key) and not self.is_present(shared, seat)

    def has_a_big_screen(self, shared: SharedTable) -> bool:
        """Says whether another device shows this table to the room. That stays so while it reloads."""
        return shared.key.topic in self._big_screens

    def is_held_up(self, shared: SharedTable) -> bool:
        """Says whether what this phone did last has reached nobody, and is not just on its way."""
        view = self.views.get(shared.key.topic)
        return shared.outbox is Outbox.UNSENT and (view is None or view.is_late)

    def signal(self, shared: SharedTable, text: str) -> None:
        self._signals.append({"topic": shared.key.topic, "text": text})

    def take_signals(self) -> list[dict[str, str]]:
        signals, self._signals = self._signals, []
        return signals
