"""Gives each seat its name and face. A bot is the same character in every game and at every seat."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from knobel.core import limits
from knobel.core.contract import BOTS
from knobel.core.crib import CRIB_BOT
from knobel.core.errors import N_
from knobel.games import Game
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.language import _, in_every_language
from knobel.widgets.players import BOT_CHARACTERS, FACES, TWINS, Player, usual_face

_TRAITS = (
    N_("Is still learning, and cannot wait. Just right for children."),
    N_("Plays for fun and makes mistakes. A good first opponent."),
    N_("Plays sensibly. You will have to think."),
    N_("Knows every trick, but daydreams now and then."),
    N_("Knobel's strongest play. Bring some luck."),
)


@dataclass(frozen=True)
class Opponent:
    bot: str
    level: int  # from 1
    name: str
    trait: str

    @property
    def face(self) -> str:
        return self.name.lower()

    @property
    def above(self) -> "Opponent | None":
        return OPPONENTS[BOTS[self.level]] if self.level < len(BOTS) else None

    def at(self, seat: int) -> Player:
        return Player(seat, self.name, self.face, self.level)


OPPONENTS = {
    bot: Opponent(bot, level, name, trait)
    for level, (bot, name, trait) in enumerate(zip(BOTS, BOT_CHARACTERS, _TRAITS, strict=True), start=1)
}
# The crib card's bot is no rung of the ladder. It has the stars and the voice of the bot that it is measured against.
CHARACTERS = {**OPPONENTS, CRIB_BOT: replace(OPPONENTS["steady"], bot=CRIB_BOT, name="Cribby")}


def players_of(setup: Setup) -> tuple[Player, ...]:
    faces: list[str] = []
    for number, seat in enumerate(setup.seats):
        face = _face(number, seat)
        faces.append(twin_at(number).lower() if seat.bot and face in faces else face)
    return tuple(
        Player(number, setup.names[number], faces[number], CHARACTERS[seat.bot].level if seat.bot else 0)
        for number, seat in enumerate(setup.seats)
    )


def twin_at(seat: int) -> str:
    return TWINS[(seat - 1) % len(TWINS)]


def is_unnamed(name: str, seat: int) -> bool:
    """Says whether the person has the name that the seat comes with, in whichever language they played."""
    return name in in_every_language(N_("Player {number}"), number=seat + 1)


def is_a_real_name(name: str) -> bool:
    """Says whether somebody chose that name, so that it means something at another table."""
    return bool(name) and not any(is_unnamed(name, seat) for seat in range(limits.MOST_SEATS))


def in_todays_language(setup: Setup) -> Setup:
    """Translates names such as “Player 1”, so that whoever gave none is one person in every language."""
    seats = (
        replace(seat, name=_("Player {number}", number=at + 1)) if is_unnamed(seat.name, at) else seat
        for at, seat in enumerate(setup.seats)
    )
    return replace(setup, seats=tuple(seats))


def _face(number: int, seat: Seat) -> str:
    if not seat.bot:
        return seat.face if seat.face in FACES else usual_face(number, is_bot=False)
    # In older records, any character plays at any level.
    return seat.name.lower() if seat.name in BOT_CHARACTERS else CHARACTERS[seat.bot].face


def by_person_and_game(records: Iterable[Record]) -> dict[tuple[str, Game], list[tuple[Record, int]]]:
    """Groups the records by person and game. Each keeps its place, and comes with that person's seat."""
    seated = defaultdict(list)
    for record in records:
        setup, names = record.setup, in_todays_language(record.setup).names
        for person in setup.people:
            seated[names[person.seat], setup.game].append((record, person.seat))
    return seated
