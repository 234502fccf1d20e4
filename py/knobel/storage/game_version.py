"""Compares two states of a game or a score pad, so that an import can keep the later."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from knobel.core import files, limits
from knobel.core.errors import KnobelError
from knobel.storage.lineage import Lineage, fingerprint
from knobel.storage.packing import packed
from knobel.storage.version import Traits, Version
from knobel.table.record import Filing, Record
from knobel.table.record_json import record_as_json, write_record
from knobel.table.score_pad import checked
from knobel.table.setup import Kind


@dataclass(frozen=True)
class GameVersion(Version):
    record: Record

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(Lineage.read(record.filing.lineage, _content_of(record), record.filing.id), record)

    @cached_property
    def content(self) -> str:
        return _content_of(self.record)

    @property
    def ids(self) -> tuple[str, ...]:
        return self.record.filing.id, self.record.from_table

    @property
    def traits(self) -> Traits:
        traits = traits_of(self.record)
        return replace(traits, marks=traits.marks.union(dict(self.lineage.runs)))

    @property
    def is_fixed(self) -> bool:
        """A shared table changes only by what its phones agree on."""
        return bool(self.record.together)

    def begins(self, other: Self) -> bool:
        ours = self.record
        if ours.filing.final_scores and other.record.is_watched and not ours.is_watched:
            return False  # a result of one's own would no longer count
        if ours.from_table and not self.lineage.rewritten:  # its seats and its seed are the table's business
            return ours.from_table in other.ids and other.record.moves[: len(ours.moves)] == ours.moves
        return self.is_continued_by(other) and not self._may_have_been_struck_from(other)

    def is_continued_by(self, other: Self) -> bool:
        ours, theirs = self.record, other.record
        return (
            theirs.moves[: len(ours.moves)] == ours.moves
            and ours.setup.seed in (None, theirs.setup.seed)
            and _agreed_before(ours) == _agreed_before(theirs)
        )

    def _may_have_been_struck_from(self, other: Self) -> bool:
        """Says whether this pad may be the other with entries struck, which earlier releases did not note."""
        ours, theirs = self.record, other.record
        are_old_pads = ours.setup.kind is Kind.PAD and self.lineage.is_unchanged and other.lineage.is_unchanged
        return are_old_pads and len(ours.moves) < len(theirs.moves) and ours.filing.updated > theirs.filing.updated

    def is_damaged(self, sound: Self) -> bool:
        try:
            if self.record.moves != sound.record.moves[: len(self.record.moves)]:
                checked(self.record)
        except KnobelError:
            return True
        return False

    def in_place_of(self, other: Self) -> Self:
        """Also takes over the other's review and marks of help, if both have the same moves."""
        kept, ours, theirs = super().in_place_of(other), self.record, other.record
        if (ours.moves, len(ours.setup.seats)) != (theirs.moves, len(theirs.setup.seats)):
            return kept
        if theirs.filing.review.were_made and not ours.filing.review.accuracy:
            ours = ours.filed(review=theirs.filing.review)
        return replace(kept, record=replace(ours, aided=tuple(sorted({*ours.aided, *theirs.aided}))))

    def text(self, item_id: str) -> str:
        return stored_form(self.record.filed(id=item_id, lineage=self.lineage.note(self.content, item_id)))


def _content_of(record: Record) -> str:
    """Returns the fingerprint of what was played and chosen, without what Knobel notes about it."""
    return fingerprint(record_as_json(replace(record, filing=Filing(), aided=())))


def traits_of(outline: Record) -> Traits:
    """Works out the traits without the moves, so that a packed game can stay packed."""
    setup, filing = outline.setup, outline.filing
    # A record from another program gets its seed only when play goes on.
    seed = None if setup.seeded_from else setup.seed
    looks = fingerprint(setup.game.key, setup.kind is Kind.PAD, setup.names, seed)
    marks = {filing.id, outline.from_table, *dict(Lineage.as_noted(filing.lineage).runs)}
    if setup.kind is Kind.GAME and setup.seed:  # all lessons share one seed
        marks.add(f"seed {setup.seed}")
    if setup.kind is Kind.PAD and filing.updated:  # earlier versions knew a pad under another id by this
        marks.add(f"{looks} {filing.updated}")
    return Traits(filing.id, frozenset(filter(None, marks)), looks)


def stored_form(record: Record) -> str:
    text = write_record(record)
    files.check_text_size(text, limits.RECORD_BYTES)
    return _in_one_byte_characters(packed(record) if record.filing.final_scores else text)


def _in_one_byte_characters(json_text: str) -> str:
    """Escapes wide characters. In WebKit, one emoji would double the space that the whole game takes."""
    return json_text if json_text.isascii() else re.sub("[^\0-\xff]", lambda wide: json.dumps(wide[0])[1:-1], json_text)


def _agreed_before(record: Record) -> str:
    setup = record.setup
    seats = [(seat.name, seat.bot, seat.face) for seat in setup.seats]
    return fingerprint(
        setup.game.key, setup.kind is Kind.PAD, setup.kind is Kind.GAME, seats, setup.first, dict(setup.rules)
    )
