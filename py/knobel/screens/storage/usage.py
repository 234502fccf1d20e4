"""How much room is used, what takes it, and the way to each."""

import htpy as h

from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.storage.space import NEARLY_FULL, StorageSpace, room_under
from knobel.widgets.controls import icon
from knobel.widgets.language import _, percent

_NOTICEABLE = 0.01
_ALL_BUT_FULL = 0.95


def meter(room: StorageSpace) -> h.Node:
    """A browser colours it by `low` and `high`: green, then yellow, then red."""
    share = room.share_used
    return h.label(".labelled", id="used")[
        _("About {share} of the room that a browser gives Knobel is used.", share=percent(round(share, 2))),
        h.meter(value=f"{share:.2f}", low=str(NEARLY_FULL), high=str(_ALL_BUT_FULL), optimum="0"),
    ]


def what_takes_room(visit: Visit) -> h.Node:
    parts = (
        ("games", _("Games"), visit.games.KEPT, "games", "list"),
        ("game-bin", _("Games in the bin"), visit.games.DELETED, "games", "bin"),
        ("decks", _("Your decks"), visit.decks.KEPT, "decks", "cards"),
        ("deck-bin", _("Decks in the bin"), visit.decks.DELETED, "decks", "bin"),
    )
    rows = [
        h.a(".row", id=f"room-{name}", href=link(screen))[
            icon(picture), f"{title}: {_in_words(visit.request.space.share(size))}"
        ]
        for name, title, prefix, screen, picture in parts
        if (size := room_under(visit.store, prefix))
    ]
    others = _other_apps(visit)
    return bool(rows or others) and [h.h2[_("What takes the room")], bool(rows) and h.div(".rows")[rows], others]


def _other_apps(visit: Visit) -> h.Node:
    share = visit.request.space.share(visit.request.space.used - room_under(visit.store, ""))
    return (
        share >= _NOTICEABLE
        and h.section(".panel", id="room-others")[
            h.b[_("Other apps on this address: {share}", share=_in_words(share))],
            h.p(".small")[
                _(
                    "Knobel never touches their data. Free the room in those apps. Or export everything below, "
                    "clear this site's data in the browser's settings, and import the file: "
                    "the other apps then lose their data."
                )
            ],
        ]
    )


def _in_words(share: float) -> str:
    return percent(round(share, 2)) if share >= _NOTICEABLE else _("under {share}", share=percent(_NOTICEABLE))
