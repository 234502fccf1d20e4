"""Holds one phone's side of a table. There is no host: each phone makes its own steps, and takes the others' in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from knobel.core.errors import N_, KnobelError
from knobel.core.guess import Guess, latest
from knobel.core.moves import Move, Submission, move_in
from knobel.table.chance import Chance
from knobel.table.history import History
from knobel.table.record import Record
from knobel.table.seats import Guest, Person
from knobel.table.table import NotOffered, Table
from knobel.together.key import TableKey
from knobel.together.merging import common_steps, includes, merged
from knobel.together.message import Course, Message, Wish, merged_evening
from knobel.together.opening import opened_setup, seats_of, started_message
from knobel.together.seating import Activity, LeftAnswer, Look, Member, merged_members, newcomer, seated
from knobel.together.steps import play_steps, step_of


class Outbox(StrEnum):
    """Says how far what this phone did last has got."""

    UNSENT = "unsent"
    LINK_SENT = "linked"  # the player has passed on a link, which may never be opened
    DELIVERED = "delivered"  # the relay, or another phone, was seen to hold it


@dataclass(frozen=True)
class Heard:
    """Holds what a message meant for this phone's players."""

    lost: Record | None = None  # this phone's game, if decisions in it have given way to another course
    has_own_moves: bool = False  # moves of theirs that this phone did not know
    is_another_game: bool = False  # the game has been started, or one that was started otherwise has prevailed


class SharedTable:
    message: Message
    table: Table
    members: dict[int, Member]  # by seat

    def __init__(self, key: TableKey, device: str, message: Message, moves: Iterable[str] = ()) -> None:
        """`moves` are those that the message's steps begin with, where they are known, which spares decoding them."""
        self.key, self.device = key, device
        self.outbox = Outbox.DELIVERED
        self.is_unanswered = False  # this phone came by a link, and has not heard from the table since
        self.is_big_screen = False  # this device shows the table to the room
        _check_the_next_game(message)
        self.opening = replace(opened_setup(message), seed=key.seed, seeded_from=0)
        self._peoples_seats = [number for number, seat in enumerate(self.opening.seats) if not seat.bot]
        self._adopt(message, self._continued(History(self.opening.start(), moves), message.course))
        if not message.course.checksum:
            self._note_course(self._steps_with_a_choice())

    @classmethod
    def opened(cls, key: TableKey, device: str, message: Message) -> "SharedTable":
        """Returns a new table, with its first cards dealt."""
        shared = cls(key, device, message)
        shared.table.settle()
        shared._note_course()
        shared.outbox = Outbox.UNSENT
        return shared

    @property
    def free_seats(self) -> list[int]:
        taken = {*self.members, *self.message.given_to_bots}
        return [seat for seat in self._peoples_seats if seat not in taken]

    @property
    def own_seats(self) -> list[int]:
        """Returns this phone's seats, also those that a bot stands in for. A watcher has none."""
        return [seat for seat, member in self.members.items() if member.phone.device == self.device]

    @property
    def lost_seats(self) -> list[int]:
        """Returns the seats that were last taken from this phone by another."""
        return [
            seat for seat, member in self.members.items() if member.phone.previous == self.device != member.phone.device
        ]

    @property
    def came_too_late(self) -> bool:
        """Says whether this phone asked for a seat when all had gone to others."""
        asking = (member for member in self.message.members if not member.is_waiting)
        return not self.own_seats and any(member.phone.device == self.device for member in asking)

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """Returns the people's seats that bots play. At the end it is settled who played them."""
        if self.message.course.is_over:
            return self.message.course.stand_ins
        members, unwanted = self.members, self.message.given_to_bots
        return tuple(
            seat for seat in self._peoples_seats if (members[seat].needs_a_bot if seat in members else seat in unwanted)
        )

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.table.setup.seats)

    @property
    def is_left_to_bots(self) -> bool:
        """Says whether bots play every seat. Only `advance` moves then, so that there is time to take one back."""
        return len(self.stand_ins) == len(self._peoples_seats) and not self.table.state.over

    # Moves

    def submit(self, who: Person, submission: Submission, revision: str) -> None:
        table, step = self.table, self.table.step
        is_a_choice = table.asked == who and move_in(submission) in table.state.choices()
        if not is_a_choice and isinstance(submission, Move) and submission in table.wishes_offered(who):
            if not table.offers(who, submission, revision):
                raise NotOffered
            self.change(wishes=(*self.message.wishes, Wish(who.seat, step, str(submission))))
            return
        table.submit(who, submission, revision)
        self._run(decided=is_a_choice << step)
        if is_a_choice:
            member = self.members[who.seat]
            self.update(replace(member, activity=Activity(member.activity.decisions + 1, seat=who.seat)))

    @property
    def has_steps_to_make(self) -> bool:
        """Says whether the next step is this phone's, and needs no tap. Any player's phone may move a bot."""
        table = self.table
        if table.state.over or not self.own_seats or self.is_left_to_bots:
            return False
        is_ours = not isinstance(table.setup.decider(table.state), Guest)
        return is_ours and (table.awaited is None or self._left_answer() is not None)

    def play_on(self) -> None:
        """Makes the steps that are this phone's. It needs numpy if there are bots."""
        if self.has_steps_to_make:
            self._run()

    def advance(self) -> None:
        """Makes one move at a table that is left to bots."""
        if self.is_left_to_bots and self.own_seats:
            self.table.advance()
            self._run()

    def note_guesses(self, guesses: tuple[Guess, ...]) -> None:
        self.change(guesses=latest((*self.message.guesses, *guesses)))

    def note_results(self, results: Iterable[str]) -> None:
        """Tells the other phones of games of this evening."""
        if (evening := merged_evening((*self.message.evening, *results))) != self.message.evening:
            self.change(evening=evening)

    # Seats. `time` is in seconds.

    def sit_down(self, seat: int, time: int, name: str = "", face: str = "") -> None:
        """Takes a seat that no person has, or another free one if someone was quicker."""
        vacant = [each for each in [seat, *self.free_seats] if each in self._peoples_seats and each not in self.members]
        if not vacant or self.table.state.over:
            raise KnobelError(N_("Someone has just taken that seat."))
        self.update(newcomer(self.device, vacant[0], time, name, face))

    def take_over(self, seat: int, time: int) -> None:
        """Brings a person's seat to this phone, from a bot or from another phone."""
        member = self._member(seat)
        if member.phone.device != self.device:
            member = member.moved_to(self.device, time)
        self.update(member.played_by_bot(False))

    def give_back(self, seat: int, time: int) -> None:
        member = self._own_member(seat)
        if member.phone.previous:
            given = member.moved_to(member.phone.previous, time)
            self.update(replace(given, phone=replace(given.phone, previous="")))

    def hand_to_a_bot(self, seat: int) -> None:
        if not self.own_seats or self.table.state.over:
            raise NotOffered
        if seat in self.free_seats:
            self.change(given_to_bots=tuple(sorted((*self.message.given_to_bots, seat))))
        else:
            self.update(self._member(seat).played_by_bot(True))

    def end_stand_in(self, seat: int) -> None:
        """Any player may give a seat back to its person, on whichever phone that is."""
        if not self.own_seats:
            raise NotOffered
        self.update(self._member(seat).played_by_bot(False))

    def rename(self, seat: int, name: str) -> None:
        member = self._own_member(seat)
        self.update(replace(member, look=Look(member.look.changes + 1, name, member.look.face)))

    def leave_answer(self, seat: int, verb: str) -> None:
        member = self._own_member(seat)
        self.update(replace(member, answer=LeftAnswer(member.answer.changes + 1, verb)))

    # The next game

    def rematch(self) -> "SharedTable":
        """Returns the table of the next game as it begins, once someone has started it."""
        if self.message.rematch is None:
            raise NotOffered
        return self.begun(self.key.of_the_rematch, started_message(self.message, self.message.rematch))

    def begun(self, key: TableKey, message: Message) -> "SharedTable":
        """Returns a new table at which this device is what it is here."""
        following = SharedTable.opened(key, self.device, message)
        following.is_big_screen = self.is_big_screen
        return following

    # What the others do

    def hear(self, theirs: Message) -> Heard:
        """Merges another phone's message into ours. Raises, with nothing changed, if it breaks the rules."""
        ours, before = self.message, self.table
        if not theirs.course.checksum and not ours.course.steps.startswith(theirs.course.steps):
            theirs = SharedTable(self.key, self.device, theirs).message
        heard = Heard()
        if (message := merged(ours, theirs)).beginning != ours.beginning:
            other = SharedTable(self.key, self.device, message)
            self.opening, self._peoples_seats = other.opening, other._peoples_seats
            self._adopt(other.message, other.table.history)
            heard = Heard(lost=before.record if ours.course.decided else None, is_another_game=True)
        elif message != ours:
            _check_the_next_game(message)
            kept = common_steps(ours.course, message.course)
            self._adopt(message, self._continued(before.history.up_to(kept), message.course))
            news = (step for step in range(kept, self.table.step) if message.course.decided >> step & 1)
            heard = Heard(
                lost=before.record if ours.course.decided >> kept else None,
                has_own_moves=any(self.table.maker(step) in before.setup.people for step in news),
            )
        if includes(theirs, self.message):
            self.outbox = Outbox.DELIVERED
        return heard

    def _continued(self, history: History, course: Course) -> History:
        play_steps(history, Chance(self.opening, self.key.seed, history), course.steps[len(history.moves) :])
        claimed, found = (course.checksum, course.is_over), (_checksum(history), history.states[-1].over)
        if course.checksum and claimed != found:
            raise KnobelError(N_("Another phone's moves give another game here. Update Knobel on both."))
        return history

    def _adopt(self, message: Message, history: History) -> None:
        still_open = [wish for wish in message.wishes if history.has_been_open(wish.seat, wish.move, wish.step)]
        earliest = {wish.seat: wish for wish in sorted(still_open, reverse=True)}
        self.message = message = replace(message, wishes=tuple(sorted(earliest.values())))
        self.members = seated(message.members, self._peoples_seats)
        setup = replace(
            self.opening,
            seats=seats_of(self.opening, self.members, self.stand_ins, message.hints),
            elsewhere=frozenset(range(len(self.opening.seats))) - frozenset(self.own_seats),
        )
        wishes = tuple(wish.move for wish in message.wishes)
        guesses = tuple(guess for guess in message.guesses if guess.seat < len(setup.seats))
        record = Record(setup, standing_answers=message.course.standing_answers, wishes=wishes, guesses=guesses)
        self.table = Table(record, history)

    def _run(self, decided: int = 0) -> None:
        """Plays on until a person is needed, so that no game ever waits for a phone that has only bots to move."""
        table = self.table
        while not table.state.over and not self.is_left_to_bots:
            if table.awaited is None:
                table.advance()
            elif answer := self._left_answer():
                table.submit(table.awaited, answer, table.revision)
            else:
                break
        self._note_course(decided)
        self.outbox = Outbox.UNSENT

    def _note_course(self, decided: int = 0) -> None:
        table, known = self.table, self.message.course
        new = len(known.steps)
        course = Course(
            known.steps + bytes(map(step_of, table.states[new:], table.moves[new:])),
            known.decided | decided,
            _checksum(table.history),
            table.state.over,
            self.stand_ins if table.state.over else (),
            table.record.standing_answers,
        )
        self._adopt(replace(self.message, course=course), table.history)

    def _steps_with_a_choice(self) -> int:
        """A message of version 1 does not mark its decisions, so every choice for a person's seat counts."""
        return sum(
            1 << step
            for step, state in enumerate(self.table.states[:-1])
            if len(state.choices()) > 1 and any(seat in self._peoples_seats for seat in state.actors)
        )

    def _left_answer(self) -> Move | None:
        who = self.table.awaited
        if who is None or who.seat not in self.members:
            return None
        return self.table.state.answers_in_advance().get(self.members[who.seat].answer.verb)

    def _member(self, seat: int) -> Member:
        if seat not in self.members:
            raise KnobelError(N_("There is no seat {seat}."), seat=seat)
        return self.members[seat]

    def _own_member(self, seat: int) -> Member:
        if seat not in self.own_seats:
            raise NotOffered
        return self.members[seat]

    def update(self, member: Member) -> None:
        self.change(members=merged_members((*self.message.members, member)))

    def change(self, **changes: Any) -> None:
        self._adopt(replace(self.message, **changes), self.table.history)
        self.outbox = Outbox.UNSENT


def _check_the_next_game(message: Message) -> None:
    if message.rematch:
        opened_setup(started_message(message, message.rematch))


def _checksum(history: History) -> str:
    return history.revision(len(history.moves))
