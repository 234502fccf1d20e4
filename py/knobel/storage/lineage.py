"""A lineage names the earlier states of a game, a deck or a setting. It tells the later of two without a clock."""

import json
import os
import re
from dataclasses import dataclass
from hashlib import sha256

_MOST_RUNS = 100
_STATE = r"[0-9a-f]{12}\.[0-9]{1,9}"
_NOTE = re.compile(rf"\S+(?P<runs>( {_STATE}){{1,{_MOST_RUNS}}})( rewritten (?P<rewritten>{_STATE}))?")

RunState = tuple[str, int]  # a run of changes that one page made in a row, and how many of them


def fingerprint(*content: object) -> str:
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Lineage:
    runs: tuple[RunState, ...]  # the last is the present state
    rewritten: RunState | None = None  # the last change that did more than add to the end

    @classmethod
    def read(cls, note: object, content: str, item_id: str = "") -> "Lineage":
        """Reads a note. If it is missing or does not fit the fingerprint `content`, the item has no known past."""
        if isinstance(note, str) and note.startswith(f"{content} ") and (noted := cls.as_noted(note)).runs:
            return noted
        return cls(((fingerprint(content, item_id), 0),))

    @classmethod
    def as_noted(cls, note: str) -> "Lineage":
        """Reads a note whether or not it fits the content. One that cannot be read has no runs."""
        if not (found := _NOTE.fullmatch(note)):
            return cls(())
        rewritten = _read_state(found["rewritten"]) if found["rewritten"] else None
        return cls(tuple(map(_read_state, found["runs"].split())), rewritten)

    def note(self, content: str, item_id: str = "") -> str:
        """Writes the note to store. It is empty if it would tell no more than the content does."""
        if self == Lineage.read("", content, item_id):
            return ""
        rewritten = ["rewritten", _written(self.rewritten)] if self.rewritten else []
        return " ".join([content, *map(_written, self.runs), *rewritten])

    @property
    def is_unchanged(self) -> bool:
        """Says whether no page that notes its changes has made one."""
        return self.runs[-1][1] == 0

    def knows(self, state: RunState) -> bool:
        return any(run == state[0] and changes >= state[1] for run, changes in self.runs)

    def includes(self, other: "Lineage") -> bool:
        """Says whether this is the other's state, or a later one."""
        return self.knows(other.runs[-1])

    def joined(self, other: "Lineage") -> "Lineage":
        """Returns this lineage with the other's past added, so that it counts as later than both."""
        ours = dict(self.runs)
        longest = {run: max(changes, ours.get(run, 0)) for run, changes in other.runs}
        theirs = [(run, changes) for run, changes in other.runs if run not in ours]
        earlier = [(run, longest.get(run, changes)) for run, changes in self.runs[:-1]]
        return Lineage((*theirs, *earlier, self.runs[-1])[-_MOST_RUNS:], self.rewritten or other.rewritten)


class ChangeCounter:
    """Counts the changes that this page makes. It continues a run only from its end, so no state is named twice."""

    def __init__(self, most_runs: int = _MOST_RUNS) -> None:
        self._most_runs = most_runs
        self._own_runs: dict[str, int] = {}

    def changed(self, before: Lineage | None, is_rewrite: bool = False) -> Lineage:
        runs, rewritten = (list(before.runs), before.rewritten) if before else ([], None)
        is_own = bool(runs) and self._own_runs.get(runs[-1][0]) == runs[-1][1]
        run, changes = runs.pop() if is_own else (os.urandom(6).hex(), 0)
        self._own_runs[run] = changes + 1
        state = run, changes + 1
        return Lineage((*runs, state)[-self._most_runs :], state if is_rewrite else rewritten)


def _read_state(text: str) -> RunState:
    run, _dot, changes = text.partition(".")
    return run, int(changes)


def _written(state: RunState) -> str:
    return f"{state[0]}.{state[1]}"
