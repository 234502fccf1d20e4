"""A gathering is who and what will be played next at a table: before its first game, and after each."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from knobel.core import limits
from knobel.core.contract import BOTS
from knobel.core.errors import N_, KnobelError
from knobel.games import Game, game_named
from knobel.table.next_setup import length_of, like_length, next_setup
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.table.table import NotOffered
from knobel.together.message import GamePlan
from knobel.together.opening import STAND_IN, check_that_bots_end_it, seats_of, start_of, started_message
from knobel.together.seating import MOST_MEMBERS, Look, Member, waiting_member
from knobel.together.shared_table import SharedTable
from knobel.widgets.language import _
from knobel.widgets.players import BOT_CHARACTERS, FACES, usual_face


@dataclass(frozen=True)
class ComingSeat:
    """Holds a seat of the coming game, and who takes it."""

    seat: Seat
    member: Member | None = None  # None for a bot
    sat_at: int | None = None  # in the game before


class Gathering:
    """Reads and changes what the table's message says of the coming game. It holds nothing of its own."""

    def __init__(self, shared: SharedTable, gone: Collection[str] = ()) -> None:
        """`gone` are the ids of people who have left without saying so."""
        self.shared, self._gone = shared, gone

    @property
    def people(self) -> list[Member]:
        """Returns those who want to play: the seated ones, and then the newcomers."""
        shared = self.shared
        everyone = [*shared.members.values(), *(member for member in shared.message.members if member.is_waiting)]
        return [member for member in everyone if not member.attendance.has_left and member.id not in self._gone]

    @property
    def own_people(self) -> list[Member]:
        return [member for member in self.people if member.phone.device == self.shared.device]

    @property
    def own_leavers(self) -> list[Member]:
        members = self.shared.message.members
        return [
            member for member in members if member.attendance.has_left and member.phone.device == self.shared.device
        ]

    @property
    def takes_part(self) -> bool:
        """Says whether this device may change and start the coming game. A watcher can only join."""
        return self.shared.is_big_screen or bool(self.own_people)

    @property
    def is_open(self) -> bool:
        """Says whether the coming game can be started now."""
        message = self.shared.message
        return message.is_gathering or (message.course.is_over and not message.rematch)

    @property
    def plan(self) -> GamePlan:
        """Returns the chosen plan. Until there is one, it is the last game again, with bots that play any game."""
        shared, before = self.shared, self.shared.opening
        if shared.message.plan.changes:
            return shared.message.plan
        for_nobody = (STAND_IN for seat in shared.message.given_to_bots if seat not in shared.members)
        bots = (*(seat.bot if seat.bot in BOTS else STAND_IN for seat in before.seats if seat.bot), *for_nobody)
        return GamePlan(0, before.game.key, length_of(before), bots)

    @property
    def game(self) -> Game:
        return game_named(self.plan.game)

    @property
    def places(self) -> list[ComingSeat]:
        """Returns the seats. People keep their order, bots give way to them, and a sixth waits for a later game."""
        shared, people = self.shared, self.people[: limits.MOST_SEATS]
        bots, places = list(self.plan.bots[: limits.MOST_SEATS - len(people)]), []
        for number, seat in enumerate(shared.table.setup.seats):
            if (member := shared.members.get(number)) in people:
                places.append(ComingSeat(Seat(seat.name, face=seat.face or usual_face(number, False)), member, number))
            elif (bot := shared.opening.seats[number].bot) and bot in bots:
                bots.remove(bot)
                places.append(ComingSeat(Seat(seat.name, bot), None, number))
        for member in (member for member in people if member.is_waiting):
            taken = [place.seat.name for place in places]
            usual = (_("Player {number}", number=number) for number in count(len(places) + 1))
            name = member.look.name or next(name for name in usual if name not in taken)
            places.append(ComingSeat(Seat(name, face=member.look.face), member))
        return [*places, *(ComingSeat(Seat(BOT_CHARACTERS[BOTS.index(bot)], bot)) for bot in bots)]

    @property
    def as_it_looks(self) -> Setup:
        """Returns the coming game's seats, however few there are yet."""
        places = self.places
        setup = Setup(self.game, tuple(place.seat for place in places))
        members = {seat: place.member for seat, place in enumerate(places) if place.member}
        return replace(setup, seats=seats_of(setup, members, (), hints=True))

    @property
    def free_faces(self) -> list[str]:
        seats = enumerate(self.as_it_looks.seats)
        taken = [seat.face or usual_face(number, False) for number, seat in seats if not seat.bot]
        return [face for face in FACES if face not in taken]

    @property
    def has_enough_players(self) -> bool:
        return bool(self.people) and len(self.places) >= limits.FEWEST_SEATS

    # People. `time` is in seconds.

    def add_person(self, time: int, name: str, face: str) -> Member:
        """Adds someone who plays at this device. One who has left it under that name comes back."""
        shared, members = self.shared, self.shared.message.members
        face = face if face in FACES else self.free_faces[0]
        if known := next((member for member in self.own_leavers if member.look.name == name), None):
            member = known.attending(True)
            if member.is_waiting:
                member = replace(member, look=Look(member.look.changes + 1, name, face))
        elif len(members) < MOST_MEMBERS:
            # Clocks differ, and yet a newcomer comes last.
            member = waiting_member(shared.device, max([time, *(each.arrived + 1 for each in members)]), name, face)
        else:
            raise KnobelError(N_("Too many people have come to this table. Please open a new one."))
        shared.update(member)
        return member

    def remove(self, member_id: str) -> None:
        """Takes a person out of the coming game. Any player may, since whoever has gone home cannot."""
        self._check_the_right()
        for member in self.people:
            if member.id == member_id:
                self.shared.update(member.attending(False))

    def change_look(self, member: Member, **changes: Any) -> None:
        if (look := replace(member.look, **changes)) != member.look:
            self.shared.update(replace(member, look=replace(look, changes=look.changes + 1)))

    # The game

    def change_plan(self, **changes: Any) -> None:
        self._check_the_right()
        self.shared.change(plan=replace(self.plan, changes=self.plan.changes + 1, **changes))

    def choose_game(self, game: Game) -> None:
        self.change_plan(game=game.key, length=self._length_in(game))

    def _length_in(self, game: Game) -> int:
        return like_length(self.plan.length, self.game, game)

    def start(self, game: Game) -> SharedTable:
        """Returns the game's table. The first game has the key of the gathering, and each later one the next key."""
        self._check_the_right()
        if not (self.is_open and self.has_enough_players):
            raise NotOffered
        shared, places = self.shared, self.places
        seats, sat_at = [place.seat for place in places], [place.sat_at for place in places]
        setup = next_setup(shared.opening, game, self._length_in(game), seats, sat_at)
        check_that_bots_end_it(setup)
        lineup = tuple(place.member.id if place.member else "" for place in places)
        for member in shared.members.values():
            if member.id in self._gone:
                shared.update(member.attending(False))
        if shared.message.is_gathering:
            return shared.begun(shared.key, started_message(shared.message, start_of(replace(setup, first=0), lineup)))
        shared.change(rematch=start_of(setup, lineup))
        return shared.rematch()

    def _check_the_right(self) -> None:
        if not self.takes_part:
            raise NotOffered
