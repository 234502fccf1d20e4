"""Writes and reads a message as bytes: its version, then the set-up, the facts as JSON and the steps, deflated."""

import zlib
from dataclasses import astuple
from functools import lru_cache
from typing import Any

from knobel.core import files, limits
from knobel.core.contract import BOTS
from knobel.core.errors import N_, KnobelError
from knobel.core.guess import latest, read_guess
from knobel.core.options import is_number
from knobel.games import GAMES
from knobel.together.message import Course, GamePlan, GameStart, Message, Wish, merged_evening
from knobel.together.seating import (
    MOST_MEMBERS,
    NO_SEAT,
    Activity,
    Attendance,
    LeftAnswer,
    Look,
    Member,
    Phone,
    merged_members,
)

VERSION = 2
_LARGEST_NUMBER = 10**12


class TooNew(KnobelError):
    def __init__(self) -> None:
        super().__init__(N_("Another phone at this table has a newer Knobel. Update this one to play on."))


class Damaged(KnobelError):
    def __init__(self) -> None:
        super().__init__(N_("This is no table of Knobel's, or it is damaged."))


@lru_cache(maxsize=16)
def write_message(message: Message) -> bytes:
    course = message.course
    facts = {
        "hints": message.hints,
        "members": list(map(astuple, message.members)),
        "bots": message.given_to_bots,
        "decided": f"{course.decided:x}",
        "checksum": course.checksum,
        "over": course.is_over,
        "stand_ins": course.stand_ins,
        "standing": course.standing_answers,
        "wishes": list(map(astuple, message.wishes)),
        "rematch": message.rematch and astuple(message.rematch),
        "guesses": list(map(str, message.guesses)),
        "evening": message.evening,
        "lineup": message.lineup,
        "gathering": message.is_gathering,
        "plan": astuple(message.plan),
    }
    plain = f"{message.opening}\n{files.write_json(facts)}\n".encode() + course.steps
    return bytes([VERSION]) + zlib.compress(plain, wbits=-zlib.MAX_WBITS)


@lru_cache(maxsize=64)
def read_message(content: bytes) -> Message:
    """Reads a message and checks its form. Its set-up and steps are checked later, by playing them."""
    files.check_size(len(content), limits.MESSAGE_BYTES)
    if content and content[0] > VERSION:
        raise TooNew
    try:
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        opening, facts, steps = inflater.decompress(content[1:], limits.RECORD_BYTES).split(b"\n", 2)
        _require(inflater.eof)
        read = _version_1 if content[0] == 1 else _version_2
        return read(opening.decode(), files.read_json(facts.decode()), steps)
    except (zlib.error, ValueError, TypeError, KeyError):
        raise Damaged from None


def _version_2(opening: str, facts: dict[str, Any], steps: bytes) -> Message:
    hints, checksum, is_over, is_gathering = _typed(
        [facts[key] for key in ("hints", "checksum", "over", "gathering")], bool, str, bool, bool
    )
    decided = int(facts["decided"], 16)
    _require(0 <= decided < 1 << len(steps) and bool(checksum) and len(facts["members"]) <= MOST_MEMBERS)
    course = Course(steps, decided, checksum, is_over, _numbers(facts["stand_ins"]), _numbers(facts["standing"]))
    members = merged_members(_member(*row) for row in facts["members"])
    guesses = latest(filter(None, map(read_guess, facts["guesses"])))
    _require(all(isinstance(result, str) for result in facts["evening"]))
    bots, evening = _numbers(facts["bots"]), merged_evening(facts["evening"])
    rematch = None if facts["rematch"] is None else _start(*facts["rematch"])
    _require(not (is_gathering and (steps or rematch)))
    game = opening, hints, members, bots, course, _wishes(facts), rematch, guesses, evening
    return Message(*game, _texts(facts["lineup"]), is_gathering, _plan(*facts["plan"]))


def _start(opening: str, lineup: list[Any]) -> GameStart:
    _require(isinstance(opening, str))
    return GameStart(opening, _texts(lineup))


def _plan(changes: int, game: str, length: int, bots: list[Any]) -> GamePlan:
    _typed([changes, game, length], int, str, int)
    _require(all(bot in BOTS for bot in bots) and (not changes or any(each.key == game for each in GAMES)))
    return GamePlan(changes, game, length, _texts(bots))


def _member(arrived: int, member_id: str, *parts: list[Any]) -> Member:
    (*activity, seat), phone, look, answer, attendance = parts
    _require(is_number(seat, NO_SEAT, limits.MOST_SEATS))
    _typed([arrived, member_id], int, str)
    return Member(
        arrived,
        member_id,
        Activity(*[*_typed(activity, int, int, bool), seat]),
        Phone(*_typed(phone, int, str, str)),
        Look(*_typed(look, int, str, str)),
        LeftAnswer(*_typed(answer, int, str)),
        Attendance(*_typed(attendance, int, bool)),
    )


def _version_1(opening: str, facts: dict[str, Any], steps: bytes) -> Message:
    """Reads the older form, which has one claim for each seat, with a number that each change of hands raised."""
    members, bots = [], []
    _require(len(facts["seating"]) <= limits.MOST_SEATS)
    for seat, (claim, left) in enumerate(zip(facts["seating"], facts["left"], strict=True)):
        number, device, by_bot, name, face = _typed(claim, int, str, bool, str, str)
        if device:
            parts = [len(steps), number, by_bot, seat], [number, device, ""], [number, name, face], left
            members.append(_member(0, f"seat-{seat}", *parts, [0, False]))
        elif by_bot:
            bots.append(seat)
    hints, rematch = _typed([facts["hints"], facts["rematch"]], bool, bool)
    course = Course(steps, standing_answers=_numbers(facts["standing"]))
    return Message(
        opening, hints, tuple(members), tuple(bots), course, _wishes(facts), GameStart() if rematch else None
    )


def _wishes(facts: dict[str, Any]) -> tuple[Wish, ...]:
    wishes = tuple(Wish(*_typed(wish, int, int, str)) for wish in facts["wishes"])
    _require(len(wishes) <= limits.MOST_SEATS)
    return wishes


def _numbers(values: list[Any]) -> tuple[int, ...]:
    """Reads a list that has at most one number for each seat."""
    _require(len(values) <= limits.MOST_SEATS)
    return tuple(_typed(values, *[int] * len(values)))


def _texts(values: list[Any]) -> tuple[str, ...]:
    """Reads a list that has at most one short text for each seat."""
    _require(len(values) <= limits.MOST_SEATS)
    return tuple(_typed(values, *[str] * len(values)))


def _typed(values: list[Any], *types: type) -> list[Any]:
    for value, wanted in zip(values, types, strict=True):
        _require(type(value) is wanted)
        _require(wanted is not int or is_number(value, 0, _LARGEST_NUMBER))
        _require(wanted is not str or len(value) <= limits.NAME_LENGTH)
    return list(values)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
