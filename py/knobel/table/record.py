"""The record of a game. A save, an export and a test case are all this; record_json.py has its form."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from knobel.core import limits
from knobel.core.guess import Guess
from knobel.core.options import is_number
from knobel.table.setup import Setup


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
    """What the review of a finished game leaves in its record, so that a list need not work it out again.

    Each field has one entry for each seat, or none. They are dropped together when the moves change.
    """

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


@dataclass(frozen=True)
class Filing:
    """What the storage notes, so that a list need not replay the game."""

    id: str = ""
    updated: str = ""  # the local time of the last move
    final_scores: tuple[int, ...] = ()
    review: ReviewNotes = field(default_factory=ReviewNotes)
    lineage: str = ""  # the states that this one has grown from, as storage/lineage.py writes them


@dataclass(frozen=True)
class Record:
    setup: Setup
    moves: tuple[str, ...] = ()
    standing_answers: tuple[int, ...] = ()  # places in `moves`
    wishes: tuple[str, ...] = ()  # moves out of turn that wait for their chance
    undo_floor: int = 0  # moves that cannot be undone, such as those up to a real throw that was left to Knobel
    aided: tuple[int, ...] = ()  # the seats that had help, as aid.py defines it
    guesses: tuple[Guess, ...] = ()
    together: str = ""  # at a table on several phones: this one's device, and its invitation. Never exported
    from_table: str = ""  # in an export of such a game: the table's id
    is_copy: bool = False  # what this phone kept of a shared game that went on elsewhere, or another way
    is_watched: bool = False  # a shared game in which this phone had no seat
    filing: Filing = field(default_factory=Filing)
    unknown: Mapping[str, Any] = field(default_factory=dict)  # keys of other programs or later versions, kept
    unknown_notes: Mapping[str, Any] = field(default_factory=dict)

    @property
    def was_shared(self) -> bool:
        """Says whether it was played on several phones, be this the table or a copy of it."""
        return bool(self.together or self.from_table or self.is_copy or self.setup.is_shared)

    def filed(self, **changes: Any) -> "Record":
        return replace(self, filing=replace(self.filing, **changes))
