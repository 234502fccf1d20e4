"""Decides who sits where. Phones merge the people one by one, and the seats follow from the people alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

MOST_MEMBERS = 24  # those who came too late for a seat included
NO_SEAT = -1


@dataclass(frozen=True, order=True)
class Activity:
    """Counts a person's decisions. The most prevail, so an outdated phone cannot give their seat to a bot."""

    decisions: int = 0
    changes: int = 0  # of `by_bot`, since the last decision
    by_bot: bool = False  # a bot stands in
    seat: int = 0  # the one that they asked for, or played in; NO_SEAT while they wait for the coming game


@dataclass(frozen=True, order=True)
class Phone:
    since: int = 0  # in seconds, by the clock of whoever moved the person to it; 0 for their first phone
    device: str = ""
    previous: str = ""  # the device to give the seat back to


@dataclass(frozen=True, order=True)
class Look:
    changes: int = 0
    name: str = ""
    face: str = ""


@dataclass(frozen=True, order=True)
class LeftAnswer:
    """Holds what a person answers when they are asked in another's turn."""

    changes: int = 0
    verb: str = ""  # "" to be asked


@dataclass(frozen=True, order=True)
class Attendance:
    """Says whether a person stays for the coming game."""

    changes: int = 0
    has_left: bool = False


@dataclass(frozen=True, order=True)
class Member:
    """A member is a person who has asked for a seat. Each of the five parts merges by itself: the greater prevails."""

    arrived: int  # in seconds, by their own clock
    id: str
    activity: Activity
    phone: Phone
    look: Look
    answer: LeftAnswer = field(default_factory=LeftAnswer)
    attendance: Attendance = field(default_factory=Attendance)

    @property
    def is_waiting(self) -> bool:
        return self.activity.seat == NO_SEAT

    @property
    def needs_a_bot(self) -> bool:
        """Says whether a bot stands in. One also does for someone who left just as the game was started."""
        has_never_come = self.attendance.has_left and not (self.activity.decisions or self.activity.changes)
        return self.activity.by_bot or has_never_come

    def at_a_new_game(self, seat: int = NO_SEAT) -> "Member":
        return replace(self, activity=Activity(seat=seat))

    def attending(self, stays: bool) -> "Member":
        return replace(self, attendance=Attendance(self.attendance.changes + 1, not stays))

    def merged(self, other: "Member") -> "Member":
        return self if self == other else Member(*map(max, vars(self).values(), vars(other).values()))

    def moved_to(self, device: str, time: int) -> "Member":
        return replace(self, phone=Phone(max(time, self.phone.since + 1), device, self.phone.device))

    def played_by_bot(self, by_bot: bool) -> "Member":
        return replace(self, activity=replace(self.activity, changes=self.activity.changes + 1, by_bot=by_bot))


def newcomer(device: str, seat: int, time: int, name: str, face: str) -> Member:
    return Member(time, f"{device}-{seat}", Activity(seat=seat), Phone(device=device), Look(0, name, face))


def waiting_member(device: str, time: int, name: str, face: str) -> Member:
    return Member(time, f"{device}-{time}", Activity(seat=NO_SEAT), Phone(device=device), Look(0, name, face))


def merged_members(members: Iterable[Member]) -> tuple[Member, ...]:
    """Returns each person once, in the order of their arrival."""
    by_id: dict[str, Member] = {}
    for member in members:
        by_id[member.id] = by_id[member.id].merged(member) if member.id in by_id else member
    return tuple(sorted(by_id.values())[:MOST_MEMBERS])


def seated(members: Iterable[Member], seats: Sequence[int]) -> dict[int, Member]:
    """Of two who want one seat, it goes to whoever has played more, then to the earlier. The other gets a free one."""
    taken: dict[int, Member] = {}
    displaced = []
    for member in sorted(members, key=lambda each: (-each.activity.decisions, each)):
        if member.activity.seat in seats and member.activity.seat not in taken:
            taken[member.activity.seat] = member
        elif not member.is_waiting:
            displaced.append(member)
    free = [seat for seat in seats if seat not in taken]
    return dict(sorted([*taken.items(), *zip(free, displaced, strict=False)]))
