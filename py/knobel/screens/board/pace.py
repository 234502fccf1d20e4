"""Decides how long the board rests between the moves that make themselves: briefly on what serves nobody."""

from collections.abc import Collection, Sequence

from knobel.core.events import Event
from knobel.widgets.scene import Cue, Line

_BY_SPEED = {"slow": 1.9, "normal": 1.0, "fast": 0.4, "instant": 0.0}
_PLAIN_MS = 160
_THROW_MS = 480
_MOMENT_MS = 750
_SUSPENSE_MS = 1200
_FOR_A_PERSON_MS = 1400
_FOR_A_GUESS_MS = 4000
_LOOK_MS = 2500  # to spot an order. It is the same for every throw, so that it gives nothing away
# No rest takes more than this share of the patience that is left, so a long wait speeds up and never outlasts it.
_PATIENCE_MS = 13_000
_SHARE_OF_PATIENCE = 0.25


def at_speed(rest_ms: float, speed: str) -> int:
    return round(rest_ms * _BY_SPEED[speed])


def _worth_ms(event: Event, line: Line, people: Collection[int]) -> int:
    if line.cue is None:
        return _PLAIN_MS
    if line.cue in (Cue.THROW, Cue.SLOW_THROW):
        return _THROW_MS
    if line.cue is Cue.SUSPENSE:
        return _SUSPENSE_MS
    return _FOR_A_PERSON_MS if any(seat in people for seat in event.seats) else _MOMENT_MS


class Pace:
    def __init__(self, people: Collection[int]) -> None:
        self._people = people
        self._waited_ms = 0.0
        self._rest_ms: float = _THROW_MS

    def follow(self, happened: Sequence[tuple[Event, Line]], waits_for_a_person: bool, has_guesses: bool) -> None:
        worth = max((_worth_ms(event, line, self._people) for event, line in happened), default=_THROW_MS)
        patience = _PATIENCE_MS - self._waited_ms if self._people else _PATIENCE_MS
        least = (_FOR_A_GUESS_MS if line.invites_guesses and has_guesses else line.rest_ms for _event, line in happened)
        self._rest_ms = max(0, min(worth, patience * _SHARE_OF_PATIENCE), *least)
        self._waited_ms = 0 if waits_for_a_person else self._waited_ms + self._rest_ms

    def rest_ms(self, speed: str, gives_a_look: bool = False) -> int:
        return at_speed(_LOOK_MS if gives_a_look else self._rest_ms, speed)
