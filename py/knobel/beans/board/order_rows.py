"""Draws the orders of a harvest card, one row each. The style sheet stacks them from the bottom up."""

import htpy as h
from markupsafe import Markup

from knobel.beans.board import words
from knobel.beans.board.moments import Gains, Noticed
from knobel.beans.board.order_picture import names_every_bean, order_picture
from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.events import OrderMet
from knobel.core.goal import Goal
from knobel.widgets.controls import icon
from knobel.widgets.dice import hand_picture, sprite
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, per_language, percent

_MOST_MET_SHOWN = 3  # a check's usual limit


@per_language
def coin(taler: int) -> Markup:
    return Markup(h.span(".chip.coin", role="img", aria_label=words.score(taler))[sprite("art", "coin"), h.b[taler]])


def status_of(step: int, done: int) -> str:
    return "done" if step < done else "current" if step == done else "open"


def rows_in_play(farm: Farm, gains: Gains, next_order_address: str = "") -> list[Markup]:
    """Orders that were just met stand in for their ticked rows, and outlast the harvest of their card."""
    shown = gains.met[-_MOST_MET_SHOWN:]
    rows = [
        order_row(farm.edition, order, step, "done")
        for step, order in enumerate(farm.active[: max(farm.done - len(shown), 0)])
    ]
    rows += (_met_row(met, gains.noticed) for met in shown)
    if farm.is_full:
        rows.append(_full_row(farm.pays))
    for step, order in enumerate(farm.active[farm.done :], farm.done):
        address = next_order_address if step == farm.done else ""
        rows.append(order_row(farm.edition, order, step, status_of(step, farm.done), address, f"board-order-{step}"))
    return rows


@per_language
def order_row(edition: Edition, order: Goal, step: int, status: str, address: str = "", link_id: str = "") -> Markup:
    said = {"done": _("done"), "current": _("next")}.get(status)
    row = h.a(".order", id=link_id, href=address) if address else h.span(".order")
    return Markup(
        h.li(class_=status)[
            row[
                h.span(".step")[icon("check") if status == "done" else step + 1],
                said and h.span(".unseen")[said],
                _figure(order),
                printed_chance(edition, order),
                bool(edition.taler_for(step + 1)) and coin(edition.taler_for(step + 1)),
            ]
        ]
    )


@per_language
def cover_row(edition: Edition, order: Goal) -> Markup:
    label = h.span(".label")[_("Next card")]
    return Markup(h.p(".order.next-card")[icon("cards"), label, _figure(order), printed_chance(edition, order)])


def printed_chance(edition: Edition, order: Goal) -> h.Node:
    """Draws the chance that some editions print on the card. As a part of the card, it is no hint."""
    if (chance := edition.printed_chance(order)) is None:
        return None
    return h.small(".printed")[percent(chance), h.span(".unseen")[" ", _("on one throw")]]


@per_language
def _figure(order: Goal) -> Markup:
    return Markup(h.span(".wanted")[order_picture(order), h.span(".words")[goal_words(order)]])


@per_language
def _full_row(taler: int) -> Markup:
    return Markup(h.li(".current.all-done")[h.span(".order")[h.b(".wanted")[_("Card full!")], coin(taler)]])


def _comment(noticed: Noticed) -> h.Element:
    if noticed is not Noticed.BY_KNOBEL:
        return h.b(".tease")[_("Napping?") if noticed is Noticed.TOO_LATE else _("Spotted!")]
    return h.b(".cheer", aria_hidden="true")[_("met!")]


@per_language
def _met_row(met: OrderMet, noticed: Noticed) -> Markup:
    return Markup(
        h.li(
            class_=["met", {"missed": noticed is Noticed.TOO_LATE}],
            id=f"met-{met.seats[0]}-{met.step}-{'-'.join(met.dice.faces)}",
        )[
            h.span(".order")[
                h.span(".step")[icon("check")],
                h.span(".unseen")[_("just met: {order}", order=goal_words(met.order))],
                not names_every_bean(met.order) and order_picture(met.order),
                hand_picture(met.order.dice, met.dice),
                _comment(noticed),
            ]
        ]
    )
