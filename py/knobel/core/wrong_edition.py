"""Refuses cards that belong to another edition of a game, and names that edition."""

from collections.abc import Sequence

from knobel.core.errors import N_, KnobelError
from knobel.core.game import Game


def wrong_deck(game: Game, cards: Sequence[str]) -> KnobelError | None:
    reason = N_("This deck is for {other}, with {theirs} orders on a card, not for {game}, which has {ours}.")
    return _refusal(reason, game, cards)


def wrong_card(game: Game, card: str) -> KnobelError | None:
    """It may also be a card of this edition with an order too few or too many, and the words allow for that."""
    return _refusal(N_("This card has {theirs} orders, as in {other}. A card for {game} has {ours}."), game, [card])


def _refusal(reason: str, game: Game, cards: Sequence[str]) -> KnobelError | None:
    """Most of the cards decide, so that a slip in one of them does not."""
    for other in (each for each in game.editions if each != game):
        if 2 * sum(not _reads(game, card) and _reads(other, card) for card in cards) > len(cards):
            theirs, ours = other.dealer.GOALS_ON_A_CARD, game.dealer.GOALS_ON_A_CARD
            # As refusals, the titles are translated with the sentence.
            titles = {"other": KnobelError(other.title), "game": KnobelError(game.title)}
            return KnobelError(reason, theirs=theirs, ours=ours, **titles)
    return None


def _reads(game: Game, card: str) -> bool:
    try:
        return bool(game.dealer.read_card(card))
    except KnobelError:
        return False
