"""The record of a game. A save, an export and a test case are all this; record_json.py has its form."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from knobel.core.guess import Guess
from knobel.table.review_notes import ReviewNotes
from knobel.table.setup import Setup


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
        """Whether it was played on several phones, be this the table or a copy of it."""
        return bool(self.together or self.from_table or self.is_copy or self.setup.is_shared)

    def filed(self, **changes: Any) -> "Record":
        return replace(self, filing=replace(self.filing, **changes))
