"""A score pad: a record whose moves are entries, and what they add up to."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate

from knobel.core import limits
from knobel.core.errors import N_, KnobelError
from knobel.core.pad_entry import CARD, Entry, read_entry
from knobel.table.history import too_many_moves
from knobel.table.record import Record, ReviewNotes
from knobel.table.setup import Kind, Setup
from knobel.table.table import Table


class ScorePad:
    """A pad is frozen. A change gives a new pad, or raises if the entries would not add up."""

    def __init__(self, record: Record, written: Sequence[int] = (), followed: Sequence[int] = ()) -> None:
        """`written` are the places of what the last change wrote, and `followed` of what has changed with that."""
        if len(record.moves) > limits.RECORD_MOVES:
            raise too_many_moves()
        self.setup, game = record.setup, record.setup.game
        self.written, self.followed = written, followed
        self.entries = tuple(read_entry(text, len(self.setup.seats)) for text in record.moves)
        blank = game.pad.blank(game.rules.new_game(len(self.setup.seats), self.setup.first, self.setup.rules))
        self.tallies = list(accumulate(self.entries, game.pad.after, initial=blank))  # before each, and at the end
        self.tally = self.tallies[-1]
        self.record = record.filed(final_scores=self.tally.scores if self.tally.over else (), review=ReviewNotes())

    def added(self, *entries: Entry) -> "ScorePad":
        return self._spliced(len(self.entries), len(self.entries), *entries)

    def inserted(self, place: int, entry: Entry) -> "ScorePad":
        """A card stays with the entry that it was named for."""
        while place and self.entries[place - 1].verb == CARD:
            place -= 1
        return self._spliced(place, place, entry)

    def corrected(self, place: int, entry: Entry) -> "ScorePad":
        return self._spliced(place, place + 1, entry)

    def without(self, place: int) -> "ScorePad":
        return self._spliced(place, place + 1)

    def reseated(self, setup: Setup, old_seats: Sequence[int]) -> "ScorePad":
        """Changes the names or the rules. `old_seats` says where each player sat, so that their entries follow."""
        for seat in (seat for entry in self.entries for seat in entry.seats if seat not in old_seats):
            reason = N_("{name} has entries on this pad. Correct those first, or give the seat a name.")
            raise KnobelError(reason, name=self.setup.names[seat])
        entries = (replace(entry, seats=tuple(map(old_seats.index, entry.seats))) for entry in self.entries)
        return ScorePad(replace(self.record, setup=replace(setup, first=0), moves=tuple(map(str, entries))))

    def _spliced(self, start: int, stop: int, *written: Entry) -> "ScorePad":
        pad, entries, followed = self.setup.game.pad, [*self.entries[:start], *written], []
        tally = reduce(pad.after, written, self.tallies[start])
        for entry, tally_was in zip(self.entries[stop:], self.tallies[stop:], strict=False):
            if (restated := pad.restated(entry, tally_was, tally)) != entry:
                followed.append(len(entries))
            entries.append(restated)
            tally = pad.after(tally, restated)
        record = replace(self.record, moves=tuple(map(str, entries)))
        return ScorePad(record, range(start, start + len(written)), followed)


def checked(record: Record) -> Record:
    """A game or a pad, with every move looked at and its result filed."""
    return ScorePad(record).record if record.setup.kind is Kind.PAD else Table(record).record


def scores_in(record: Record) -> tuple[int, ...]:
    return tuple(ScorePad(record).tally.scores if record.setup.kind is Kind.PAD else Table(record).state.scores)
