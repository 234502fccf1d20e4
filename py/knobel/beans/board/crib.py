"""Draws the crib card of Bean Dice, with a picture for each rule."""

from collections.abc import Sequence

import htpy as h

from knobel.beans.board.order_picture import order_picture
from knobel.beans.board.order_rows import coin
from knobel.beans.rules import crib
from knobel.beans.rules.edition import CribExample, Edition
from knobel.beans.rules.shopping_list import rare_beans
from knobel.beans.rules.state import State
from knobel.core.crib import CribRule
from knobel.core.dice import Face
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goals
from knobel.core.moves import Move
from knobel.widgets.dice import sprite
from knobel.widgets.goal_words import goal_words
from knobel.widgets.illustration import captioned, row, some_dice
from knobel.widgets.language import _, translate


class Crib:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self.rules = crib.card_of(edition).rules

    def choose(self, state: State, without: CribRule | None = None) -> Move:
        return crib.choose(state, without)

    def broken_by(self, state: State, move: Move) -> CribRule | None:
        return crib.broken_by(state, move)

    def picture(self, rule: CribRule) -> h.Node:
        if rule == crib.HARVEST:
            return self._head_starts()
        example = self._edition.examples.crib[rule.key]
        orders = map(
            captioned, _drawn(parse_goals(example.orders, self._edition.dice)), (_("next order"), _("the one above"))
        )
        return [
            row(*orders, rule == crib.RARE and self._rare_beans()),
            rule == crib.SIDES and self._sides(),
            self._dice_of(example),
        ]

    def _dice_of(self, example: CribExample) -> h.Node:
        captions = (
            (example.field, _("on your field")),
            (example.planted, _("plant")),
            (example.thrown_again, _("throw again")),
        )
        return row(*(captioned(some_dice(self._edition.dice, dice), caption) for dice, caption in captions if dice))

    def _rare_beans(self) -> h.Node:
        return captioned(self._beans(sorted(rare_beans(self._edition.dice))), _("the rare beans"))

    def _sides(self) -> h.Node:
        kinds = self._edition.dice.kinds
        return h.div(".die-sides")[row(*(captioned(self._beans(kind.sides), translate(kind.title)) for kind in kinds))]

    def _beans(self, faces: Sequence[Face]) -> h.Node:
        names = ", ".join(translate(self._edition.dice.words_for(face).name or face) for face in faces)
        return h.span(".beans", role="img", aria_label=names)[(sprite("bean", f"face-{face}") for face in faces)]

    def _head_starts(self) -> h.Node:
        edition = self._edition
        orders = _drawn(parse_goals(edition.examples.crib[crib.TAKE.key].orders, edition.dice))
        figures = (
            captioned(
                [coin(edition.taler_for(done)), "+", orders[:met]],
                _("{done} done, and {met} met on the next card", done=done, met=met),
            )
            for done, met in ((edition.ripe_at, 2), (edition.ripe_at + 1, 1))
        )
        return row(*figures)


def _drawn(orders: Card) -> list[h.Element]:
    return [
        h.span(".small-card.paper", role="img", aria_label=goal_words(order))[order_picture(order)] for order in orders
    ]
