"""A draft is a move that is not made yet: dice that are picked, or a real throw or card. It survives a reload."""

import json
from contextlib import suppress
from dataclasses import astuple, dataclass
from zlib import crc32

from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goals, write_goals
from knobel.core.moves import Deal, Move, Throw
from knobel.core.partial_card import entered_part, filled_up
from knobel.core.state import Due
from knobel.screens.panels.card_entry import CardEntry
from knobel.storage.deck_file import impossibility
from knobel.table.seats import Person
from knobel.table.table import Table
from knobel.widgets.dice_keys import DiceEntry
from knobel.widgets.scene import Picked


@dataclass(frozen=True)
class WayBack:
    """Holds the game before a correction or a card's next order. Undo leads there until the next move."""

    record: str
    from_a_correction: bool


class Draft:
    def __init__(self, table: Table, asked: Person | None) -> None:
        state = self._state = table.state
        self._game, self._revision = table.game, table.revision
        self.picked: Picked = (
            table.game.picking.first_picks(state) if asked and table.game.has("picking") else frozenset()
        )
        self.is_touched = False  # by a person, so that no hint may change the pick
        self.suggestions: dict[int, Picked] = {}  # of team-mates, by seat
        self.suggester: int | None = None  # the seat here that may make one
        self.slider = 50
        self.card = CardEntry(table.game, crc32(table.revision.encode()) if table.gap else table.step)
        self.wants_throw = state.due is Due.THROW and table.setup.is_entered(state)
        # The end of a round stays on the board until someone asks for the next card.
        self.wants_card = state.due is Due.CARD and table.setup.is_entered(state) and not state.actors
        self.way_back: WayBack | None = None
        self.gap = table.gap
        if self.gap:
            self.wants_throw, self.wants_card = False, True
            self.card.text = "".join(f"{goal}; " for goal in self.gap.entered).rstrip()
        dice = table.game.rules.DICE
        self.dice = DiceEntry(dice, state.to_throw if self.wants_throw else dice.empty.sizes, dice.empty)

    def pick(self, number: int) -> None:
        self.is_touched = True
        self.picked = self._game.picking.after_tap(self._state, self.picked, number)

    def correct(self, taken_back: Move) -> None:
        """Puts a throw or a card that was undone into the keys."""
        if self.gap:
            return
        if isinstance(taken_back, Throw):
            self.dice = DiceEntry(self._game.rules.DICE, self._state.to_throw, taken_back.dice)
        elif isinstance(taken_back, Deal):
            self.wants_card, self.card.text = True, write_goals(entered_part(taken_back.card))

    def carry_over(self, earlier: "Draft") -> None:
        """Keeps what was picked or entered if the same dice still lie there, as after a move out of turn."""
        if (earlier._state.due, earlier._state.choices()) == (self._state.due, self._state.choices()):
            self.picked, self.dice.tapped, self.is_touched = earlier.picked, earlier.dice.tapped, earlier.is_touched
            self.slider = earlier.slider

    def as_text(self) -> str:
        dice = list(map(str, self.dice.tapped))
        way_back = astuple(self.way_back) if self.way_back else ()
        return json.dumps([self._revision, sorted(self.picked), dice, self.wants_card, self.card.text, *way_back])

    def restore(self, text: str) -> None:
        """Goes through the same checks as the taps did. A draft is not worth a message if it is old or damaged."""
        with suppress(ValueError, TypeError, AttributeError, KnobelError):
            revision, picked, dice, wants_card, card, *way_back = json.loads(text)
            if revision != self._revision:
                return
            self.picked = frozenset()
            wanted = frozenset(map(int, picked))
            for number in wanted:
                if number not in self.picked:
                    self.pick(number)
            for number in self.picked - wanted:  # one tap may pick several dice
                self.pick(number)
            for die in dice:
                self.dice.add(die)
            self.wants_card = bool(self.gap or (wants_card and self._state.due is Due.CARD))
            self.card.text = str(card)
            match way_back:
                case [str(record), bool(from_a_correction)]:
                    self.way_back = WayBack(record, from_a_correction)


def is_partial(entry: CardEntry) -> bool:
    text = entry.text.rstrip("; ")
    return bool(text) and text.count(";") + 1 < entry.game.dealer.GOALS_ON_A_CARD


def card_of(entry: CardEntry, wanted: str) -> Card:
    """Returns the entered card, whole or in part. A refusal begins with `wanted`, which says which card it is."""
    game, dice = entry.game, entry.game.rules.DICE
    try:
        if not is_partial(entry):
            return entry.card()
        goals = parse_goals(entry.text.rstrip("; "), dice)
        if fault := impossibility(game, goals):
            raise fault
    except KnobelError as cause:
        raise KnobelError(N_("{card}: {cause}"), card=wanted, cause=cause) from None
    return filled_up(goals, game.dealer.GOALS_ON_A_CARD, dice)
