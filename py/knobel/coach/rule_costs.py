"""What breaking each rule of the crib card costs a player: in one game, and as a habit over several."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from knobel.coach.review import JudgedMove
from knobel.core.crib import CribRule
from knobel.games import Game
from knobel.table.record import Record

RECENT_GAMES = 10
FEWEST_GAMES = 3
_LEAST_POINTS = 1  # in the average game; less is not worth practising


def rule_costs(decisions: Iterable[JudgedMove]) -> dict[CribRule, float]:
    """Charges each rule with what the card's own move would have saved, not the best move. The costliest is first."""
    costs: dict[CribRule, float] = defaultdict(float)
    for decision in decisions:
        saved = decision.by_the_card - decision.chosen.outlook[decision.seat]
        if decision.broken and decision.mattered and not decision.is_as_good_as_the_best and saved > 0:
            costs[decision.broken] += saved
    return dict(sorted(costs.items(), key=lambda item: -item[1]))


def noted_costs(decisions: Iterable[JudgedMove]) -> dict[str, int]:
    """Returns `rule_costs` as a record notes them: by the rule's key, and in whole percentage points."""
    return {rule.key: points for rule, cost in rule_costs(decisions).items() if (points := round(100 * cost))}


@dataclass(frozen=True)
class Habit:
    rule: CribRule
    games: int  # that were looked at
    broken_in: int  # of those
    points: float  # of the chance to win, lost in the average game


def habit_in(game: Game, newest_first: Iterable[tuple[Record, int]]) -> Habit | None:
    """Finds the costliest rule in a person's recent games, each given with their seat, if there are enough."""
    noted = (
        record.filing.review.rule_costs[seat]
        for record, seat in newest_first
        if record.filing.review.rule_costs and seat not in record.aided
    )
    recent = list(islice(noted, RECENT_GAMES))
    if len(recent) < FEWEST_GAMES or not game.has("crib"):
        return None
    times = Counter(key for costs in recent for key in costs)
    habits = (
        Habit(rule, len(recent), times[rule.key], sum(each.get(rule.key, 0) for each in recent) / len(recent))
        for rule in game.crib.rules
        if times[rule.key] >= FEWEST_GAMES
    )
    return max(
        (habit for habit in habits if habit.points >= _LEAST_POINTS), key=lambda habit: habit.points, default=None
    )
