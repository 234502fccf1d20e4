"""The button that sends a result to a chat."""

import htpy as h

from knobel.screens.frame.visit import Visit
from knobel.widgets.actions import Say
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _


def share_button(visit: Visit, text: str, address: str = "", css: str = "button") -> h.Node:
    """The page shares the text and the link during the tap, or else copies them."""
    shared = f"{text}\n{visit.request.site}{address}"
    return button(Control(_("Share"), Say(_("The result is copied.")), link_to_share=shared), "share-result", css)
