"""Keeps the player's own decks. Each is stored as it was typed, faults and all, so that no edit is ever lost."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Self

from knobel.core import files, limits
from knobel.core.card_search import is_same_card
from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.games import Game, game_named
from knobel.storage.collection import Collection
from knobel.storage.deck_file import read_deck, with_card
from knobel.storage.lineage import Lineage, fingerprint
from knobel.storage.merging import Merger
from knobel.storage.settings import Settings
from knobel.storage.version import Traits, Version
from knobel.widgets.language import _

_LINEAGE = "lineage"


@dataclass(frozen=True)
class SavedDeck:
    game: Game
    title: str
    text: str
    unknown: dict[str, Any] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        content = {"format": files.FORMAT, "game": self.game.key, "title": self.title, "text": self.text}
        return files.write_json({**self.unknown, **content})

    def refusal(self, cause: KnobelError) -> KnobelError:
        return KnobelError(N_("Deck “{title}”: {cause}"), title=self.title, cause=cause)


@dataclass(frozen=True)
class DeckVersion(Version):
    deck: SavedDeck
    deck_id: str

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.deck_id,)

    @property
    def traits(self) -> Traits:
        marks = {self.deck_id, _content_of(self.deck), *dict(self.lineage.runs)}
        return Traits(self.deck_id, frozenset(filter(None, marks)), fingerprint(self.deck.game.key, self.deck.title))

    def begins(self, other: Self) -> bool:
        return _is_continued_by(self.deck, other.deck)

    def text(self, item_id: str) -> str:
        note = self.lineage.note(_content_of(self.deck), item_id)
        return str(replace(self.deck, unknown={**self.deck.unknown, _LINEAGE: note}) if note else self.deck)


def _content_of(deck: SavedDeck) -> str:
    return fingerprint(deck.game.key, deck.title, deck.text)


def _is_continued_by(deck: SavedDeck, other: SavedDeck) -> bool:
    lines = deck.text.splitlines()
    return (deck.game, deck.title, lines) == (other.game, other.title, other.text.splitlines()[: len(lines)])


def box_field(game: Game) -> str:
    """Names the set-up's field that chooses the deck for entered cards. An empty field means “My box”."""
    return f"box-{game.key}"


def usual_box(game: Game) -> str:
    """Returns the id of “My box”."""
    return f"box{game.key}"


def deck_from(content: object) -> SavedDeck:
    unknown = dict(files.as_object(content))
    files.check_format(unknown)
    unknown.pop(_LINEAGE, None)
    game, title, text = (unknown.pop(key, None) for key in ("game", "title", "text"))
    if not isinstance(text, str):
        raise KnobelError(N_("“{key}” has a value that Knobel would not write."), key="text")
    files.check_text_size(text, limits.DECK_BYTES)
    return SavedDeck(game_named(game), files.checked_name(title), text, unknown)


class SavedDecks(Collection[DeckVersion]):
    KEPT = "deck:"
    DELETED = "junk:"
    MISSING = N_("That deck is not stored in this browser.")

    def deck(self, deck_id: str) -> SavedDeck:
        return deck_from(files.read_json(self.stored(deck_id)))

    def texts(self) -> dict[str, str]:
        return _by_title(super().texts())

    def deleted_texts(self) -> dict[str, str]:
        return _by_title(super().deleted_texts())

    def save(self, deck_id: str, deck: SavedDeck) -> None:
        """Stores an edit."""
        self._store.save_soon(self.KEPT + deck_id, self._next_text(deck_id, deck))

    def add(self, deck: SavedDeck, wanted_id: str = "") -> str:
        deck_id = self.free_id(wanted_id)
        self.put(deck_id, self._next_text(deck_id, deck))
        return deck_id

    def _next_text(self, deck_id: str, deck: SavedDeck) -> str:
        """Refuses a deck that could not be read back."""
        deck = deck_from(files.read_json(str(deck)))
        if (before := self.version(deck_id, self.text(deck_id) or "")) is None:
            lineage = self._changes.changed(None)
        elif before.deck == deck:
            lineage = before.lineage
        else:
            lineage = self._changes.changed(before.lineage, not _is_continued_by(before.deck, deck))
        return DeckVersion(lineage, deck, deck_id).text(deck_id)

    def version(self, item_id: str, text: str) -> DeckVersion | None:
        if isinstance(deck := read_or_fault(text), KnobelError):
            return None
        return DeckVersion(Lineage.read(files.read_json(text).get(_LINEAGE), _content_of(deck), item_id), deck, item_id)

    def all_traits(self) -> dict[str, Traits]:
        chosen = Settings(self._store).last_table.values()
        versions = sorted(self._versions(), key=lambda version: version.deck_id not in chosen)
        return {version.deck_id: version.traits for version in versions}

    def _versions(self) -> list[DeckVersion]:
        return [version for deck_id, text in self.texts().items() if (version := self.version(deck_id, text))]

    def arriving(self, deck_id: str, text: str) -> DeckVersion | None:
        """Reads a deck from a backup. The first release named no ids, so it takes that of a deck grown from it."""
        for stored in [] if deck_id else self._versions():
            if (version := self.version(stored.deck_id, text)) and stored.lineage.includes(version.lineage):
                return version
        return self.version(deck_id, text)

    def learn(self, game: Game, card: Card) -> str | None:
        """Keeps a card that was entered in a game, and returns its deck's id if it was new. A full deck refuses it."""
        deck_id, deck = self._box(game)
        if any(is_same_card(card, known) for known in readable_cards(deck)):
            return None
        try:
            text = with_card(deck.text, game, card)
            read_deck(text, game)
            self.save(deck_id, replace(deck, text=text))
        except KnobelError as cause:
            raise KnobelError(N_("The card is not remembered. {cause}"), cause=deck.refusal(cause)) from None
        return deck_id

    def known_cards(self, game: Game) -> list[Card]:
        """Returns the cards of all the decks for that game."""
        return [card for deck in self.readable().values() if deck.game == game for card in readable_cards(deck)]

    def _box(self, game: Game) -> tuple[str, SavedDeck]:
        decks = {deck_id: deck for deck_id, deck in self.readable().items() if deck.game == game}
        chosen, title = Settings(self._store).last_table.get(box_field(game)), _("My box")
        by_title = (deck_id for deck_id, deck in decks.items() if deck.title == title)
        for deck_id in (chosen, usual_box(game), *by_title):
            if deck_id in decks:
                return deck_id, decks[deck_id]
        return self.free_id(usual_box(game)), SavedDeck(game, title, "")

    def id_of(self, deck: SavedDeck) -> str | None:
        return next((deck_id for deck_id, stored in self.readable().items() if stored == deck), None)

    def _take_back(self, item_id: str, text: str) -> None:
        if version := self.version(item_id, text):
            _merged, deck_id = Merger(self).take_in(version)
            if self.text(item_id) is None:
                Settings(self._store).follow_deck(item_id, deck_id)
        else:
            self._put_back_damaged(item_id, text)

    def readable(self) -> dict[str, SavedDeck]:
        decks = ((deck_id, read_or_fault(text)) for deck_id, text in self.texts().items())
        return {deck_id: deck for deck_id, deck in decks if isinstance(deck, SavedDeck)}


def _by_title(texts: dict[str, str]) -> dict[str, str]:
    """Sorts the decks by title, since a browser hands its keys over in any order."""

    def place(deck_id: str) -> tuple[bool, str, str]:
        deck = read_or_fault(texts[deck_id])
        return (False, deck.title.casefold(), deck_id) if isinstance(deck, SavedDeck) else (True, "", deck_id)

    return {deck_id: texts[deck_id] for deck_id in sorted(texts, key=place)}


@lru_cache(maxsize=16)
def readable_cards(deck: SavedDeck) -> tuple[Card, ...]:
    """Returns the cards that can be read. The deck's editor is the place that tells of the others."""
    with suppress(KnobelError):
        return tuple(line.card for line in read_deck(deck.text, deck.game).lines if line.card)
    return ()


@lru_cache(maxsize=256)
def read_or_fault(text: str) -> SavedDeck | KnobelError:
    try:
        return deck_from(files.read_json(text))
    except KnobelError as fault:
        return fault
