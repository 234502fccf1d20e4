"""A throw or a card from earlier in the game, while it is in the keys to be changed."""

from knobel.core.goal_parser import write_goals
from knobel.core.moves import Deal, Throw
from knobel.core.partial_card import entered_part
from knobel.screens.panels.card_entry import CardEntry
from knobel.table.table import Table
from knobel.widgets.dice_keys import with_die, without_die


class EntryEditor:
    def __init__(self, table: Table, step: int, tapped_goal: str) -> None:
        """On a card, the keys begin at the goal that was tapped, or else at the last one that was entered."""
        self._table, self.step = table, step
        self.mistake = table.moves[step]
        self.room = table.states[step].to_throw
        self.dice = self.mistake.dice if isinstance(self.mistake, Throw) else table.game.rules.DICE.empty
        self.card = CardEntry(table.game, step)
        if isinstance(self.mistake, Deal):
            goals = entered_part(self.mistake.card)
            self.card.text = write_goals(goals)
            if tapped_goal in (texts := list(map(str, goals))):
                self.card.press(f"order {texts.index(tapped_goal) + 1}")

    @property
    def card_name(self) -> str:
        """Says which card it is, in the words in which it was asked for."""
        return self._table.game.decks.card_wanted(self._table.states[self.step], self._table.setup.names)

    @property
    def missing_dice(self) -> int:
        return sum(self.room) - len(self.dice)

    def add_die(self, tapped: str) -> None:
        self.dice = with_die(self._table.game.rules.DICE, self.dice, self.room, tapped)

    def remove_die(self, position: int) -> None:
        self.dice = without_die(self.dice, position)
