"""The list of games: the one place above them that names any."""

from knobel.beans import BEAN_DICE, FIVE_BEANS
from knobel.bidding import BIDDING_DICE
from knobel.core.errors import N_, KnobelError
from knobel.core.game import Extra, Game

__all__ = ["GAMES", "Game", "game_named", "games_with"]

GAMES = [BIDDING_DICE, BEAN_DICE, FIVE_BEANS]


def games_with(extra: Extra) -> list[Game]:
    return [game for game in GAMES if game.has(extra)]


def game_named(key: object) -> Game:
    for game in GAMES:
        if isinstance(key, str) and game.key == key.strip().lower():
            return game
    raise KnobelError(
        N_("There is no game “{key}”. Knobel has: {keys}."), key=key, keys=", ".join(g.key for g in GAMES)
    )
