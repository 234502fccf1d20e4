"""How a control's link left the page. Its action comes after a share and after a copy, but not after a cancel."""

from knobel.screens.frame.visit import Visit


def was_shared(visit: Visit) -> bool:
    """Whether it went through the share sheet, so that there is no copying to tell of."""
    return visit.request.form.get("passed-on") == "shared"
