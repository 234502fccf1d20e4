"""The exact odds of goals."""

from collections.abc import Sequence

from knobel.api import arguments
from knobel.core.dice import Hand
from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goals
from knobel.games import Game, game_named


def odds(
    game: str, goal: str, *more: str, attempts: int | None = None, dice: str | Sequence[int] | None = None
) -> dict[str, float]:
    """Returns what `knobel odds --json` prints. With `dice`, those lie on the table and `attempts` are left."""
    played = game_named(game)
    goals = goals_from(game, (goal, *more))
    attempts = arguments.plain(attempts)
    if attempts is not None and type(attempts) is not int:
        raise arguments.wrong_kind(N_("“{key}” must be a whole number."), "attempts", attempts)
    return played.odds.report(goals, attempts, None if dice is None else _hand(played, dice))


def _hand(game: Game, dice: object) -> Hand:
    written = dice if isinstance(dice, str) else " ".join(map(str, arguments.items("dice", dice)))
    try:
        return game.rules.DICE.read_some(written)
    except KnobelError as cause:
        raise KnobelError(N_("“{key}”: {cause}"), key="dice", cause=cause) from None


def goals_from(game: str, texts: Sequence[str]) -> Card:
    if not all(isinstance(text, str) for text in texts):
        raise KnobelError(N_("Each goal is a text of its own. Give “attempts” and “dice” by name."))
    return tuple(goal for text in texts for goal in parse_goals(text, game_named(game).rules.DICE))
