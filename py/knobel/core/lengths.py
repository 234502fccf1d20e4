"""The lengths in which a game is offered, and how long each takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from knobel.core.errors import N_, KnobelError

SHORT, MEDIUM, FULL = "short", "medium", "full"


@dataclass(frozen=True)
class Duration:
    """The seconds that one unit of a game takes, such as a round. `python -m e2e.bench minutes` fits the figures."""

    base: float
    per_person: float
    per_bot: float
    without_bots: float  # more at a table of people alone. With bots, it counts by the people's share of the seats

    def seconds(self, units: int, people: int, bots: int) -> float:
        by_seats = people * self.per_person + bots * self.per_bot
        return units * (self.base + by_seats + self.without_bots * people / (people + bots))


@dataclass(frozen=True)
class Lengths:
    """A length is a number of units, such as rounds, which one house rule sets."""

    rule: str  # the key of that house rule
    units: Mapping[str, int]  # by SHORT, MEDIUM and FULL, which is the rule's default
    in_words: Callable[[int], str]  # such as “5 rounds”
    duration: Duration

    def units_in(self, rules: Mapping[str, Any]) -> int:
        return int(rules.get(self.rule, self.units[FULL]))

    def name_of(self, rules: Mapping[str, Any]) -> str | None:
        """Says which length these rules have. It is None for one that the players have typed themselves."""
        return next((name for name, units in self.units.items() if units == self.units_in(rules)), None)

    def rules_for(self, name: str) -> dict[str, Any]:
        if name not in self.units:
            reason = N_("There is no length “{name}”. Knobel has: {names}.")
            raise KnobelError(reason, name=name, names=", ".join(self.units))
        return self.with_units({}, self.units[name])

    def with_units(self, rules: Mapping[str, Any], units: int) -> dict[str, Any]:
        """Returns these rules at another length. As in a record, the default is left out."""
        others = {key: value for key, value in rules.items() if key != self.rule}
        return others if units == self.units[FULL] else {**others, self.rule: units}

    def minutes(self, units: int, people: int, bots: int) -> int:
        return max(round(self.duration.seconds(units, people, bots) / 60), 1)
