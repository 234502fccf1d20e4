"""Draws the harvest card that lies open by the dice, and both cards of a seat on a sheet."""

import htpy as h
from markupsafe import Markup

from knobel.beans.board.harvest_offer import harvest_button, offer_to
from knobel.beans.board.moments import Gains
from knobel.beans.board.order_rows import order_row, status_of
from knobel.beans.board.seat_view import ShownSeat, orders, owner, spot_button
from knobel.beans.board.spotting import Sight
from knobel.beans.rules.moves import Wait
from knobel.core.goal import Card
from knobel.core.moves import Stand
from knobel.widgets.controls import button, move_control
from knobel.widgets.language import _, ngettext, per_language_briefly
from knobel.widgets.parts import part
from knobel.widgets.players import avatar


def open_card(sight: Sight, is_their_seat: bool) -> Markup:
    """Draws the viewer's orders to come. Someone who has the screen to themselves sits at the card's head."""
    scene, state = sight.scene, sight.scene.state
    seat, wait = ShownSeat.at(sight, scene.viewer), Wait(scene.viewer)
    has_a_link = seat.farm.done < len(seat.farm.active) and seat.find is None
    next_order = scene.sheet("goal", goal=seat.farm.next_order) if has_a_link else ""
    may_stand = scene.acting and state.passing_answer() == wait
    return _open_card(seat, is_their_seat, next_order, may_stand)


@per_language_briefly
def _open_card(seat: ShownSeat, is_their_seat: bool, next_order_address: str, may_stand: bool) -> Markup:
    number = seat.player.seat
    if is_their_seat:
        link = h.a(".owner", id=f"seat-{number}", href=seat.address)[owner(seat)]
        head = h.header[link, harvest_button(seat.offer, f"harvest-{number}")]
        classes, gains, spot = ["seated", *seat.classes], seat.gains, spot_button(seat, "spot")
    else:
        head = h.div(".whose-card")[avatar(seat.player)]
        classes = ["farm", f"seat-{number}", *["cover-fits"] * seat.cover_fits]
        gains, spot = Gains(), spot_button(seat, "spot-card")
    standing = move_control(_("Don't ask again until my card changes"), number, Stand(Wait(number)))
    card = h.section(
        id=f"board-card-{number}-{seat.farm.taler}",
        class_=["card", "own", *classes, {"may-stand": may_stand}],
        aria_label=_("Card of {name}", name=seat.player.name),
    )[
        part("card-head", head),
        h.div(".rows-of-orders")[orders(number, seat.farm, gains, "open-orders", next_order_address), spot],
        may_stand and button(standing, "standing"),
    ]
    return part("own-card", card)


def card_sheet(sight: Sight, seat: int) -> h.Node:
    """Draws both cards in full, with a link to the odds of each order."""
    scene, farm = sight.scene, sight.scene.state.farms[seat]

    def rows(card: Card, done: int, prefix: str) -> h.Element:
        return h.ol(".orders")[
            (
                order_row(
                    farm.edition,
                    order,
                    step,
                    status_of(step, done),
                    scene.sheet("goal", goal=order),
                    f"{prefix}-order-{step}",
                )
                for step, order in enumerate(card)
            )
        ]

    to_go = ngettext("{n} more order to harvest", "{n} more orders to harvest", farm.edition.ripe_at - farm.done)
    return (
        bool(farm.active)
        and h.div(".card.both-cards")[
            h.header[
                h.h2[_("Card of {name}", name=scene.names[seat])],
                harvest_button(offer_to(sight, seat), "sheet-harvest") or (not farm.is_ripe and h.span(".note")[to_go]),
            ],
            rows(farm.active, farm.done, "sheet"),
            bool(farm.cover) and [h.h3[_("Next card")], rows(farm.cover, -1, "sheet-cover")],
        ]
    )
