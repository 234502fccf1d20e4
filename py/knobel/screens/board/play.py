"""A table as the people at this device see it: whose side is shown, and what they are in the middle of."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import htpy as h

from knobel.coach.words import cost, who_won
from knobel.screens.board import actions
from knobel.screens.board.advice import Advice, Objection, help_level
from knobel.screens.board.draft import Draft
from knobel.screens.board.pace import Pace
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.visit import Visit
from knobel.screens.parts.log import Log
from knobel.screens.parts.players import players_of
from knobel.table.events import stream
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.controls import Control
from knobel.widgets.language import _, ngettext
from knobel.widgets.scene import Scene

_MOST_RECAPPED = 3
_SHEET_FACTS = ("sheet", "seat", "goal", "until", "move")


@dataclass(frozen=True)
class UndoQuestion:
    """Undoing that seat's move or entry would take back this many later moves."""

    seat: int
    later_moves: int


def without_sheet(address: Address) -> Address:
    return Address(address.screen, {name: fact for name, fact in address.facts.items() if name not in _SHEET_FACTS})


class Play:
    """The board screen alone changes this. The modules that draw only read it."""

    def __init__(self, visit: Visit, address: Address, game_id: str, table: Table) -> None:
        self.visit = visit
        self.id = game_id  # "" unless the game is stored
        self._address = without_sheet(address)
        self.address = link(address.screen, **self._address.facts)
        self.paused = False
        self._last_asked = 0
        self.log = Log(table)
        self.pace = Pace([who.seat for who in table.setup.people])
        self.shows_result = table.state.over  # a game that ends here keeps its last throw on the board at first
        self._step = table.step
        self.follow(table)

    def follow(self, table: Table) -> None:
        """Start afresh at the table's present position."""
        self.table = self.log.table = table
        self.players = players_of(table.setup)
        self.asked = table.asked
        self.recent = [event for _step, event in stream(table, self._step)]
        self._step = table.step
        self.pace.follow(((event, self.log.worded(event)) for event in self.recent), table.awaited is not None)
        self.shows_result &= table.state.over and not table.gap
        self.was_skipped = False
        if self.asked:
            self._last_asked = self.asked.seat
        elif table.state.actors and not table.setup.people:
            self._last_asked = table.state.actors[0]
        elif table.setup.people and Person(self._last_asked) not in table.setup.people:
            self._last_asked = table.setup.people[0].seat
        self.draft = Draft(table)
        self.advice = Advice(self.visit, table)
        self.question: Objection | UndoQuestion | None = None

    @property
    def viewer(self) -> int:
        """The board turns to whoever is asked or warned, and stays there."""
        return self.question.decision.seat if isinstance(self.question, Objection) else self._last_asked

    def sheet(self, name: str, **facts: object) -> str:
        return link(self._address.screen, **self._address.facts, sheet=name, **facts)

    @property
    def help(self) -> str:
        return help_level(self.visit, self.table, self.viewer)

    def recap(self) -> str:
        """What was skipped: first what concerns the viewer."""
        events = sorted(self.recent, key=lambda event: self.viewer not in event.seats)
        told = Counter(short for event in events if (short := self.log.worded(event).short))
        parts = [short if times == 1 else f"{short} ({times}×)" for short, times in told.items()]
        return " · ".join(parts[:_MOST_RECAPPED]) + " …" * (len(parts) > _MOST_RECAPPED) or _("Nothing came of it.")

    def scene(self, keys: h.Node = None) -> Scene[Any]:
        table = self.table
        return Scene(
            table.state,
            self.players,
            self.viewer,
            self.sheet,
            self.log.past(),
            self.recent,
            table.throws,
            keys=keys,
            throws_at_once=not table.setup.real_dice,
            acting=self.asked is not None and self.asked.seat == self.viewer,
            wishes_offered=frozenset(wish for who in table.setup.people for wish in table.wishes_offered(who)),
            wished=frozenset(table.wishes),
            picked=self.draft.picked,
            chances=self.advice.chances,
        )

    def buttons_while_waiting(self) -> tuple[Control, Control | None]:
        people = self.table.setup.people
        is_a_bots_turn = bool(people) and self.table.decider(self.table.state) not in people
        skip = Control(_("Skip to my turn"), actions.Skip()) if is_a_bots_turn else None
        return Control(_("Go on"), actions.GoOn()) if self.paused else Control(_("Pause"), actions.Pause()), skip

    # A table on several phones fills these three places.

    def corner(self) -> h.Node:
        """In place of undo."""
        return None

    def banner(self) -> h.Node:
        """Above the prompt."""
        return None

    def way_on(self) -> h.Node:
        """On the result."""
        return None

    def prompt(self) -> str:
        state, words, names = self.table.state, self.table.game.words, self.table.setup.names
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
            return who_won(state, names)
        if self.question:
            warning = self.question.words or cost(self.table.game, state, self.question.decision)
            return f"{names[self.viewer]}: {warning}" if len(self.table.setup.people) > 1 else warning
        if self.draft.wants_card:
            return self.table.game.decks.card_wanted(state, names)
        if self.draft.wants_throw:
            return _("{name}, throw and tap the dice in.", name=names[self.viewer])
        if self.asked:
            return words.prompt(state, names[self.viewer])
        return _("The game is paused.") if self.paused else words.status(state, names)
