"""What a finished game's review leaves in its record, so that a list need not work it out again."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from knobel.core import limits
from knobel.core.options import is_number


class Accuracy(NamedTuple):
    """How well one seat played. coach/grade.py measures it, and in JSON it is a list of two."""

    given_away: float  # the share of what was at stake, from 0 to 1
    decisions: int  # how many it rests on


def read_accuracy(value: object) -> Accuracy | None:
    match value:
        case [int() | float() as share, count] if 0 <= share <= 1 and is_number(count, 0, limits.RECORD_MOVES):
            return Accuracy(share, count)
    return None


@dataclass(frozen=True)
class ReviewNotes:
    """Each holds one entry for each seat, or none. They are dropped together when the moves change."""

    losses: tuple[float, ...] = ()  # the loss per decision
    slips: tuple[str, ...] = ()  # an earlier release wrote these; they are only kept
    accuracy: tuple[Accuracy, ...] = ()
    rule_costs: tuple[Mapping[str, int], ...] = ()  # by the key of a crib rule, as coach/rule_costs.py writes them

    @property
    def were_made(self) -> bool:
        return bool(self.losses or self.accuracy)

    @property
    def are_outdated(self) -> bool:
        """An earlier release noted the losses alone, and no grade can be read from those."""
        return self.were_made and not self.accuracy
