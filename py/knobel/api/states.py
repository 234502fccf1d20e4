"""The first state of a game, and the hints for any."""

from collections.abc import Mapping

from knobel.api import arguments
from knobel.core import limits
from knobel.core.contract import Hint
from knobel.core.state import State
from knobel.games import game_named


def new_game(game: str, seats: int = 2, first: int = 0, rules: Mapping[str, object] | None = None) -> State:
    """The position before the first card. A bad set-up is a ValueError."""
    seats = arguments.whole_number("seats", seats, limits.FEWEST_SEATS, limits.MOST_SEATS)
    return game_named(game).rules.new_game(seats, arguments.plain(first), arguments.rules(rules))


def hints(state: State) -> list[Hint]:
    """One hint for each legal move. The first is the strongest bot's choice."""
    return game_named(arguments.state(state).game).hints(state)
