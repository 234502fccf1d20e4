"""Writes the links that invite to a table, and says what keeps one from working."""

from urllib.parse import urlsplit

from knobel.core import limits
from knobel.core.errors import N_
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.together.invitation import Invitation
from knobel.together.shared_table import SharedTable
from knobel.widgets.language import _, translate

_LONGEST_QR_CODE = 900  # characters; a denser one is hard to scan from a phone's screen
_TROUBLES = {
    "unreachable": N_("No connection: the relay cannot be reached."),
    "insecure": N_("This site uses HTTPS, so the browser forbids its relay, whose address begins with ws:."),
    "login": N_("The relay refuses this site's login."),
    "forbidden": N_("The relay does not let this site listen."),
}


def invitation_link(visit: Visit, shared: SharedTable) -> str:
    """A rematch's link also brings the end of the game before, to whoever has not heard of it."""
    table = Invitation(shared.key, shared.message)
    if (before := game_before(visit, shared)) is not None:
        both = link("join", table=table, before=Invitation(before.key, before.message))
        if len(both) <= limits.INVITATION_LENGTH:
            return visit.request.site + both
    return visit.request.site + link("join", table=table)


def game_before(visit: Visit, shared: SharedTable) -> SharedTable | None:
    """Returns the game that this is the rematch of, until every other phone has played here."""
    others = (member for seat, member in shared.members.items() if seat not in shared.own_seats)
    if all(member.activity.decisions for member in others):
        return None
    return visit.tables.before(shared.key)


def link_to_scan(visit: Visit, shared: SharedTable) -> str:
    """A relay can tell the game, so the code needs only the key. Empty if it would be too dense."""
    is_at_the_relay = visit.network.is_connected(shared.key) and not visit.network.is_held_up(shared)
    whole = visit.request.site + link("join", table=Invitation(shared.key, None if is_at_the_relay else shared.message))
    return whole if len(whole) <= _LONGEST_QR_CODE else ""


def relay_trouble(visit: Visit) -> str:
    """Says why the relay cannot be used, or nothing while it can."""
    return translate(_TROUBLES[visit.network.trouble]) if visit.network.trouble else ""


def address_trouble(visit: Visit) -> str:
    if urlsplit(visit.request.site).hostname not in ("127.0.0.1", "localhost", "::1"):
        return ""
    return _("Other phones cannot open this address. To let those in your Wi-Fi in, start: knobel serve --lan")
