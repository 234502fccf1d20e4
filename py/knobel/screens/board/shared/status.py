"""Says where this phone stands at its table, in words. It says only what it can know."""

from knobel.screens.frame.visit import Visit
from knobel.screens.phones.invitations import relay_trouble
from knobel.together.gathering import Gathering
from knobel.together.shared_table import Outbox, SharedTable
from knobel.widgets.language import _, ngettext


def who_is_next(visit: Visit, shared: SharedTable, seat: int) -> str:
    """Says that the game waits for this seat, whose person is at another phone."""
    network, name = visit.network, shared.table.setup.names[seat]
    if seat in shared.free_seats:
        if needs_a_link(visit, shared):
            return _("Not sent yet: the next player needs the link.")
        return _("The game waits for someone to take a seat.")
    if network.is_held_up(shared):
        if network.has_relay and not network.trouble:
            return _("Not sent yet: {name} has not seen this.", name=name)
        return _("Not sent yet: {name} needs the link.", name=name)
    if network.is_present(shared, seat):
        return _("Waiting for {name}…", name=name)
    if network.is_away(shared, seat):
        return _("{name} is away, and was next when we last heard.", name=name)
    return _("{name} was next when we last heard.", name=name)


def status(visit: Visit, shared: SharedTable, says_who_is_next: bool) -> str:
    """Says the one thing that matters most besides the prompt, or nothing while all is well."""
    network, names = visit.network, shared.table.setup.names
    if not shared.own_seats and (lost := shared.lost_seats):
        return _("{name} now plays on another phone.", name=names[lost[0]])
    if by_bots := [seat for seat in shared.own_seats if seat in shared.stand_ins]:
        return _("A bot plays for {name}", name=names[by_bots[0]])
    if shared.came_too_late:
        return _("That seat was taken. Are you one of the players?")
    is_unsent = network.has_relay and network.is_held_up(shared) and not says_who_is_next
    if trouble := relay_trouble(visit):
        return " ".join([_("Not sent yet."), trouble]) if is_unsent else trouble
    if is_unsent:
        return _("Not sent yet. Your moves are kept.")
    if shared.is_unanswered:
        return _("The table has not answered yet. The game may have gone on.")
    if free := len(shared.free_seats):
        return ngettext("{n} seat is free: invite someone", "{n} seats are free: invite someone", free)
    if network.has_relay and not network.is_connected(shared.key):
        return _("Connecting… Your moves are kept.") if shared.own_seats else _("Connecting…")
    if shared.own_seats or shared.is_big_screen:
        return ""
    return _("You play in the next game") if Gathering(shared).own_people else _("You are watching")


def needs_a_link(visit: Visit, shared: SharedTable) -> bool:
    """Says whether nothing but a link will bring the others this phone's news."""
    has_no_line = not visit.network.has_relay or bool(visit.network.trouble)
    return has_no_line and shared.outbox is Outbox.UNSENT
