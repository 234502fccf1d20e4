"""The exact odds of goals."""

from collections.abc import Sequence

from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goals
from knobel.games import game_named


def odds(
    game: str, goal: str, *more: str, attempts: int | None = None, dice: str | Sequence[int] | None = None
) -> dict[str, float]:
    """What `knobel odds --json` prints. With `dice`, those lie on the table and `attempts` are left."""
    played = game_named(game)
    goals = goals_from(game, (goal, *more))
    if dice is None:
        return played.odds.report(goals, attempts, None)
    written = dice if isinstance(dice, str) else " ".join(map(str, dice))
    return played.odds.report(goals, attempts, played.rules.DICE.read_some(written))


def goals_from(game: str, texts: Sequence[str]) -> Card:
    if not all(isinstance(text, str) for text in texts):
        raise KnobelError(N_("Each goal is a text of its own. Give “attempts” and “dice” by name."))
    return tuple(goal for text in texts for goal in parse_goals(text, game_named(game).rules.DICE))
