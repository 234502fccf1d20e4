"""Writes a table's first message, and works out the set-up that follows from who has come to it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.games import Game
from knobel.table.record import Record
from knobel.table.record_json import read_record, write_record
from knobel.table.seats import Seat
from knobel.table.setup import Setup, check_that_it_ends
from knobel.together.message import GameStart, Message
from knobel.together.seating import MOST_MEMBERS, NO_SEAT, Member, merged_members, newcomer, seated
from knobel.together.wire import Damaged
from knobel.widgets.players import FACES, usual_face

STAND_IN = "steady"


def first_message(setup: Setup, guests: Collection[int], device: str, hints: bool) -> Message:
    """`guests` are the seats that are free for other phones."""
    if setup.real_dice or setup.real_cards:
        raise KnobelError(N_("On several phones, Knobel throws the dice and deals the cards."))
    members = merged_members(
        newcomer(device, number, 0, seat.name, seat.face)
        for number, seat in enumerate(setup.seats)
        if not seat.bot and number not in guests
    )
    seats = tuple(Seat(seat.name, seat.bot) for seat in setup.seats)
    return Message(write_record(Record(replace(setup, seats=seats, seed=None, seeded_from=0))), hints, members)


def gathering_message(game: Game, rules: Mapping[str, Any]) -> Message:
    """Writes the first message of a gathering. Its opening has two empty seats, as any record needs seats."""
    opening = write_record(Record(Setup(game, (Seat(""),) * limits.FEWEST_SEATS, rules=rules)))
    return Message(opening, hints=True, members=(), is_gathering=True)


def check_that_bots_end_it(setup: Setup) -> None:
    """Refuses a set-up that bots alone would never finish, since any person may hand their seat to a bot."""
    check_that_it_ends(replace(setup, seats=tuple(Seat(seat.name, seat.bot or STAND_IN) for seat in setup.seats)))


def start_of(setup: Setup, lineup: tuple[str, ...]) -> GameStart:
    return GameStart(write_record(Record(replace(setup, own_deck=(), seed=None))), lineup)


def started_message(before: Message, start: GameStart) -> Message:
    """Returns a game's first message, which every phone works out alike."""
    earlier = opened_setup(before)
    members = seated(before.members, [number for number, seat in enumerate(earlier.seats) if not seat.bot])
    if not start.lineup:
        again = merged_members(member.at_a_new_game(seat) for seat, member in members.items())
        opening = write_record(Record(earlier.rematch()))
        return Message(opening, before.hints, again, before.given_to_bots, evening=before.evening)
    setup, seats = read_record(start.opening).setup, {member: seat for seat, member in enumerate(start.lineup)}
    if setup.game == earlier.game:
        setup = replace(setup, own_deck=earlier.own_deck)
    # Those who have left are known for as long as there is room, so that an old message does not bring them back.
    has_room = len(before.members) <= MOST_MEMBERS // 2
    known = [*members.values(), *(member for member in before.members if member.is_waiting)]
    staying = [member.id for member in known if has_room or not member.attendance.has_left]
    coming = merged_members(
        member.at_a_new_game(seats.get(member.id, NO_SEAT))
        for member in before.members
        if member.id in (*staying, *seats)
    )
    return Message(write_record(Record(setup)), before.hints, coming, evening=before.evening, lineup=start.lineup)


def opened_setup(message: Message) -> Setup:
    setup = read_record(message.opening).setup
    if setup.real_dice or setup.real_cards:
        raise Damaged
    return setup


def seats_of(opened: Setup, members: Mapping[int, Member], stand_ins: Collection[int], hints: bool) -> tuple[Seat, ...]:
    faces, seats = _faces(opened, members), []
    for number, seat in enumerate(opened.seats):
        name = members[number].look.name if number in members else ""
        bot = seat.bot or (STAND_IN if number in stand_ins else None)
        seats.append(Seat(name or seat.name, bot, faces.get(number, ""), "" if hints else "off"))
    return tuple(seats)


def _faces(opened: Setup, members: Mapping[int, Member]) -> dict[int, str]:
    """No two people look alike: whoever came first keeps a face. A seat's usual one is left out."""
    people = [number for number, seat in enumerate(opened.seats) if not seat.bot]
    faces: dict[int, str] = {}
    for seat in [*sorted(members, key=members.__getitem__), *(seat for seat in people if seat not in members)]:
        wanted = members[seat].look.face if seat in members else ""
        choices = [wanted, opened.seats[seat].face, usual_face(seat, is_bot=False), *reversed(FACES)]
        faces[seat] = next(face for face in choices if face in FACES and face not in faces.values())
    return {seat: face for seat, face in faces.items() if face != usual_face(seat, is_bot=False)}
