"""Holds a table as the people at this device see it: whose side is shown, and what they are in the middle of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import htpy as h

from knobel.coach.words import objection, who_won
from knobel.core import odds_loading
from knobel.core.events import Event
from knobel.core.state import Due
from knobel.screens.board.advice import Advice, Objection
from knobel.screens.board.bot_moods import latest_moments, mood_of
from knobel.screens.board.draft import Draft
from knobel.screens.board.help_marks import help_mark
from knobel.screens.board.pace import Pace
from knobel.screens.board.source import Source
from knobel.screens.board.spot_marks import spotters_elsewhere
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.visit import Visit
from knobel.screens.panels.log import Log
from knobel.storage.board_memory import recall_board, remember_board
from knobel.table.aid import LEVELS_THAT_AID
from knobel.table.events import stream
from knobel.table.passing import next_to_act, past_open_questions
from knobel.table.seats import Person
from knobel.table.setup import Kind
from knobel.widgets.language import _, ngettext
from knobel.widgets.players import Player
from knobel.widgets.scene import Hindsight, Scene

if TYPE_CHECKING:
    from knobel.screens.board.mode import Mode
    from knobel.screens.board.viewer import Viewer

_MOST_RECAPPED = 3
_SHEET_FACTS = ("sheet", "seat", "goal", "until", "move")


@dataclass(frozen=True)
class UndoQuestion:
    """Undoing that seat's move or entry would take back this many later moves."""

    seat: int
    later_moves: int
    counts_as_help: bool


def without_sheet(address: Address) -> Address:
    return Address(address.screen, {name: fact for name, fact in address.facts.items() if name not in _SHEET_FACTS})


class Play:
    """The board, its mode and its viewer change this. The modules that draw only read it."""

    def __init__(self, visit: Visit, address: Address, source: Source, mode: "Mode", viewer: "Viewer") -> None:
        self.visit, self.source, self.mode, self.viewer = visit, source, mode, viewer
        self.id = source.id  # "" unless the game is stored
        self.shown = address  # with the sheet that is open
        self._facts = without_sheet(address).facts
        self.address = link(address.screen, **self._facts)
        self._last_asked = 0
        table = source.table
        self.log = Log(table)
        self.pace = Pace(self.audience)
        self.shows_result = table.state.over  # a game that ends here keeps its last throw on the board at first
        self._step = table.step
        self.criticised_moves: set[int] = set()  # the places of those on which the coach's remark was shown
        self.follow()
        self.paused, draft = recall_board(visit.store, self.id)
        self._stored_pause = self.paused
        self.draft.restore(draft)

    def catch_up(self) -> None:
        """Follows what has changed elsewhere. What is picked stays so, for as long as the same dice lie there."""
        paused, stored_draft = recall_board(self.visit.store, self.id)
        if stored_draft and paused != self._stored_pause:  # by another tab
            self.paused = self._stored_pause = paused
        if (self.source.table, self.source.table.revision) != self._followed:
            draft, throws, is_shared = self.draft, self.table.throws, self.table.setup.is_shared
            self.follow()
            if is_shared and self.asked and self.table.throws == throws:
                self.draft.carry_over(draft)

    def follow(self) -> None:
        """Starts afresh at the source's present position."""
        real = self.source.table
        self._followed = real, real.revision
        self.criticised_moves = {step for step in self.criticised_moves if step < real.step}
        table = self.table = self.log.table = real if self.mode.asks_every_question else past_open_questions(real)
        self.asked = table.asked if table is real else next_to_act(table)
        if self.mode.asks_every_question and table.state.due is Due.CARD:
            self.asked = next_to_act(table)
        self.recent = [event for _step, event in stream(table, min(self._step, table.step))]
        self._step = table.step
        happened = [(event, self.log.worded(event)) for event in self.recent]
        has_guessed = any(guess.step for guess in real.guesses)  # step 0 has only the notes of each seat's help
        self.pace.follow(happened, bool(self.asked or table.awaited), has_guessed)
        self.shows_result &= table.state.over and not table.gap
        self.was_skipped = False
        if self.asked:
            self._last_asked = self.asked.seat
        elif table.state.actors and not table.setup.people:
            self._last_asked = table.state.actors[0]
        elif table.setup.people and Person(self._last_asked) not in table.setup.people:
            self._last_asked = table.setup.people[0].seat
        self.draft = Draft(table, self.asked)
        self.advice = Advice(self.visit, table, self.asked, self.mode.has_help, self.viewer.shows_the_room)
        self.question: Objection | UndoQuestion | None = None
        self._moments = latest_moments(self.log)
        self.update_players()

    def follow_a_change_of_seat(self) -> None:
        self.table.setup = self.source.table.setup

    def remember(self) -> None:
        """Stores what is picked or entered, and the pause, so that they survive a reload."""
        if self.id:
            self._stored_pause = self.paused
            remember_board(self.visit.store, self.id, self.paused, self.draft.as_text())

    def close_the_sheet(self) -> None:
        if self.shown["sheet"]:
            self.visit.go(self.address, "back")

    def update_players(self) -> None:
        """Their faces show who is away, who reacts and who has help, which any request may have changed."""
        self.players: tuple[Player, ...] = tuple(
            replace(player, mood=mood_of(player, self._moments.get(player.seat)), help=help_mark(self, player.seat))
            for player in self.viewer.players(self)
        )

    @property
    def audience(self) -> list[int]:
        """Returns the seats of the people who look at this screen."""
        setup = self.source.table.setup
        if self.viewer.shows_the_room:
            return [number for number, seat in enumerate(setup.seats) if not seat.bot]
        return [who.seat for who in setup.people]

    @property
    def seat(self) -> int:
        """The board turns to the side of whoever is asked or warned, and stays there."""
        return self.question.decision.seat if isinstance(self.question, Objection) else self._last_asked

    def sheet(self, name: str, **facts: object) -> str:
        return link(self.shown.screen, **self._facts, sheet=name, **facts)

    @property
    def help(self) -> str:
        return self.advice.level_of(self.seat)

    @property
    def shows_odds_of_goals(self) -> bool:
        return odds_loading.is_loaded and self.help in LEVELS_THAT_AID

    @property
    def hindsight(self) -> Hindsight | None:
        return None if self.help == "off" else self.advice.hindsight(self.players)

    @property
    def spots_it(self) -> bool:
        """Says whether the players spot for themselves. A lesson or a puzzle must show all that it speaks of."""
        is_ordinary = bool(self.id) and self.table.setup.kind is Kind.GAME
        return is_ordinary and self.visit.settings["spot"] == "on" and self.table.game.has("spotting")

    @property
    def _spotters_elsewhere(self) -> frozenset[int]:
        return spotters_elsewhere(self) if self.viewer.shows_the_room else frozenset()

    @property
    def hidden(self) -> Sequence[Event]:
        """Returns what the people here have yet to spot."""
        return self.table.game.spotting.hidden(self.scene()) if self.spots_it or self._spotters_elsewhere else ()

    @property
    def remark(self) -> str:
        return self.hindsight.remark if self.hindsight and not self.hidden else ""

    def rest_ms(self) -> int | None:
        """Returns how long the board rests before the next move makes itself, or None if it will not."""
        if self.question or self.shown["sheet"] == "guess":
            return None
        table = self.table
        gives_a_look = self.spots_it and bool(table.setup.people) and table.game.spotting.is_worth_a_look(table.state)
        usual_ms = self.pace.rest_ms(self.visit.settings["speed"], gives_a_look)
        is_held = self.paused or bool(self.shown["sheet"]) or self.mode.holds_the_bots(self)
        return self.source.rest_before_advancing(usual_ms, is_held)

    def recap(self) -> str:
        """Sums up what was skipped, beginning with what concerns the seat that is shown."""
        events = sorted(self.recent, key=lambda event: self.seat not in event.seats)
        told = Counter(short for event in events if (short := self.log.worded(event).short))
        parts = [short if times == 1 else f"{short} ({times}×)" for short, times in told.items()]
        return " · ".join(parts[:_MOST_RECAPPED]) + " …" * (len(parts) > _MOST_RECAPPED) or _("Nothing came of it.")

    def scene(self, keys: h.Node = None) -> Scene[Any]:
        table, real = self.table, self.source.table
        scene = Scene(
            table.state,
            self.players,
            self.seat,
            self.sheet,
            self.log.past(),
            self.recent,
            table.throws,
            keys=keys,
            throws_at_once=not table.setup.real_dice,
            acting=self.asked is not None and self.asked.seat == self.seat,
            wishes_offered=frozenset(wish for who in table.setup.people for wish in table.wishes_offered(who)),
            wished=frozenset(real.wishes),
            picked=self.draft.picked,
            suggestions=self.draft.suggestions,
            suggester=self.draft.suggester,
            chances=self.advice.chances,
            hindsight=self.hindsight,
            step=table.step,
            here=frozenset(who.seat for who in table.setup.people),
            open_questions=frozenset(state.actors[0] for state in table.states[real.step : table.step]),
            guesses=real.guesses,
            spots_it=self.spots_it,
            spotters_elsewhere=self._spotters_elsewhere,
            is_for_the_room=self.viewer.shows_the_room,
            slider=self.draft.slider,
            goes_on_by_itself=self.rest_ms() is not None,
        )
        return self.mode.scene(scene)

    @property
    def mover(self) -> int | None:
        """Returns the seat whose turn it is, wherever its player sits."""
        state = self.table.state
        if self.question or self.asked:
            return self.seat
        return self.table.setup.decider(state).seat if state.actors and state.due is not Due.CARD else None

    def prompt(self) -> str:
        if own := self.mode.prompt(self):
            return own
        state, words, names = self.table.state, self.table.game.words, self.table.setup.names
        if isinstance(self.question, UndoQuestion) and self.question.counts_as_help:
            return _("You have seen what the coach thinks of that move. To take it back now counts as help.")
        if isinstance(self.question, UndoQuestion):
            return ngettext(
                "To undo what {name} did also takes back the move after it.",
                "To undo what {name} did also takes back the {n} moves after it.",
                self.question.later_moves,
                name=names[self.question.seat],
            )
        if gap := self.draft.gap:
            return _("Order {number} of {name}", number=len(gap.entered) + 1, name=names[gap.seat])
        if state.over:
            return who_won(state.scores, names)
        if self.question:
            warning = self.question.words or objection(self.table.game, self.question.state, self.question.decision)
            return f"{names[self.seat]}: {warning}" if len(self.table.setup.people) > 1 else warning
        if self.draft.wants_card:
            return self.table.game.decks.card_wanted(state, names)
        if self.draft.wants_throw:
            return _("{name}, throw and tap the dice in.", name=names[self.seat])
        if self.asked:
            return words.prompt(state, names[self.seat])
        return self.viewer.prompt(self) or words.status(state, names)
