"""A table's seats, as they are drawn."""

from knobel.core.errors import N_
from knobel.screens.parts.opponents import OPPONENTS
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.language import in_every_language
from knobel.widgets.players import BOT_CHARACTERS, FACES, Player, usual_face


def players_of(setup: Setup) -> tuple[Player, ...]:
    return tuple(
        Player(number, setup.names[number], _face(number, seat), OPPONENTS[seat.bot].level if seat.bot else 0)
        for number, seat in enumerate(setup.seats)
    )


def is_unnamed(name: str, seat: int) -> bool:
    """Whether the person has the name that the seat comes with, in whichever language they played."""
    return name in in_every_language(N_("Player {number}"), number=seat + 1)


def _face(number: int, seat: Seat) -> str:
    if not seat.bot:
        return seat.face if seat.face in FACES else usual_face(number, is_bot=False)
    # In older records, any character plays at any level.
    return seat.name.lower() if seat.name in BOT_CHARACTERS else OPPONENTS[seat.bot].face
