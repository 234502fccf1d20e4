"""Two dice games with exact odds. The names in `__all__` are public; every submodule is private."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from knobel.core.contract import Hint
from knobel.core.errors import IllegalMove, MalformedMove
from knobel.core.state import State

__all__ = [
    "BotError",
    "Deck",
    "Game",
    "Hint",
    "IllegalMove",
    "MalformedMove",
    "State",
    "arena",
    "bot",
    "hints",
    "new_game",
    "odds",
    "play",
    "read_deck",
    "read_record",
]

# These are imported when first asked for: the browser imports this file too, and has none of what they need.
_HOMES = {
    "BotError": "coach.bot_game",
    "Deck": "api.decks",
    "Game": "api.records",
    "arena": "api.matches",
    "bot": "api.playing",
    "hints": "api.playing",
    "new_game": "api.playing",
    "odds": "api.chances",
    "play": "api.playing",
    "read_deck": "api.decks",
    "read_record": "api.records",
}

if TYPE_CHECKING:
    from knobel.api.chances import odds
    from knobel.api.decks import Deck, read_deck
    from knobel.api.matches import arena
    from knobel.api.playing import bot, hints, new_game, play
    from knobel.api.records import Game, read_record
    from knobel.coach.bot_game import BotError
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'knobel' has no attribute {name!r}")
        return getattr(_import_module(f"knobel.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
