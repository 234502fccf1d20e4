"""Draws the large QR code that calls people to a table, with the link and what keeps it from working."""

import htpy as h

from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.screens.phones.invitations import address_trouble, invitation_link, relay_trouble
from knobel.together.invitation import Invitation
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Say
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _


def call_in(visit: Visit, shared: SharedTable) -> h.Node:
    """With a relay it holds only the key, so the code stays as it is while people come."""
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
