"""Draws the editor in which a card is entered or changed, and the known cards that it offers on the way."""

from collections.abc import Sequence

import htpy as h
from markupsafe import Markup

from knobel.core import spelling
from knobel.core.card_search import cards_that_fit
from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card, Goal
from knobel.core.goal_parser import parse_goal, write_goals
from knobel.core.wrong_edition import wrong_card
from knobel.games import Game
from knobel.storage.deck_file import impossibility
from knobel.widgets.actions import Action, Key
from knobel.widgets.controls import choice_button
from knobel.widgets.goal_keys import fault_in, goal_field, goal_keys, in_own_words, prompt_for
from knobel.widgets.goal_picture import goal_at_a_glance, goal_figure, goal_picture
from knobel.widgets.goal_typing import after_key, ends_an_order
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, per_language

_MOST_OFFERED = 12
_ROWS = 2  # of goals that fit the editor's strip


class CardEntry:
    def __init__(self, game: Game, number: int) -> None:
        """Each new entry needs a new `number`: the page leaves the text of a field alone while it has the focus."""
        self.game = game
        self.number = number
        self._dice = game.rules.DICE
        self.text = ""

    @property
    def text(self) -> str:
        """The text is in the notation, bottom order first. After it is set, the keys go on at its end."""
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text
        self._chosen = text.count(";")

    @property
    def _size(self) -> int:
        """This is looked up late: a game without cards has no dealer, but its board has an entry."""
        return self.game.dealer.GOALS_ON_A_CARD

    @property
    def _at(self) -> int:
        return max(0, min(self._chosen, self._size - 1))

    @property
    def _orders(self) -> list[str]:
        """Returns a text for each place on the card. What is typed beyond the last stays in it, to be erased."""
        orders = [order.strip() for order in self._text.rstrip("; ").split(";", self._size - 1)]
        return orders + [""] * (self._size - len(orders))

    def press(self, key: str) -> None:
        """Presses a key. `order 2` chooses the order that the other keys change."""
        orders, at = self._orders, self._at
        word, _space, number = key.partition(" ")
        if word == "order":
            at = (spelling.whole_number(number) or 1) - 1
        elif key == ";":
            at += bool(orders[at])  # so it does no harm after an order that ended by itself
        elif key == "erase" and not orders[at]:
            at -= 1
        else:
            orders[at] = after_key(orders[at], key)
            at += ends_an_order(orders[at], key) and not any(orders[at + 1 :])
        self._chosen = at
        used = max(place for place, order in enumerate(orders) if order or place == self._at)
        self._text = "; ".join(orders[: used + 1]).rstrip()

    def card(self) -> Card:
        if refusal := wrong_card(self.game, self._text.rstrip("; ")):
            raise refusal
        for number, order in enumerate(self._orders, 1):
            if self._size > 1 and (fault := self._fault(order)):
                raise KnobelError(N_("Order {number}: {cause}"), number=number, cause=fault)
        card = self.game.dealer.read_card(self._text.rstrip("; "))
        if fault := impossibility(self.game, card):
            raise fault
        return card

    def _fault(self, order: str) -> KnobelError | None:
        if ";" in order:
            return None  # the dealer says how many orders a card has
        goal = self._read(order)
        return goal if isinstance(goal, KnobelError) else impossibility(self.game, (goal,))

    def _read(self, order: str) -> Goal | KnobelError:
        try:
            return parse_goal(order, self._dice)
        except KnobelError as fault:
            return fault

    def builder(self, offers: h.Node = None, field_id: str = "") -> h.Node:
        """Draws the editor. Unless `offers` is None, a strip is kept for them, so that the keys never move."""
        several = self._size > 1
        return h.div(class_=["card-editor", {"several": several}])[
            h.div(".so-far")[
                several and h.div(".order-slots")[(self._place(at, order) for at, order in enumerate(self._orders))],
                h.div(".illustration.reading", id="reading", role="status", tabindex="0")[self._reading()],
                offers is not None and h.div(".card-offers")[offers],
            ],
            goal_keys(self._dice, self._orders[self._at], several),
            goal_field(
                field_id or f"card-{self.number}", _("Tap or type a card"), in_own_words(self._dice, self._text)
            ),
        ]

    def _place(self, at: int, order: str) -> h.Element:
        goal = self._read(order)
        picture: h.Node
        if isinstance(goal, Goal):
            picture, words = goal_picture(goal), goal_words(goal)
        else:
            picture = [self._begun(order), bool(order) and h.span(aria_hidden="true")["…"]]
            words = _("not finished") if order else _("empty")
        slot = choice_button(Key(f"order {at + 1}"), f"order-{at + 1}", at == self._at, "order-slot")
        return slot[h.b[at + 1], picture, h.span(".unseen")[words]]

    def _begun(self, order: str) -> h.Node:
        """Draws as much of an unfinished order as it can."""
        goal = self._read(order.rpartition(" ")[0].rstrip(","))
        return isinstance(goal, Goal) and goal_picture(goal)

    def _reading(self) -> h.Node:
        order = self._orders[self._at]
        if not order and self._size > 1:
            return h.p[
                h.b[_("Order {number} of {orders}, from the bottom", number=self._at + 1, orders=self._size)],
                h.br,
                _("So many from two kinds: both, then ×."),
            ]
        if prompt := prompt_for(order):
            return [self._size == 1 and self._begun(order), h.p[prompt]]
        goal = self._read(order)
        if isinstance(goal, KnobelError):
            return h.div[fault_in(order, goal)]
        return h.p(".words")[goal_words(goal)] if self._size > 1 else goal_figure(goal)


class TakeKnown(Action):
    card: str


def known_cards(game: Game, known: Sequence[Card], text: str) -> h.Node:
    """Draws the known cards that fit what has been tapped in so far. One tap takes one."""
    fitting = cards_that_fit(text, game.rules.DICE, known)[:_MOST_OFFERED] if text.strip() else []
    hint = (
        _("A new card: Knobel will remember it.")
        if text.strip() or not known
        else _("Begin a card, and Knobel looks for it.")
    )
    offers = [_offer(place, card, _telling_goals(card, fitting)) for place, card in enumerate(fitting)]
    return h.div(".known", id="known", role="group", aria_label=_("Your cards that fit"))[offers or h.p[hint]]


def _telling_goals(card: Card, offered: Sequence[Card]) -> int:
    """Counts how many goals from the bottom it takes to tell the card from the others."""
    others = [other for other in offered if other != card]
    counts = range(_ROWS, len(card), _ROWS)
    return next((count for count in counts if all(other[:count] != card[:count] for other in others)), len(card))


@per_language
def _offer(place: int, card: Card, shown: int) -> Markup:
    return Markup(
        h.button(
            ".paper",
            id=f"known-{place}",
            type="button",
            data_action=str(TakeKnown(write_goals(card))),
            aria_label="; ".join(map(goal_words, card)),
        )[(h.span[map(goal_at_a_glance, card[at : at + _ROWS])] for at in range(0, shown, _ROWS))]
    )
