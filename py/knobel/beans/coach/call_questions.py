"""Questions on the chance of an order: in another player's throw, or in a whole turn of one's own."""

from knobel.beans.board.order_picture import order_picture
from knobel.beans.rules.dealer import Dealer
from knobel.beans.rules.edition import Edition
from knobel.beans.solver import odds
from knobel.core.goal import Goal
from knobel.core.goal_parser import parse_goal
from knobel.core.repeatable_chance import repeatably_shuffled
from knobel.widgets.extras import CallQuestion
from knobel.widgets.language import _

_PILES = 10  # one for each number, so that no order comes twice


class CallQuestions:
    def __init__(self, edition: Edition) -> None:
        self._edition, self._dice = edition, edition.dice
        self._orders = {order.strip() for card in Dealer(edition).own_deck() for order in card.split(";")}

    def question(self, seed: str, number: int) -> CallQuestion:
        fewer = repeatably_shuffled(self._edition.later_throws, seed)[0]
        for text in repeatably_shuffled(self._orders, seed)[number::_PILES]:
            order = parse_goal(text, self._dice)
            if number % 2:
                asked = self._in_a_turn(order)
            else:
                asked = self._in_one_throw(order, fewer if number % 4 else self._dice.sizes)
            if asked.is_in_doubt:
                break
        return asked if asked.chance else self._in_one_throw(order, self._dice.sizes)  # it needs more dice

    def _in_a_turn(self, order: Goal) -> CallQuestion:
        words, sizes = _("In a whole turn, planting the best dice?"), self._dice.sizes
        return CallQuestion(order, order_picture(order), words, self._dice.empty, sizes, False, odds.chance((order,)))

    def _in_one_throw(self, order: Goal, sizes: tuple[int, ...]) -> CallQuestion:
        words, chance = _("With one throw of these {n} dice?", n=sum(sizes)), odds.any_in_one_throw((order,), sizes)
        return CallQuestion(order, order_picture(order), words, self._dice.empty, sizes, True, chance)
