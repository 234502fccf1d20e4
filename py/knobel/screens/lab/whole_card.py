"""Draws a card of several orders in the lab: each order by itself, and how far one turn may get."""

from collections.abc import Sequence

import htpy as h

from knobel.core.dice import Hand
from knobel.core.extras import LabPosition, Study
from knobel.core.goal import Goal
from knobel.games import Game
from knobel.screens.lab import actions
from knobel.widgets.controls import choice_button
from knobel.widgets.dice import hand_picture
from knobel.widgets.goal_picture import goal_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, percent


def further_in_words(orders: int) -> str:
    return ngettext("{n} order further", "{n} orders further, on one field", orders)


def order_table(game: Game, position: LabPosition, has_odds: bool) -> h.Node:
    """Draws the orders from the top down, as on the card."""
    rows = [
        h.tr(aria_current="step" if step == position.done else None)[
            h.th(scope="row")[_order(order, step, position.done)],
            has_odds and _chances(game, order, position.tries_used),
        ]
        for step, order in enumerate(position.goals)
    ]
    head = (h.th(scope="col")[title] for title in (_("Order"), _("One throw"), _("A turn")))
    return h.table(".numbers.lab-orders", id="orders")[
        h.caption[_("Each order by itself. Tap the one that you need next.")],
        h.thead[h.tr[head]],
        h.tbody[reversed(rows)],
    ]


def _order(order: Goal, step: int, done: int) -> h.Element:
    return choice_button(actions.StandAt(step), f"stand-{step}", step == done)[
        h.b[step + 1], goal_picture(order), h.span(".unseen")[" ", goal_words(order)]
    ]


def _chances(game: Game, order: Goal, tries_used: int) -> h.Node:
    figures = game.odds.report((order,), None, None)
    in_a_turn = figures["turn"]
    if tries_used:
        empty, throws = game.rules.DICE.empty, game.lab.SHAPE.most_throws - tries_used
        in_a_turn = game.odds.study(LabPosition((order,), empty, empty, throws, tries_used=tries_used)).chance
    return [h.td[percent(chance, 1)] for chance in (figures["first_roll"], in_a_turn)]


def further_panel(game: Game, studies: Sequence[Study], done: int, chosen: int) -> h.Node:
    """`studies` are for one, two and more orders at once."""
    rows = (
        choice_button(actions.Further(orders), f"further-{orders}", orders == chosen)[
            h.span[further_in_words(orders)], h.b[percent(study.chance, 1)], _best_dice(game, study)
        ]
        for orders, study in enumerate(studies, start=1)
    )
    return h.section(".paper.panel.further")[
        h.h2[_("From order {number} on", number=done + 1)],
        rows,
        h.p(".small")[_("Several orders count only if one full field meets them all. Each row plays for its own aim.")],
    ]


def _best_dice(game: Game, study: Study) -> h.Node:
    if not study.choices or not study.chance:
        return None
    return h.span(".best")[h.small[_("The best dice to place")], set_aside(game, study.choices[0][0])]


def set_aside(game: Game, dice: Hand) -> h.Node:
    if dice:
        return hand_picture(game.rules.DICE, dice)
    return _("None: the second try") if game.lab.SHAPE.has_field else _("None")
