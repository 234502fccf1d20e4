"""Tells who is who from one game of an evening to the next, though nobody has an account."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache

from knobel.core import limits
from knobel.core.errors import N_
from knobel.evening.result import Finisher, Result
from knobel.table.names import look_of, shown_names
from knobel.widgets.language import in_every_language


@dataclass(eq=False)
class Attendee:
    """This is one person of an evening, as they were in their latest game."""

    finisher: Finisher
    seat: int
    names: list[str] = field(default_factory=list)  # all that they have had, in the form that is compared
    members: set[str] = field(default_factory=set)


class People:
    def __init__(self, results: Iterable[Result]) -> None:
        self.attendees: list[Attendee] = []  # in the order of their arrival
        self.seated: dict[str, dict[int, Attendee]] = {}  # by game and seat
        self._last_seated: dict[int, Attendee] = {}
        for result in results:
            self._add(result)

    def known_in(self, result: Result) -> dict[int, Attendee]:
        """Returns, by seat, those of that game's people who have played in this evening."""
        names, finishers = _compared_names(result), result.finishers

        def is_unmarked(seat: int, attendee: Attendee) -> bool:
            """Between two shared games, a person who has no name or changes it is known by their mark alone."""
            return not (finishers[seat].member and attendee.finisher.member)

        surest_first: list[Callable[[int, Attendee], bool]] = [
            lambda seat, attendee: finishers[seat].member in attendee.members,
            lambda seat, attendee: (
                names[seat] == attendee.names[-1] and (is_unmarked(seat, attendee) or not _is_usual(names[seat]))
            ),
            lambda seat, attendee: names[seat] in attendee.names and not _is_usual(names[seat]),
            lambda seat, attendee: (
                self._last_seated.get(seat) is attendee
                and finishers[seat].face == attendee.finisher.face
                and is_unmarked(seat, attendee)
                and _is_usual(attendee.names[-1])
            ),
        ]
        known: dict[int, Attendee] = {}
        for is_the_same in surest_first:
            for seat in result.people:
                for attendee in self.attendees:
                    if seat not in known and attendee not in known.values() and is_the_same(seat, attendee):
                        known[seat] = attendee
        return known

    def _add(self, result: Result) -> None:
        seated, names = self.known_in(result), _compared_names(result)
        for seat in result.people:
            finisher = result.finishers[seat]
            if seat not in seated:
                seated[seat] = Attendee(finisher, seat)
                self.attendees.append(seated[seat])
            seated[seat].finisher, seated[seat].seat = finisher, seat
            seated[seat].names.append(names[seat])
            seated[seat].members |= {finisher.member} - {""}
        self.seated[result.id] = self._last_seated = seated


def _compared_names(result: Result) -> list[str]:
    looks = map(look_of, shown_names([finisher.name for finisher in result.finishers]))
    return [_usual_names().get(look, look) for look in looks]


@cache
def _usual_names() -> dict[str, str]:
    """Maps the names that seats come with, in every language, to a form that no typed name has."""
    return {
        look_of(name): f" {number}"
        for number in range(1, limits.MOST_SEATS + 1)
        for name in in_every_language(N_("Player {number}"), number=number)
    }


def _is_usual(name: str) -> bool:
    return name in _usual_names().values()
