"""Adds entered cards to the player's deck and notes each, so that one that was mistyped can be taken out again."""

from dataclasses import replace

from knobel.core.card_search import is_same_card
from knobel.core.goal import Card
from knobel.core.goal_parser import write_goals
from knobel.core.moves import Deal
from knobel.core.partial_card import entered_part
from knobel.storage.saved_decks import SavedDecks
from knobel.storage.store import Store
from knobel.table.table import Table

# A line for each card, with tabs between the game's id, the card, the deck's id and the line that the deck gained.
_KEY = "learnt"
_MOST_NOTED = 100


class LearntCards:
    def __init__(self, store: Store, decks: SavedDecks, game_id: str) -> None:
        self._store, self._decks, self._game_id = store, decks, game_id

    def learn(self, table: Table, card: Card) -> None:
        """Only a whole card is kept."""
        before = self._decks.readable()
        if entered_part(card) == card and self._decks.learn(table.game, card):
            deck_id, deck = next(item for item in self._decks.readable().items() if item not in before.items())
            self._save([*self._notes(), f"{self._heading(card)}{deck_id}\t{deck.text.splitlines()[-1]}"])

    def forget(self, table: Table, card: Card) -> None:
        """The card stays if the deck had it before this game, or if the game still has it in another place."""
        note = next((note for note in self._notes() if note.startswith(self._heading(card))), None)
        if note is None or any(isinstance(move, Deal) and is_same_card(move.card, card) for move in table.moves):
            return
        self._save([other for other in self._notes() if other != note])
        deck_id, _tab, added = note.removeprefix(self._heading(card)).partition("\t")
        if deck := self._decks.readable().get(deck_id):
            lines = [line for line in deck.text.split("\n") if line != added]
            self._decks.save(deck_id, replace(deck, text="\n".join(lines)))

    def _heading(self, card: Card) -> str:
        return f"{self._game_id}\t{write_goals(card)}\t"

    def _notes(self) -> list[str]:
        return (self._store.get(_KEY) or "").splitlines()

    def _save(self, notes: list[str]) -> None:
        self._store.save_soon(_KEY, "\n".join(notes[-_MOST_NOTED:]))
