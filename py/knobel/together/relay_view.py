"""What a phone sees of one table at the relay, and what it must therefore send or clear away."""

from collections.abc import Mapping
from dataclasses import dataclass

from knobel.together.merging import includes
from knobel.together.message import Message


@dataclass(frozen=True)
class RelayView:
    held: Mapping[str, Message]  # the message that the relay keeps for each device
    present: frozenset[str]  # the devices that have this table open
    is_late: bool  # the relay has not taken this phone's message, though it has had time

    def holders(self, message: Message) -> list[str]:
        """The devices whose kept message has all that this one has."""
        return sorted(device for device, held in self.held.items() if includes(held, message))

    def superfluous(self, message: Message) -> list[str]:
        """A finished table needs only one message. Every phone spares the same one."""
        if not (message.course.is_over and (holders := self.holders(message))):
            return []
        return [device for device, held in self.held.items() if device != holders[0] and includes(message, held)]
