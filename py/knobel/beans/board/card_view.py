"""A player's place at the table: who they are, their way to the target, and their harvest card."""

from dataclasses import dataclass, replace

import htpy as h
from markupsafe import Markup

from knobel.beans.board import words
from knobel.beans.board.moments import Gains, gains_of
from knobel.beans.board.order_rows import cover_row, order_row, rows_in_play, status_of
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import Harvest
from knobel.beans.rules.state import Decision, State
from knobel.core.goal import Card
from knobel.widgets.controls import button, move_control
from knobel.widgets.dice import sprite
from knobel.widgets.language import _, ngettext, per_language
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar, player_name, score_figure
from knobel.widgets.scene import Scene


@dataclass(frozen=True)
class _Seat:
    """All that a player's place is drawn from, so that it is drawn again only when it changes."""

    player: Player
    farm: Farm
    gains: Gains
    target: int
    acts: bool
    leads: bool
    address: str
    fate: str  # "about-to-win", "winner" or nothing

    @classmethod
    def at(cls, scene: Scene[State], seat: int) -> "_Seat":
        state, gains, address = scene.state, gains_of(seat, scene.past), scene.sheet("seat", seat=seat)
        player, farm = scene.players[seat], state.farms[seat]
        fate = (
            "winner" if state.over and seat in state.winners else "about-to-win" if seat in state.about_to_win else ""
        )
        return cls(player, farm, gains, state.rules.target, scene.acts(seat), scene.leads(seat), address, fate)

    @property
    def classes(self) -> list[str]:
        number, is_served = self.player.seat, self.gains != Gains()
        return ["farm", f"seat-{number}", self.fate, *["served"] * is_served, *["full"] * (self.farm.is_full)]


@per_language
def ladder(edition: Edition, done: int) -> Markup:
    label = ngettext("{n} order done", "{n} orders done", done)
    steps = (h.i(class_={"on": step < done, "pays": step >= edition.ripe_at - 1}) for step in range(edition.orders))
    return Markup(h.span(".pips", role="img", aria_label=label)[steps])


def rival_card(scene: Scene[State], seat: int) -> Markup:
    return _rival_card(_Seat.at(scene, seat))


@per_language
def _rival_card(seat: _Seat) -> Markup:
    number = seat.player.seat
    card = h.a(id=f"seat-{number}", class_=["rival", *seat.classes], href=seat.address)[
        h.div(".owner")[_owner(seat)], h.div(".paper.slip")[_orders(number, seat.farm, seat.gains)]
    ]
    return part(f"rival-{number}", h.li[card])


def own_card(scene: Scene[State]) -> Markup:
    state, viewer = scene.state, scene.viewer
    farm = state.farms[viewer]
    next_order = scene.sheet("goal", goal=farm.active[farm.done]) if farm.done < len(farm.active) else ""
    is_asked = state.due is Decision.ANSWER and state.to_move == viewer
    cover_fits = is_asked and state.can_meet(farm.cover[0], state.checked_dice, state.met_in_check)
    return _own_card(_Seat.at(scene, viewer), next_order, cover_fits, _harvest_offer(scene, viewer, "board"))


@per_language
def _own_card(seat: _Seat, next_order_address: str, cover_fits: bool, harvest_offer: Markup | None) -> Markup:
    number = seat.player.seat
    card = h.section(
        id=f"board-card-{number}-{seat.farm.taler}",
        class_=["card", "own", *seat.classes, {"cover-fits": cover_fits}],
        aria_label=_("Card of {name}", name=seat.player.name),
    )[
        h.header[h.a(".owner", id=f"seat-{number}", href=seat.address)[_owner(seat)], harvest_offer],
        _orders(number, seat.farm, seat.gains, next_order_address),
    ]
    return part("own-card", card)


@per_language
def _owner(seat: _Seat) -> Markup:
    number, taler, harvested = seat.player.seat, seat.farm.taler, seat.gains.taler
    way = _("{taler} of {target} Taler", taler=taler, target=seat.target)
    parts: h.Node = [
        avatar(seat.player, seat.acts, seat.leads),
        player_name(seat.player),
        _flag(seat) or ladder(seat.farm.edition, seat.farm.done),
        h.span(".purse")[
            sprite("art", "coin"),
            score_figure(number, taler, way),
            h.small(aria_hidden="true")[f"/{seat.target}"],
            bool(harvested)
            and h.span(".crop", id=f"crop-{number}-{taler}", aria_hidden="true")[
                [sprite("art", "coin")] * harvested, h.b[f"+{harvested}"]
            ],
        ],
        _way_bar(taler, seat.farm.pays, seat.target),
    ]
    return Markup(h.fragment[parts])


def _flag(seat: _Seat) -> h.Node:
    if seat.fate == "winner":
        return h.b(".flag")[_("Wins!")]
    needs_an_order = seat.farm.taler_after_a_harvest < seat.target
    return bool(seat.fate) and h.b(".flag")[_("1 to go!") if needs_an_order else _("Can win!")]


def _way_bar(taler: int, on_the_card: int, target: int) -> h.Element:
    """The paler part is what a harvest would add."""
    return h.svg(".way", viewBox=f"0 0 {target} 1", preserveAspectRatio="none", aria_hidden="true")[
        h.rect(".ripe", width=taler + on_the_card, height=1), h.rect(width=taler, height=1)
    ]


@per_language
def _orders(seat: int, farm: Farm, gains: Gains, next_order_address: str = "") -> Markup:
    """Each harvest changes the id, so that the new card turns up."""
    rows = h.ol(".orders", id=f"orders-{seat}-{farm.taler}")[rows_in_play(farm, gains.met, next_order_address)]
    return Markup(h.fragment[rows, farm.is_ripe and bool(farm.cover) and cover_row(farm.cover[0])])


def card_sheet(scene: Scene[State], seat: int) -> h.Node:
    """Both cards in full, with a link to the odds of each order."""
    farm = scene.state.farms[seat]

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
                _harvest_offer(scene, seat, "sheet") or h.span(".note")[to_go],
            ],
            rows(farm.active, farm.done, "sheet"),
            bool(farm.cover) and [h.h3[_("Next card")], rows(farm.cover, -1, "sheet-cover")],
        ]
    )


def _harvest_offer(scene: Scene[State], seat: int, place: str) -> Markup | None:
    farm = scene.state.farms[seat]
    if not farm.is_ripe:
        return None
    harvest, taler = Harvest(seat), words.score(farm.pays)
    if harvest in scene.wished:
        return Markup(h.span(".note")[_("Harvests {taler} at the next chance", taler=taler)])
    if harvest in scene.wishes_offered and not (scene.acting and harvest in scene.state.choices()):
        control = move_control(_("Harvest {taler}", taler=taler), seat, harvest)
        if harvest not in scene.state.out_of_turn():
            control = replace(control, move=None)
        return button(control, f"{place}-harvest", "button gold")
    return Markup(h.span(".note")[_("Worth {taler}", taler=taler)])
