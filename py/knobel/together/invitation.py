"""An invitation is the part of a link that leads to a table. Sent again, it is a move by messenger."""

from dataclasses import dataclass

from knobel.core.errors import N_, KnobelError
from knobel.core.link_code import link_code, read_link_code
from knobel.together.key import KEY_BYTES, TableKey
from knobel.together.message import Message
from knobel.together.wire import Damaged, read_message, write_message


@dataclass(frozen=True)
class Invitation:
    key: TableKey
    message: Message | None  # without one, the game comes from the relay

    def whole_message(self) -> Message:
        if self.message is None:
            raise Damaged
        return self.message

    def __str__(self) -> str:
        return link_code(self.key.secret + (write_message(self.message) if self.message else b""))


def key_of(invitation: str) -> TableKey:
    """Returns the key without reading the game, or checking anything."""
    return TableKey((read_link_code(invitation) or b"")[:KEY_BYTES])


def read_invitation(text: str) -> Invitation:
    content = read_link_code(text)
    if content is None or len(content) < KEY_BYTES:
        raise KnobelError(N_("This invitation is cut off or changed. Ask for the link again."))
    return Invitation(TableKey(content[:KEY_BYTES]), read_message(rest) if (rest := content[KEY_BYTES:]) else None)
