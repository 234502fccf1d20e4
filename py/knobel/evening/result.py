"""A result is all that the standings need of one finished game or score pad."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

from knobel.core.dice import Hand
from knobel.core.seats import leaders
from knobel.games import Game
from knobel.table.events import stream
from knobel.table.record import Record
from knobel.table.table import Table
from knobel.together.seating import Member
from knobel.widgets.awards import luckiest_throw
from knobel.widgets.players import FACES, usual_face


@dataclass(frozen=True)
class Finisher:
    """Holds one seat as the game ended."""

    name: str  # as it was typed
    face: str  # "" for a bot
    score: int
    has_stand_in: bool = False  # a bot played for this person at the end
    member: str = ""  # at a table on several phones: a mark that stays with the person from game to game

    @property
    def is_person(self) -> bool:
        return bool(self.face)


@dataclass(frozen=True)
class LuckiestThrow:
    seats: tuple[int, ...]  # those that it served
    dice: Hand  # those that counted
    chance: float


@dataclass(frozen=True)
class Highlights:
    calls: tuple[tuple[int, int, float], ...] = ()  # a seat, its calls, and by how many points they were off in all
    throw: LuckiestThrow | None = None


@dataclass(frozen=True)
class Result:
    id: str  # of the game
    game: Game
    finishers: tuple[Finisher, ...]
    evening: str  # the id of the game that its evening began with
    number: int = 1  # its place in that evening. Games that were deleted leave gaps
    highlights: Highlights | None = None  # None until they are worked out, which takes a replay and numpy

    @property
    def scores(self) -> list[int]:
        return [finisher.score for finisher in self.finishers]

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.scores)

    @property
    def people(self) -> list[int]:
        return [seat for seat, finisher in enumerate(self.finishers) if finisher.is_person]


def result_of(game_id: str, record: Record, members: Mapping[int, Member]) -> Result:
    """Returns the result as if it began an evening. The record needs no moves, and only a table has members."""
    finishers = []
    for number, (seat, score) in enumerate(zip(record.setup.seats, record.filing.final_scores, strict=True)):
        member = sha256(ascii(members[number].id).encode()).hexdigest()[:4] if number in members else ""
        face = seat.face if seat.face in FACES else usual_face(number, is_bot=False)
        is_person = bool(member or not seat.bot)
        finishers.append(Finisher(seat.name, face if is_person else "", score, bool(member and seat.bot), member))
    return Result(game_id, record.setup.game, tuple(finishers), game_id)


def highlights_of(table: Table) -> Highlights:
    """Reckons as the game's awards do, but leaves out the bots. The figures are rounded to keep a report short."""
    if not table.game.has("awards"):
        return Highlights()
    awards, seats = table.game.awards, table.setup.seats
    errors = awards.call_errors(table.states, table.guesses)
    calls = tuple((seat, len(own), round(float(sum(own)), 2)) for seat, own in sorted(errors.items()))
    throws = awards.throws_with_seats([event for _step, event in stream(table)], table.setup.names)
    of_people = [([seat for seat in served if not seats[seat].bot], throw) for served, throw in throws]
    luckiest = luckiest_throw((served, throw) for served, throw in of_people if served)
    if not (luckiest and (throw := luckiest[0].throw)):
        return Highlights(calls)
    served = tuple(award.seat for award in luckiest if award.throw is throw)
    return Highlights(calls, LuckiestThrow(served, throw.dice_that_count, float(f"{throw.chance:.5g}")))
