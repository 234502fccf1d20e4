"""Decks from files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from knobel.api import arguments
from knobel.api.arguments import File, file_text
from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.games import Game, game_named
from knobel.storage import deck_file
from knobel.storage.deck_columns import columns_from
from knobel.storage.deck_file import DeckFile, deck_of, easiness
from knobel.widgets.language import _, said


@dataclass(frozen=True)
class Deck:
    """`chances` has a row for each card, as `knobel deck` prints it. `titles` are the lines that were passed over."""

    game: str
    cards: tuple[str, ...]
    chances: tuple[tuple[float, ...], ...]
    warnings: tuple[str, ...]
    titles: dict[int, str]


Cards = Deck | File | Sequence[str]


def read_deck(file: File | None = None, game: str | None = None, columns: str | None = None) -> Deck:
    """Checks a deck file, or else that game's own deck, and works out its odds. A faulty card is a ValueError."""
    path = None if file is None else arguments.path("file", file)
    return checked_deck(path, game, None if columns is None else arguments.text("columns", columns), "“columns”")


def checked_deck(file: Path | None, game: str | None, columns: str | None, option: str) -> Deck:
    """Does the work of `read_deck`. `option` is the caller's name for `columns`, which the messages use."""
    named = None if game is None else game_named(game)
    deck = _own_deck(named) if file is None else deck_in(file, named)
    if columns is not None:
        deck = deck_of(deck.sheet, columns_from(deck.sheet, columns), named)
    cards = tuple(_cards(deck, option))
    chances = tuple(tuple(deck.game.odds.card_chances(line.card)) for line in deck.lines)
    warnings = (*map(said, deck.title_guesses()), *([] if columns else _doubts(deck, option)), *_flaws(deck))
    return Deck(deck.game.key, cards, chances, warnings, {row.number: str(row) for row in deck.sheet.passed_over})


def deck_in(file: Path, game: Game | None) -> DeckFile:
    return deck_file.read_deck_file(file_text(file, limits.DECK_BYTES), game)


def _own_deck(game: Game | None) -> DeckFile:
    if game is None:
        raise KnobelError(N_("Name a deck file, or the game whose own deck you want."))
    return deck_file.read_deck(deck_file.deck_text(game.dealer.own_deck()), game)


def cards_for(deck: Cards | None, game: Game, seats: int, rules: Mapping[str, Any]) -> tuple[str, ...]:
    """Returns the cards, checked and in the clean spelling. None stands for Knobel's own deck, and gives none."""
    if deck is None:
        return ()
    if isinstance(deck, str | PathLike):
        return tuple(deck_in(arguments.path("deck", deck), game).cards_for(seats, rules))
    cards = deck.cards if isinstance(deck, Deck) else arguments.items("deck", deck)
    if not all(isinstance(card, str) for card in cards):
        raise arguments.wrong_kind(N_("“{key}” must be a list of texts."), "deck", deck)
    read = deck_file.read_deck(deck_file.deck_text(cards), game)
    for row in read.sheet.header, *read.sheet.passed_over:
        if row and not row.is_comment:  # a list has no title
            raise KnobelError(N_("“{text}” in “deck” is no card."), text=row)
    return tuple(read.cards_for(seats, rules))


def _cards(deck: DeckFile, option: str) -> list[str]:
    try:
        return deck.cards()
    except KnobelError as fault:
        if deck.has_choice_of_columns and not deck.wrong_edition():
            reason = N_("{cause} To read other columns, name them with {option}.")
            raise KnobelError(reason, cause=fault, option=option) from None
        raise


def _doubts(deck: DeckFile, option: str) -> list[str]:
    guesses = [said(guess) for guess in deck.column_guesses()]
    return [*guesses, _("To read other columns, name them with {option}.", option=option)] if guesses else []


def _flaws(deck: DeckFile) -> list[str]:
    too_easy = [line.refusal(easy) for line in deck.lines if (easy := easiness(deck.game, line.card))]
    return [said(flaw) for flaw in (*too_easy, deck.too_small()) if flaw]
