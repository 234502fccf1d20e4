"""One phone's side of a table. No phone is the host: each makes the steps that it owns, and takes the others' in."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from knobel.core.errors import N_, KnobelError
from knobel.core.moves import Move, Submission
from knobel.core.seats import replaced
from knobel.core.state import Due, State
from knobel.table.chance import Chance
from knobel.table.history import History
from knobel.table.record import Record
from knobel.table.record_json import read_record, write_record
from knobel.table.seats import Guest, Person, Seat
from knobel.table.setup import Setup
from knobel.table.table import NotOffered, Table
from knobel.together.key import Key
from knobel.together.merging import common_steps, merged
from knobel.together.message import LeftAnswer, Message, Wish
from knobel.together.seating import Claim, era_of, has_changed_hands
from knobel.together.steps import play_steps, step_of

STAND_IN = "steady"


def first_message(setup: Setup, guests: Collection[int], device: str, hints: bool) -> Message:
    """`guests` are the seats that are free for other phones."""
    if setup.real_dice or setup.real_cards:
        raise KnobelError(N_("On several phones, Knobel throws the dice and deals the cards."))
    seats = tuple(Seat(seat.name, seat.bot) for seat in setup.seats)
    seating = tuple(
        Claim() if seat.bot or number in guests else Claim(1, device, name=seat.name, face=seat.face)
        for number, seat in enumerate(setup.seats)
    )
    opening = write_record(Record(replace(setup, seats=seats, seed=None, seeded_from=0)))
    return Message(opening, hints, seating, (LeftAnswer(),) * len(seats))


class SharedTable:
    message: Message
    table: Table

    def __init__(self, key: Key, device: str, message: Message, moves: Iterable[str] = ()) -> None:
        """`moves` are those that the message's steps begin with, where they are known, which spares decoding them."""
        self.key, self.device = key, device
        opened = read_record(message.opening).setup
        if len(opened.seats) != len(message.seating) or opened.real_dice or opened.real_cards:
            raise KnobelError(N_("This is no table of Knobel's, or it is damaged."))
        self._opened = replace(opened, seed=key.seed, seeded_from=0)
        self._adopt(message, self._continued(History(opened.start(), moves), message), message.wishes)

    @classmethod
    def opened(cls, key: Key, device: str, message: Message) -> "SharedTable":
        """With its first cards dealt."""
        shared = cls(key, device, message)
        shared.table.settle()
        shared._note_steps()
        return shared

    @property
    def free_seats(self) -> list[int]:
        seats = zip(self._opened.seats, self.message.seating, strict=True)
        return [number for number, (seat, claim) in enumerate(seats) if not seat.bot and not claim.number]

    @property
    def own_seats(self) -> list[int]:
        """Those that a bot stands in for included."""
        return [number for number, claim in enumerate(self.message.seating) if claim.device == self.device]

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.table.setup.seats)

    # What this phone does

    def submit(self, who: Person, submission: Submission, revision: str) -> None:
        table = self.table
        if isinstance(submission, Move) and submission in table.wishes_offered(who):
            if not table.offers(who, submission, revision):
                raise NotOffered
            wishes = (*self.message.wishes, Wish(who.seat, table.step, str(submission)))
            self._adopt(self.message, table.history, wishes)
        else:
            table.submit(who, submission, revision)
            self._run()

    @property
    def has_steps_to_make(self) -> bool:
        """Whether the next step is this phone's, and needs no tap. Any phone may move a bot that has just stood in."""
        table = self.table
        who = table.decider(table.state)
        is_ours = not isinstance(who, Guest)
        return is_ours and not table.state.over and (table.awaited is None or self._left_answer() is not None)

    def play_on(self) -> None:
        """Needs numpy if there are bots."""
        if self.has_steps_to_make:
            self._run()

    def take_seat(self, seat: int, name: str = "", face: str = "") -> None:
        """A free one, or one's own back from a bot or from another device."""
        claim = self._claim_of_a_person(seat)
        self._reseat(seat, Claim(claim.number + 1, self.device, False, name or claim.name, face or claim.face))

    def hand_to_a_bot(self, seat: int) -> None:
        claim = self._claim_of_a_person(seat)
        self._reseat(seat, replace(claim, number=max(claim.number, 1) + 1, by_bot=True))

    def leave_answer(self, seat: int, verb: str) -> None:
        if seat not in self.own_seats:
            raise NotOffered
        left = self.message.left_answers
        self.message = replace(self.message, left_answers=replaced(left, seat, LeftAnswer(left[seat].number + 1, verb)))

    def rematch(self) -> "SharedTable":
        """Calls for it, and returns its table, at which everyone keeps their seat."""
        if not self.table.state.over:
            raise NotOffered
        self.message = message = replace(self.message, rematch=True)
        opening = write_record(Record(self._opened.rematch()))
        return SharedTable.opened(
            self.key.of_the_rematch, self.device, Message(opening, message.hints, message.seating, message.left_answers)
        )

    # What the others do

    def hear(self, theirs: Message) -> Record | None:
        """Raises, with nothing changed, unless it holds. Returns this phone's game if that has given way to theirs."""
        ours = self.message
        message = merged(ours, theirs)
        if message == replace(ours, wishes=()) and set(theirs.wishes) <= set(ours.wishes):
            return None
        kept = common_steps(ours, message)
        history = self._continued(self.table.history.up_to(kept), message)
        if not has_changed_hands(message.seating):
            self._check_own_decisions(history, kept)
        lost = self.table.record if kept < len(ours.steps) else None
        from_others = (wish for wish in theirs.wishes if wish.seat not in self.own_seats)
        self._adopt(message, history, (*ours.wishes, *from_others))
        return lost

    def _check_own_decisions(self, history: History, since: int) -> None:
        table = self.table
        for step in range(since, len(history.moves)):
            state, move = history.states[step], history.moves[step]
            who = table.mover_at(state, move) or table.decider(state)
            if isinstance(who, Person) and not self._was_decided_here(history, step, who.seat):
                raise KnobelError(N_("Move {number} was made for a player of this phone."), number=step + 1)

    def _was_decided_here(self, history: History, step: int, seat: int) -> bool:
        """Others play what is no choice, and what was wished or left to stand."""
        state, move = history.states[step], history.moves[step]
        if state.mover(move) is None:
            return state.due is Due.CARD
        standing = self.message.standing_answers
        return (
            state.choices() == (move,)
            or any(
                wish.move == str(move) and _is_open(wish, history.states[: step + 1]) for wish in self.message.wishes
            )
            or any(
                history.moves[given] == move and state.answer_stands(move, history.states[given]) for given in standing
            )
            or (bool(self.message.left_answers[seat].number) and move in state.answers_in_advance().values())
        )

    def _continued(self, history: History, message: Message) -> History:
        play_steps(history, Chance(self._opened, self.key.seed, history), message.steps[len(history.moves) :])
        return history

    def _adopt(self, message: Message, history: History, wishes: Iterable[Wish]) -> None:
        by_seat = {wish.seat: wish for wish in sorted(wishes, reverse=True) if _is_open(wish, history.states)}
        standing = tuple(given for given in message.standing_answers if given < len(history.moves))
        self.message = replace(message, wishes=tuple(sorted(by_seat.values())), standing_answers=standing)
        record = Record(
            self._setup(), standing_answers=standing, wishes=tuple(wish.move for wish in self.message.wishes)
        )
        self.table = Table(record, history)

    def _setup(self) -> Setup:
        seats, claims = [], self.message.seating
        for seat, claim in zip(self._opened.seats, claims, strict=True):
            bot = seat.bot or (STAND_IN if claim.by_bot else None)
            seats.append(Seat(claim.name or seat.name, bot, claim.face, "" if self.message.hints else "off"))
        elsewhere = frozenset(number for number, claim in enumerate(claims) if claim.device != self.device)
        return replace(self._opened, seats=tuple(seats), elsewhere=elsewhere)

    def _run(self) -> None:
        """Plays on until a person is needed, so that no game ever waits for a phone that has only bots to move."""
        table = self.table
        while not table.state.over:
            if table.awaited is None:
                table.advance()
            elif answer := self._left_answer():
                table.submit(table.awaited, answer, table.revision)
            else:
                break
        self._note_steps()

    def _note_steps(self) -> None:
        table = self.table
        known = len(self.message.steps)
        steps = self.message.steps + bytes(map(step_of, table.states[known:], table.moves[known:]))
        era = max(era_of(self.message.seating), self.message.era)
        message = replace(self.message, steps=steps, era=era, standing_answers=table.record.standing_answers)
        self._adopt(message, table.history, message.wishes)

    def _left_answer(self) -> Move | None:
        answers, who = self.table.state.answers_in_advance(), self.table.awaited
        return answers.get(self.message.left_answers[who.seat].verb) if who else None

    def _claim_of_a_person(self, seat: int) -> Claim:
        if seat >= len(self._opened.seats) or self._opened.seats[seat].bot:
            raise KnobelError(N_("There is no seat {seat}."), seat=seat)
        return self.message.seating[seat]

    def _reseat(self, seat: int, claim: Claim) -> None:
        message = replace(self.message, seating=replaced(self.message.seating, seat, claim))
        self._adopt(message, self.table.history, message.wishes)


def _is_open(wish: Wish, states: list[State]) -> bool:
    """Whether it has been that seat's to wish ever since it was made."""
    since = states[wish.step :]
    return bool(since) and all(wish.move in map(str, state.wishes(wish.seat)) for state in since)
