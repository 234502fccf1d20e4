"""Brings a real card into the game, whole or goal by goal."""

from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goals
from knobel.core.partial_card import filled_up
from knobel.screens.panels.card_entry import CardEntry
from knobel.storage.deck_file import impossibility


def is_partial(entry: CardEntry) -> bool:
    text = entry.text.rstrip("; ")
    return bool(text) and text.count(";") + 1 < entry.game.dealer.GOALS_ON_A_CARD


def card_of(entry: CardEntry, wanted: str) -> Card:
    """A refusal begins with which card is `wanted`."""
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
