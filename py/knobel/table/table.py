"""A game in progress. `Table.submit` is the one gate for its moves, for people and bots alike."""

from dataclasses import dataclass, replace
from typing import Any

from knobel.core.errors import N_, KnobelError
from knobel.core.extras import Gap
from knobel.core.moves import CHANCE, DRAW_CARD, DRAW_THROW, AndThrow, Deal, Draw, Move, Stand, Submission, Throw, Undo
from knobel.core.seats import replaced
from knobel.core.state import Due, State
from knobel.table.chance import Chance
from knobel.table.history import History
from knobel.table.record import Record
from knobel.table.seats import Bot, Controller, Guest, Person
from knobel.table.seed import new_seed


class Stale(KnobelError):
    def __init__(self) -> None:
        super().__init__(N_("The game has moved on."))


class NotOffered(KnobelError):
    def __init__(self) -> None:
        super().__init__(N_("That move is not yours to make now."))


@dataclass(frozen=True)
class UndoPoint:
    step: int
    who: Controller
    is_entry: bool  # a real throw or card that was entered, rather than a choice


class Table:
    """Opening a record changes nothing in it."""

    def __init__(self, record: Record, history: History | None = None) -> None:
        """A `history` stands for the record's moves, where those have been played already."""
        self.setup, self.game = record.setup, record.setup.game
        self._opened = record
        self.history = history or History(self.setup.start(), record.moves)
        self.states, self.moves = self.history.states, self.history.moves
        self._standing_answers = [given for given in record.standing_answers if given < self.step]
        self._undo_floor = record.undo_floor
        self._chance: Chance | None = None
        self.wishes = [self.state.read_move(text) for text in record.wishes]
        self.guesses = tuple(guess for guess in record.guesses if guess.step <= self.step)
        self._drop_lapsed_wishes()

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def step(self) -> int:
        return len(self.moves)

    @property
    def throws(self) -> int:
        return self.history.throws

    @property
    def revision(self) -> str:
        return self.history.revision(self.step)

    @property
    def record(self) -> Record:
        return replace(
            self._opened.filed(final_scores=self.state.scores if self.state.over else ()),
            setup=self.setup,
            moves=tuple(self.history.texts),
            standing_answers=tuple(self._standing_answers),
            wishes=tuple(map(str, self.wishes)),
            undo_floor=self._undo_floor,
            guesses=self.guesses,
        )

    # Who may do what

    def decider(self, state: State) -> Controller:
        """Who acts there. A person in a team decides for it, and real cards are entered by one even among bots."""
        sharing = [self.setup.controllers[seat] for seat in state.actors or range(state.seats)]
        if self.setup.real_cards and state.due is Due.CARD:
            sharing.append(Person(sharing[0].seat))
        for who in sharing:
            if not isinstance(who, Bot):
                return who
        return sharing[0]

    def is_entered(self, state: State) -> bool:
        """Whether the players tell Knobel what is due, from their own dice or cards. Knobel throws for the bots."""
        if state.due is Due.THROW:
            return self.setup.real_dice and isinstance(self.decider(state), Person)
        return state.due is Due.CARD and self.setup.real_cards

    def is_seeded(self, step: int) -> bool:
        """Whether the move after that many is a throw or a card that must follow from the seed."""
        is_chance = isinstance(self.moves[step], CHANCE)
        return is_chance and step >= self.setup.seeded_from and not self.is_entered(self.states[step])

    def unneeded_card(self, state: State) -> Deal | None:
        """A blank card, where the rules want a real one that the end of the game leaves unused."""
        is_asked_for = state.due is Due.CARD and self.is_entered(state)
        return Deal(blank) if is_asked_for and (blank := self.game.decks.blank_card(state)) else None

    @property
    def gap(self) -> Gap | None:
        """Nothing moves until more of that card is entered, which is a correction of its deal."""
        return self.game.decks.gap(self.states) if self.game.has("decks") and not self.setup.is_shared else None

    @property
    def awaited(self) -> Person | Guest | None:
        """Whom the game waits for. Nobody is asked a question that has one answer."""
        who = self.decider(self.state)
        if isinstance(who, Bot) or self.state.over or self.gap or self._settled_move() is not None:
            return None
        return None if len(self.state.choices()) == 1 or self._turns_a_card else who

    @property
    def _turns_a_card(self) -> bool:
        """Whether Knobel's own card is due. It waits only for the board, which rests on the end of a round."""
        return self.state.due is Due.CARD and not self.is_entered(self.state)

    @property
    def asked(self) -> Person | None:
        """The same, if they are at this device."""
        return who if isinstance(who := self.awaited, Person) else None

    def wishes_offered(self, who: Controller) -> tuple[Move, ...]:
        return self.state.wishes(who.seat) if not isinstance(who, Bot) and who in self.setup.controllers else ()

    def wishes_of(self, who: Controller) -> list[Move]:
        return [wish for wish in self.wishes if wish in self.wishes_offered(who)]

    def maker(self, step: int) -> Controller | None:
        """Who made the move after that many; None for a card or a throw."""
        return self.mover_at(self.states[step], self.moves[step])

    def mover_at(self, state: State, move: Move) -> Controller | None:
        if (seat := state.mover(move)) is None:
            return None
        return self.setup.controllers[seat] if move in state.out_of_turn() else self.decider(state)

    def undo_point(self) -> UndoPoint | None:
        """A person's last choice or entry. Undo never crosses Knobel's throw, and only a correction a card."""
        if self.setup.is_shared:  # the others have seen it
            return None
        past_a_card = False
        for step in reversed(range(self._undo_floor, self.step)):
            state, move, who = self.states[step], self.moves[step], self.maker(step)
            if move == self.unneeded_card(state):
                continue
            if who is None and self.is_entered(state):
                return UndoPoint(step, self.decider(state), is_entry=True)
            if isinstance(move, Throw):
                return None
            past_a_card |= who is None
            is_free = len(state.choices()) != 1 and self.standing_answer(step) != move
            if isinstance(who, Person) and is_free and not past_a_card:
                return UndoPoint(step, who, is_entry=False)
        return None

    def change_seat(self, seat: int, **changes: Any) -> None:
        """Changes what the rules do not look at, such as the name or the level of hints."""
        seats = replaced(self.setup.seats, seat, replace(self.setup.seats[seat], **changes))
        self.setup = replace(self.setup, seats=seats)

    def note_best_shown(self, seat: int) -> None:
        """Marks the game for that seat's grade. Undo does not take it back: what was seen stays seen."""
        self._opened = replace(self._opened, aided=tuple(sorted({*self._opened.aided, seat})))

    # The gate

    def offers(self, who: Controller, submission: Submission, revision: str) -> bool:
        """Whether it is theirs to do. `revision` is the one that they saw."""
        if self._is_a_wish(who, submission, revision):
            return True
        if revision != self.revision:
            return False
        if isinstance(submission, Undo):
            return bool(self.wishes_of(who) and not self.setup.is_shared) or (
                (point := self.undo_point()) is not None and point.who == who
            )
        return not self.gap and who == self.decider(self.state) and self._is_due(submission)

    def submit(self, who: Controller, submission: Submission, revision: str) -> None:
        """Raises, with nothing changed, unless it is on offer."""
        if not self.offers(who, submission, revision):
            raise NotOffered if revision == self.revision else Stale
        if isinstance(submission, Undo):
            self._undo(who)
            return
        if isinstance(submission, Move) and self._is_a_wish(who, submission, revision):
            self.wishes = list(dict.fromkeys([*self.wishes, submission]))
        else:
            self._make(submission)
        self.settle()

    def advance(self) -> None:
        """Makes the next move while nobody is asked: a bot's, chance's or the only one."""
        state = self.state
        if state.over or self.gap:
            raise NotOffered
        who, choices = self.decider(state), state.choices()
        if self._settled_move() is not None:
            self.settle()
        elif len(choices) == 1:
            self.submit(who, choices[0], self.revision)
        elif self._turns_a_card:
            self.submit(who, DRAW_CARD, self.revision)
        elif isinstance(who, Bot):
            move = self.game.strategy.choose(who.level, state) if choices else Draw(state.due.value)
            self.submit(who, move, self.revision)
        else:
            raise NotOffered

    def settle(self) -> None:
        """Makes the moves that were decided beforehand, so that no board ever shows their question."""
        while (settled := self._settled_move()) is not None:
            self._make(settled)

    def _settled_move(self) -> Move | Draw | None:
        move = self._unasked_card() or self._ready_wish() or self.standing_answer(self.step)
        return None if move is None or self.gap else move

    def _unasked_card(self) -> Deal | Draw | None:
        state = self.state
        if state.due is not Due.CARD or self.is_entered(state):
            return self.unneeded_card(state)
        is_rested_on = bool(state.actors) and not self.setup.is_shared
        return None if is_rested_on else DRAW_CARD

    def _ready_wish(self) -> Move | None:
        for wish in self.wishes:
            if wish in self.state.out_of_turn() or wish in self.state.choices():
                return wish
        return None

    def _is_a_wish(self, who: Controller, move: Submission, revision: str) -> bool:
        """The others do not wait for a wish, so it may be late, as long as it has been open to that seat ever since."""
        if move not in self.wishes_offered(who) or (seen := self.history.step_of(revision)) is None:
            return False
        return self.history.has_been_open(who.seat, str(move), seen)

    def _is_due(self, submission: Move | Draw | Stand | AndThrow) -> bool:
        state = self.state
        if isinstance(submission, Draw):
            return state.due == submission.verb
        if isinstance(submission, AndThrow):
            return submission.choice in state.choices()
        if isinstance(submission, Stand):
            return submission.answer in state.choices() and state.answer_stands(submission.answer, state)
        return self.is_entered(state) if isinstance(submission, CHANCE) else submission in state.choices()

    def _make(self, submission: Move | Draw | Stand | AndThrow) -> None:
        before = self.state
        if isinstance(submission, Draw):
            self.history.add(self._drawn())
            if before.due is Due.THROW and self.is_entered(before):
                self._undo_floor = self.step
        elif isinstance(submission, AndThrow):
            self._make(submission.choice)
            self.settle()
            is_theirs = self.state.actors == before.actors and self.decider(self.state) == self.decider(before)
            if self.state.due is Due.THROW and is_theirs and not self.is_entered(self.state) and not self.gap:
                self._make(DRAW_THROW)
        elif isinstance(submission, Stand):
            self.history.add(submission.answer)
            others = [given for given in self._standing_answers if self.states[given].to_move != before.to_move]
            self._standing_answers = [*others, self.step - 1]
        else:
            self.history.add(submission)
        self._drop_lapsed_wishes()

    def _drawn(self) -> Move:
        if self._chance is None:
            seed = self.setup.seed
            if seed is None:
                self.setup = replace(self.setup, seed=(seed := new_seed()), seeded_from=self.step)
            self._chance = Chance(self.setup, seed, self.history)
        return self._chance.next_move()

    def _undo(self, who: Controller) -> None:
        """A wish that is still waiting goes first."""
        if own := self.wishes_of(who):
            self.wishes = [wish for wish in self.wishes if wish not in own]
        elif point := self.undo_point():
            self.history.rewind(point.step)
            self.guesses = tuple(guess for guess in self.guesses if guess.step <= point.step)
            self._standing_answers = [given for given in self._standing_answers if given < point.step]
            self._chance, self._opened = None, self._opened.filed(losses=(), slips=())
            self._drop_lapsed_wishes()

    def _drop_lapsed_wishes(self) -> None:
        self.wishes = [
            wish for wish in self.wishes if any(wish in self.wishes_offered(who) for who in self.setup.controllers)
        ]

    def standing_answer(self, step: int) -> Move | None:
        state = self.states[step]
        for given in self._standing_answers:
            if given < step and state.answer_stands(self.moves[given], self.states[given]):
                return self.moves[given]
        return None
