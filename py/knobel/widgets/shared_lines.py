"""Words the events that all games share."""

from knobel.core.events import Ended, Event, HeadStart, LeadChanged, Thrown
from knobel.widgets.language import _, listed, ngettext
from knobel.widgets.scene import Cue, Line, Names


def named(event: Event, names: Names) -> str:
    return listed([names[seat] for seat in event.seats])


def shared_line(event: Event, names: Names) -> Line:
    who, count = named(event, names), len(event.seats)
    match event:
        case Thrown():
            return Line(ngettext("{team} throws", "{team} throw", count, team=who), event.dice, cue=Cue.THROW)
        case HeadStart():
            return Line(_("{name} has a head start of {points}.", name=who, points=event.points))
        case LeadChanged(seats=()):
            return Line(_("All are level."))
        case LeadChanged():
            return Line(ngettext("{names} leads.", "{names} share the lead.", count, names=who))
        case Ended():
            return Line(ngettext("{names} wins!", "{names} share the win!", count, names=who))
    raise TypeError(event)
