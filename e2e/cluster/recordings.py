"""Whole games as the messages that their phones send, with casual bots deciding for the people."""

import random
from dataclasses import dataclass

from knobel.core.moves import AndThrow, Draw
from knobel.storage.shared_tables import new_device
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.together.invitation import Invitation
from knobel.together.key import TableKey
from knobel.together.opening import first_message
from knobel.together.shared_table import SharedTable
from knobel.together.wire import write_message

NAMES = ("Anna", "Benedikt", "Cleo", "Dorothea", "Emil")


@dataclass(frozen=True)
class Recording:
    messages: list[tuple[int, bytes]]  # each with the seat that sent it
    invitation: str  # at the end


def recording(game, phones, number):
    key, setup = (
        TableKey(random.Random(number).randbytes(16)),
        Setup(game, tuple(Seat(name) for name in NAMES[:phones])),
    )
    devices = [new_device() for _ in range(phones)]
    tables = [SharedTable.opened(key, devices[0], first_message(setup, range(1, phones), devices[0], hints=True))]
    messages = []

    def send(seat):
        message = tables[seat].message
        messages.append((seat, write_message(message)))
        for shared in tables:
            shared.hear(message)

    send(0)
    for seat in range(1, phones):
        tables.append(SharedTable(key, devices[seat], tables[0].message))
        tables[seat].sit_down(seat, 1_800_000_000, NAMES[seat])
        send(seat)
    while not tables[0].table.state.over:
        seat, shared = next((seat, it) for seat, it in enumerate(tables) if it.has_steps_to_make or it.table.asked)
        if shared.has_steps_to_make:
            shared.play_on()
        else:
            shared.submit(shared.table.asked, _tap(shared.table), shared.table.revision)
        send(seat)
    return Recording(messages, str(Invitation(key, tables[0].message)))


def _tap(table):
    """Nobody leaves an answer standing, so every question costs a message."""
    state = table.state
    return AndThrow(table.game.strategy.choose("casual", state)) if state.choices() else Draw(state.due.value)
