"""A game in progress. `Table.submit` is the one gate for its moves, for people and bots alike."""

from dataclasses import replace

from knobel.core.errors import N_, KnobelError
from knobel.core.extras import Gap
from knobel.core.moves import CHANCE, DRAW_CARD, DRAW_THROW, AndThrow, Deal, Draw, Move, Stand, Submission
from knobel.core.state import Due, State
from knobel.table.aid import aid_notes
from knobel.table.chance import Chance
from knobel.table.history import History
from knobel.table.record import Record, ReviewNotes
from knobel.table.seats import Bot, Controller, Guest, Person
from knobel.table.seed import new_seed


class Stale(KnobelError):
    def __init__(self) -> None:
        super().__init__(N_("The game has moved on."))


class NotOffered(KnobelError):
    def __init__(self) -> None:
        super().__init__(N_("That move is not yours to make now."))


class Table:
    """A table plays on from a record. To open one makes no move, not even one that is due."""

    def __init__(self, record: Record, history: History | None = None) -> None:
        """A `history` stands for the record's moves, where those have been played already."""
        self.setup, self.game = record.setup, record.setup.game
        self._opened = record
        self.history = history or History(self.setup.start(), record.moves)
        self.states, self.moves = self.history.states, self.history.moves
        self._standing_answers = [given for given in record.standing_answers if given < self.step]
        self.undo_floor = record.undo_floor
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
    def aided(self) -> tuple[int, ...]:
        return tuple(sorted({*self._opened.aided, *(note.seat for note in aid_notes(self.guesses))}))

    @property
    def record(self) -> Record:
        return replace(
            self._opened.filed(final_scores=self.state.scores if self.state.over else ()),
            setup=self.setup,
            moves=tuple(self.history.texts),
            standing_answers=tuple(self._standing_answers),
            wishes=tuple(map(str, self.wishes)),
            undo_floor=self.undo_floor,
            aided=self.aided,
            guesses=self.guesses,
        )

    # Who may do what

    def is_seeded(self, step: int) -> bool:
        """Says whether the move after that many is a throw or a card that must follow from the seed."""
        is_chance = isinstance(self.moves[step], CHANCE)
        return is_chance and step >= self.setup.seeded_from and not self.setup.is_entered(self.states[step])

    @property
    def gap(self) -> Gap | None:
        """Nothing moves until more of that card is entered. That is a correction, which several phones cannot make."""
        return self.game.decks.gap(self.states) if self.game.has("decks") and not self.setup.is_shared else None

    @property
    def awaited(self) -> Person | Guest | None:
        """Says whom the game waits for. Nobody is asked a question that has one sensible answer."""
        who = self.setup.decider(self.state)
        if isinstance(who, Bot) or self.state.over or self.gap or self._settled_move() is not None:
            return None
        return None if self.state.foregone_choice() is not None or self._turns_a_card else who

    @property
    def _turns_a_card(self) -> bool:
        """Says whether Knobel's own card is due. It waits only for the board, which rests on the end of a round."""
        return self.state.due is Due.CARD and not self.setup.is_entered(self.state)

    @property
    def asked(self) -> Person | None:
        """Returns the person whom the game waits for, if they are at this device."""
        return who if isinstance(who := self.awaited, Person) else None

    def wishes_offered(self, who: Controller) -> tuple[Move, ...]:
        return self.state.wishes(who.seat) if not isinstance(who, Bot) and who in self.setup.controllers else ()

    def wishes_of(self, who: Controller) -> list[Move]:
        return [wish for wish in self.wishes if wish in self.wishes_offered(who)]

    def maker(self, step: int) -> Controller | None:
        """Says who made the move after that many moves. It is None for a card or a throw."""
        return self.mover_at(self.states[step], self.moves[step])

    def mover_at(self, state: State, move: Move) -> Controller | None:
        if (seat := state.mover(move)) is None:
            return None
        return self.setup.controllers[seat] if move in state.out_of_turn() else self.setup.decider(state)

    # The gate

    def offers(self, who: Controller, submission: Submission, revision: str) -> bool:
        """Says whether that player may submit this now. `revision` is the one that they saw."""
        if self._is_a_wish(who, submission, revision):
            return True
        if revision != self.revision:
            return False
        return not self.gap and who == self.setup.decider(self.state) and self._is_due(submission)

    def submit(self, who: Controller, submission: Submission, revision: str) -> None:
        """Raises, with nothing changed, unless it is on offer."""
        if not self.offers(who, submission, revision):
            raise NotOffered if revision == self.revision else Stale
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
        who, choices = self.setup.decider(state), state.choices()
        if self._settled_move() is not None:
            self.settle()
        elif (foregone := state.foregone_choice()) is not None:
            self.submit(who, foregone, self.revision)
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

    def rewind(self, step: int) -> None:
        """Forgets the later moves and what was noted with them. undo.py says when a player may ask for that."""
        self.history.rewind(step)
        self.guesses = tuple(guess for guess in self.guesses if guess.step <= step)
        self._standing_answers = [given for given in self._standing_answers if given < step]
        self._chance, self._opened = None, self._opened.filed(review=ReviewNotes())
        self._drop_lapsed_wishes()

    def _settled_move(self) -> Move | Draw | None:
        move = self._unasked_card() or self._ready_wish() or self.standing_answer(self.step)
        return None if move is None or self.gap else move

    def _unasked_card(self) -> Deal | Draw | None:
        state = self.state
        if state.due is not Due.CARD or self.setup.is_entered(state):
            return self.setup.unneeded_card(state)
        return None if self.setup.rests_before_the_card(state) else DRAW_CARD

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

    def _is_due(self, submission: Submission) -> bool:
        state = self.state
        if isinstance(submission, Draw):
            return state.due == submission.verb
        if isinstance(submission, AndThrow):
            return submission.choice in state.choices()
        if isinstance(submission, Stand):
            return submission.answer in state.choices() and state.answer_stands(submission.answer, state)
        return self.setup.is_entered(state) if isinstance(submission, CHANCE) else submission in state.choices()

    def _make(self, submission: Submission) -> None:
        before = self.state
        if isinstance(submission, Draw):
            self.history.add(self._drawn())
            if before.due is Due.THROW and self.setup.is_entered(before):
                self.undo_floor = self.step
        elif isinstance(submission, AndThrow):
            self._make(submission.choice)
            self.settle()
            now, setup = self.state, self.setup
            is_theirs = now.actors == before.actors and setup.decider(now) == setup.decider(before)
            if now.due is Due.THROW and is_theirs and not setup.is_entered(now) and not self.gap:
                self._make(DRAW_THROW)
        elif isinstance(submission, Stand):
            self.history.add(submission.answer)
            others = [given for given in self._standing_answers if self.states[given].to_move != before.to_move]
            self._standing_answers = [*others, self.step - 1]
        elif isinstance(submission, Move):
            self.history.add(submission)
        self._drop_lapsed_wishes()

    def _drawn(self) -> Move:
        if self._chance is None:
            seed = self.setup.seed
            if seed is None:
                self.setup = replace(self.setup, seed=(seed := new_seed()), seeded_from=self.step)
            self._chance = Chance(self.setup, seed, self.history)
        return self._chance.next_move()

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
