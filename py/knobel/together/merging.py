"""Merges what phones know of one table. Every phone decides alike, in whatever order the messages arrive."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from knobel.core.errors import N_, KnobelError
from knobel.core.guess import latest
from knobel.together.message import Course, Message, merged_evening
from knobel.together.seating import merged_members


def common_steps(one: Course, other: Course) -> int:
    shorter, longer = sorted([one.steps, other.steps], key=len)
    if longer.startswith(shorter):
        return len(shorter)
    return next(step for step in range(len(shorter)) if shorter[step] != longer[step])


def prevailing(one: Course, other: Course) -> Course:
    """A game that people finished prevails, else the one in which people decided more. Bots count for nothing."""
    decided_in_both = (one.decided | other.decided) & ((1 << common_steps(one, other)) - 1)
    return max((replace(course, decided=course.decided | decided_in_both) for course in (one, other)), key=_weight)


def _weight(course: Course) -> tuple[object, ...]:
    """Returns the key by which courses are compared. Its first two items matter, and the rest settles ties."""
    ties = len(course.steps), course.steps, course.checksum, course.stand_ins, course.standing_answers
    return course.is_finished_by_people, course.decisions, *ties


def merged(ours: Message, theirs: Message) -> Message:
    if _are_two_tables(ours, theirs):
        raise KnobelError(N_("That is another table."))
    game = _one_game(ours, theirs) if ours.beginning == theirs.beginning else _prevailing_game(ours, theirs)
    return replace(
        game,
        rematch=max(filter(None, [ours.rematch, theirs.rematch]), default=None),
        evening=merged_evening((*ours.evening, *theirs.evening)),
    )


def _are_two_tables(one: Message, other: Message) -> bool:
    """Says whether the messages cannot be merged. Only a gathering can start its game in two ways."""
    return one.beginning != other.beginning and not any(each.lineup or each.is_gathering for each in (one, other))


def _one_game(ours: Message, theirs: Message) -> Message:
    """Merges two messages of the same game. It keeps all wishes, as only a replay tells which are still open."""
    return replace(
        ours,
        members=merged_members((*ours.members, *theirs.members)),
        given_to_bots=tuple(sorted({*ours.given_to_bots, *theirs.given_to_bots})),
        course=prevailing(ours.course, theirs.course),
        wishes=tuple(sorted({*ours.wishes, *theirs.wishes})),
        guesses=latest((*ours.guesses, *theirs.guesses)),
        plan=max(ours.plan, theirs.plan),
    )


def _prevailing_game(*both: Message) -> Message:
    """Two games are weighed as two courses are. Whoever has no seat in the one that prevails waits for the next."""
    loser, winner = sorted(both, key=lambda each: (not each.is_gathering, _weight(each.course), each.beginning))
    return replace(winner, members=merged_members((*winner.members, *(each.at_a_new_game() for each in loser.members))))


def includes(whole: Message, part: Message) -> bool:
    """Says whether `part` has no news for someone who knows `whole`."""
    steps, known = part.course.steps, whole.course.steps
    if whole.beginning == part.beginning and len(steps) > len(known) and steps.startswith(known):
        return False
    return whole == part or (not _are_two_tables(whole, part) and merged(whole, part) == whole)


@dataclass(frozen=True)
class RelayView:
    """This is what a phone sees of one table at the relay. It tells what the phone must send or clear away."""

    held: Mapping[str, Message]  # the message that the relay keeps for each device
    present: frozenset[str]  # the devices that have this table open
    is_late: bool  # the relay has not taken this phone's message, though it has had time

    def holders(self, message: Message) -> list[str]:
        """Returns the devices whose kept message has all that this one has."""
        return sorted(device for device, held in self.held.items() if includes(held, message))

    def superfluous(self, message: Message) -> list[str]:
        """Returns the devices whose message can be cleared. A finished table needs one, and all phones agree which."""
        if not (message.course.is_over and (holders := self.holders(message))):
            return []
        return [device for device, held in self.held.items() if device != holders[0] and includes(message, held)]
