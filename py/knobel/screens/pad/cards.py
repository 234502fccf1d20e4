"""Lists the cards that can be named with one tap: those of the player's own decks, then ours."""

import htpy as h
from markupsafe import Markup

from knobel.core.goal import Card, Goal
from knobel.core.goal_parser import write_goals
from knobel.games import Game
from knobel.screens.pad.actions import NameCard
from knobel.storage.saved_decks import SavedDeck, SavedDecks, readable_cards
from knobel.widgets.controls import Control, wired
from knobel.widgets.goal_picture import goal_figure, goal_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, per_language

_GOALS_SHOWN = 3  # enough to know a card by


def every_card(game: Game, decks: SavedDecks) -> list[Card]:
    return list(dict.fromkeys(card for deck in _decks(game, decks) for card in readable_cards(deck)))


def card_list(game: Game, decks: SavedDecks) -> h.Node:
    return [_listed(number, deck) for number, deck in enumerate(_decks(game, decks))]


def _decks(game: Game, decks: SavedDecks) -> list[SavedDeck]:
    ours = SavedDeck(game, _("Knobel's cards"), "\n".join(game.dealer.own_deck()))
    return [*(deck for deck in decks.readable().values() if deck.game == game), ours]


@per_language
def _listed(number: int, deck: SavedDeck) -> Markup:
    rows = [
        wired(Control("", NameCard(write_goals(card))), f"known-{number}-{place}", "row")[
            map(_picture, reversed(card[:_GOALS_SHOWN])) if card[1:] else goal_figure(card[0])
        ]
        for place, card in enumerate(dict.fromkeys(readable_cards(deck)))
    ]
    return Markup(h.fragment[bool(rows) and [h.h3[h.bdi[deck.title]], h.div(".rows.pad-list.pad-cards")[rows]]])


def _picture(goal: Goal) -> h.Node:
    return h.span(".goal")[goal_picture(goal), h.span(".unseen")[goal_words(goal)]]
