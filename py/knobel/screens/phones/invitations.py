"""Writes the links that invite to a table, draws their QR codes, and says what keeps one from working."""

from urllib.parse import urlsplit

import htpy as h

from knobel.core import limits
from knobel.core.errors import N_
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.together.invitation import Invitation
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Say
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _, translate

_LONGEST_QR_CODE = 900  # characters; a denser one is hard to scan from a phone's screen
_TROUBLES = {
    "unreachable": N_("No connection: the relay cannot be reached."),
    "insecure": N_("This site uses HTTPS, so the browser forbids its relay, whose address begins with ws:."),
    "login": N_("The relay refuses this site's login."),
    "forbidden": N_("The relay does not let this site listen."),
}


def invitation_link(visit: Visit, shared: SharedTable) -> str:
    """Returns the link with the whole game. That of a rematch also carries the end of the game before."""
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
    """Returns the link for a QR code, or "" if it is too long. While the relay has the game, the key will do."""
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


def invitation_panel(visit: Visit, shared: SharedTable) -> h.Node:
    """Draws the large QR code and the link. With a relay they hold only the key, and so never change."""
    network = visit.network
    address = visit.request.site + link("join", table=Invitation(shared.key, None))
    if not network.has_relay:
        address = invitation_link(visit, shared)
    trouble = address_trouble(visit) or relay_trouble(visit)
    by_link = h.a(".button", id="by-link", href=link("join"))[_("Play by sending links")]
    send = Control(_("Send the link"), Say(_("The link is copied.")), link_to_share=address)
    return h.section(".call-in", data_invitation=address)[
        network.has_relay and invitation_code(address, "qr"),
        h.div[network.has_relay and h.h2[_("Scan the code to play")], button(send, "send-link")],
        bool(trouble) and h.p(".doubt", id="doubt", role="status")[trouble],
        bool(network.trouble) and shared.message.is_gathering and not shared.is_big_screen and by_link,
    ]


def invitation_code(address: str, element_id: str) -> h.Node:
    """Draws nothing for an empty address, which stands for one that is too long to scan."""
    label = _("The invitation as a QR code")
    return bool(address) and h.qr_code(id=element_id, text=address, role="img", aria_label=label)
