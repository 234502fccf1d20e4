"""Writes a table's first message, and works out the set-up that follows from who has come to it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from knobel.core.errors import N_, KnobelError
from knobel.table.record import Record
from knobel.table.record_json import read_record, write_record
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.together.message import Message
from knobel.together.seating import Activity, Member, merged_members, newcomer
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


def rematch_message(ended: Message, members: Mapping[int, Member]) -> Message:
    """Everyone keeps their seat, and plays it themselves again."""
    again = merged_members(replace(member, activity=Activity(seat=seat)) for seat, member in members.items())
    opening = write_record(Record(opened_setup(ended).rematch()))
    return Message(opening, ended.hints, again, ended.given_to_bots, evening=ended.evening)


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
        choices = [wanted, usual_face(seat, is_bot=False), *reversed(FACES)]
        faces[seat] = next(face for face in choices if face in FACES and face not in faces.values())
    return {seat: face for seat, face in faces.items() if face != usual_face(seat, is_bot=False)}
