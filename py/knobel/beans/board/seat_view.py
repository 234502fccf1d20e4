"""Draws a seat at the table: who sits there, their way to the target, their next order and their harvest."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from knobel.beans.board.harvest_offer import Offer, harvest_button, offer_to
from knobel.beans.board.moments import Gains, Noticed, gains_of
from knobel.beans.board.order_rows import cover_row, rows_in_play
from knobel.beans.board.spotting import Sight
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.widgets.actions import MakeGuess
from knobel.widgets.controls import Control, wired
from knobel.widgets.dice import sprite
from knobel.widgets.language import _, ngettext, per_language, per_language_briefly
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar, player_name, score_figure

_MOST_COINS = 4  # that fit on a seat, however many harvests one throw brings


@dataclass(frozen=True)
class ShownSeat:
    """Holds all that a seat is drawn from, so that it is drawn again only when it changes."""

    player: Player
    farm: Farm
    gains: Gains
    target: int
    to_win: int  # more than the target, if the last harvest would pay someone more
    rolls: bool
    leads: bool
    address: str
    fate: str  # "about-to-win", "winner" or nothing
    is_here: bool
    offer: Offer | None
    cover_fits: bool
    find: MakeGuess | None  # what a tap on the card sends, while its owner is looking for a met order
    has_a_find: bool

    @classmethod
    def at(cls, sight: Sight, seat: int) -> "ShownSeat":
        scene, state = sight.scene, sight.scene.state
        return cls(
            scene.players[seat],
            state.farms[seat],
            gains_of(seat, scene.past, sight.missed, seat in sight.found),
            state.rules.target,
            to_win=state.rules.target + max(farm.surplus(state.rules.target) for farm in state.farms),
            rolls=seat == state.roller and not state.over,
            leads=scene.leads(seat),
            address=scene.sheet("seat", seat=seat),
            fate=_fate(state, seat),
            is_here=seat in scene.here,
            offer=offer_to(sight, seat),
            cover_fits=seat in scene.open_questions or (seat in scene.here and state.cover_fits(seat)),
            find=sight.find(seat) if seat in sight.looking else None,
            has_a_find=sight.hides(seat),
        )

    @property
    def classes(self) -> list[str]:
        is_served = bool(self.gains.taler or self.gains.met) and self.gains.noticed is not Noticed.TOO_LATE
        looks = {"served": is_served, "rolls": self.rolls, "full": self.farm.is_full, "cover-fits": self.cover_fits}
        return ["farm", f"seat-{self.player.seat}", self.fate, *(look for look, is_on in looks.items() if is_on)]


def _fate(state: State, seat: int) -> str:
    if state.over:
        return "winner" if seat in state.winners else ""
    return "about-to-win" if seat in state.about_to_win else ""


@per_language_briefly
def seat_tile(seat: ShownSeat) -> Markup:
    """A person here keeps the place for their harvest even while there is none, so that nothing shifts."""
    number = seat.player.seat
    tile = h.a(id=f"seat-{number}", class_=["rival", *seat.classes], href=seat.address)[
        part("owner", h.div(".owner")[owner(seat)]), h.div(".paper.slip")[orders(number, seat.farm, seat.gains)]
    ]
    harvest = seat.is_here and (harvest_button(seat.offer, f"harvest-{number}") or h.span(".harvest.unripe"))
    place = h.li(class_={"here": seat.is_here})[part("tile", tile), spot_button(seat, "spot"), harvest]
    return part(f"rival-{number}", place)


def spot_button(seat: ShownSeat, name: str) -> h.Node:
    """Draws the button over the orders, which looks the same whether or not there is something to find."""
    if seat.find is None:
        return None
    label = _("{name}: these dice meet my order!", name=seat.player.name)
    control = wired(Control(label, seat.find), f"{name}-{seat.player.seat}", "spotter")
    return h.div(".spotting", id=f"{name}-{seat.player.seat}-at-{seat.find.step}")[
        control[
            h.span(".unseen")[label],
            h.b(".ask", aria_hidden="true")[_("Met? Tap!")],
            not seat.has_a_find and h.b(".no-luck", aria_hidden="true")[_("Not this time")],
        ]
    ]


@per_language_briefly
def owner(seat: ShownSeat) -> Markup:
    number, taler, harvested = seat.player.seat, seat.farm.taler, seat.gains.taler
    way = _("{taler} of {target} Taler", taler=taler, target=seat.target)
    parts: h.Node = [
        avatar(seat.player, leads=seat.leads),
        player_name(seat.player),
        seat.rolls and h.span(".unseen")[_("has the dice")],
        _flag(seat) or ladder(seat.farm.edition, seat.farm.done),
        h.span(".purse")[
            sprite("art", "coin"),
            score_figure(number, taler, way),
            h.small(aria_hidden="true")[f"/{seat.target}"],
            bool(harvested)
            and h.span(".crop", id=f"crop-{number}-{taler}", aria_hidden="true")[
                [sprite("art", "coin")] * min(harvested, _MOST_COINS), h.b[f"+{harvested}"]
            ],
        ],
        _way_bar(taler, seat.farm.pays, seat.target),
    ]
    return Markup(h.fragment[parts])


@per_language
def ladder(edition: Edition, done: int) -> Markup:
    label = ngettext("{n} order done", "{n} orders done", done)
    steps = (h.i(class_={"on": step < done, "pays": step >= edition.ripe_at - 1}) for step in range(edition.orders))
    return Markup(h.span(".pips", role="img", aria_label=label)[steps])


def _flag(seat: ShownSeat) -> h.Node:
    if seat.fate == "winner":
        return h.b(".flag")[_("Wins!")]
    if seat.gains.taler:  # the coins of the harvest lie there
        return None
    needs_an_order = seat.farm.taler_after_a_harvest < seat.to_win
    return bool(seat.fate) and h.b(".flag")[_("So close!") if needs_an_order else _("Can win!")]


def _way_bar(taler: int, on_the_card: int, target: int) -> h.Element:
    """The paler part is what a harvest would add."""
    return h.svg(".way", viewBox=f"0 0 {target} 1", preserveAspectRatio="none", aria_hidden="true")[
        h.rect(".ripe", width=taler + on_the_card, height=1), h.rect(width=taler, height=1)
    ]


@per_language_briefly
def orders(seat: int, farm: Farm, gains: Gains, name: str = "orders", next_order_address: str = "") -> Markup:
    """Each harvest changes the id, so that the new card turns up."""
    rows = [part(f"{name}-{seat}-row", row) for row in rows_in_play(farm, gains, next_order_address)]
    card = part(f"{name}-{seat}", h.ol(".orders", id=f"{name}-{seat}-{farm.taler}")[rows])
    return Markup(h.fragment[card, farm.is_ripe and bool(farm.cover) and cover_row(farm.edition, farm.cover[0])])
