"""Keeps a game of the ladder or a challenge from beginning with help that nobody has asked for in it."""

from dataclasses import replace

from knobel.screens.frame.actions import Set
from knobel.screens.frame.visit import Notice, Visit
from knobel.table.aid import LEVELS_THAT_AID
from knobel.table.seats import Seat
from knobel.widgets.controls import Control
from knobel.widgets.language import _


def without_help(visit: Visit, person: Seat) -> Seat:
    """Lowers the hints for this game alone, and says so. The tutor belongs to no seat, so its switch is offered."""
    said, offer = [], None
    if (person.help or visit.settings["hints"]) in LEVELS_THAT_AID:
        person = replace(person, help="after")
        said.append(_("Hints come only afterwards in this game, so that your result counts."))
    if visit.settings["tutor"] == "on":
        said.append(_("If the tutor warns you, your result will not count."))
        offer = Control(_("Tutor off"), Set("tutor", "off"))
    if said:
        visit.notice = Notice(" ".join(said), offer)
    return person
