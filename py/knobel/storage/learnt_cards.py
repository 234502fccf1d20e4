"""Remembers which cards a game or a pad has added to the player's box, so that a mistyped one can be taken out."""

from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass, replace

from knobel.core.goal import Card
from knobel.core.goal_parser import write_goals
from knobel.core.moves import Deal, Move
from knobel.core.partial_card import entered_part
from knobel.games import Game
from knobel.storage.saved_decks import SavedDecks
from knobel.storage.store import Store

_KEY = "learnt"
_MOST_KEPT = 100
_TABS = 3


@dataclass(frozen=True)
class _Learnt:
    game_id: str
    card: str
    deck_id: str
    line: str  # as it was added to the deck


class LearntCards:
    def __init__(self, store: Store, decks: SavedDecks, game_id: str) -> None:
        self._store, self._decks, self._game_id = store, decks, game_id

    def learn(self, game: Game, card: Card) -> None:
        """Adds the card to the player's box, if all of it has been entered."""
        if entered_part(card) == card and (deck_id := self._decks.learn(game, card)):
            line = self._decks.deck(deck_id).text.rpartition("\n")[2]
            self._note([*self._all(), _Learnt(self._game_id, write_goals(card), deck_id, line)])

    def keep_only(self, named: Collection[str]) -> list[str]:
        """Takes this game's other cards out of their decks, and returns them. A line that was edited there stays."""
        slips = [each for each in self._all() if each.game_id == self._game_id and each.card not in named]
        if slips:
            self._note([each for each in self._all() if each not in slips])
        return [slip.card for slip in slips if self._take_out(slip)]

    def keep_only_those_dealt(self, moves: Iterable[Move]) -> None:
        self.keep_only([write_goals(move.card) for move in moves if isinstance(move, Deal)])

    def _take_out(self, slip: _Learnt) -> bool:
        deck = self._decks.readable().get(slip.deck_id)
        if deck is None or slip.line not in (lines := deck.text.split("\n")):
            return False
        lines.remove(slip.line)
        self._decks.save(slip.deck_id, replace(deck, text="\n".join(lines)))
        return True

    def _all(self) -> list[_Learnt]:
        rows = (self._store.get(_KEY) or "").split("\n")
        return [_Learnt(*row.split("\t", _TABS)) for row in rows if row.count("\t") >= _TABS]

    def _note(self, learnt: list[_Learnt]) -> None:
        self._store.save_soon(_KEY, "\n".join("\t".join(astuple(each)) for each in learnt[-_MOST_KEPT:]))
