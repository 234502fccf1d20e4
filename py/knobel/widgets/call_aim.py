"""This puzzle asks for the chance of one throw, in any game. It asks only where a player can work that out."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import Generic

import htpy as h

from knobel.core.contract import S
from knobel.core.dice import Hand
from knobel.core.goal import Goal, chance_in_one_throw
from knobel.core.moves import Move
from knobel.core.outs import Outs, outs_of
from knobel.core.puzzles import CALLS, Solution, highest_of, settled
from knobel.widgets.extras import CallQuestion
from knobel.widgets.language import _, percent
from knobel.widgets.out_words import helpful_faces


@dataclass(frozen=True)
class NextThrow(Generic[S]):
    at_stake: Callable[[S], tuple[Goal, Hand] | None]  # the goal and the dice set aside, if a throw is due
    picture: Callable[[Goal], h.Node]

    def card(self, state: S) -> CallQuestion | None:
        if (found := self.at_stake(state)) is None:
            return None
        goal, aside = found
        sizes, chance = goal.dice.missing_from(aside), chance_in_one_throw(goal, aside)
        return CallQuestion(goal, self.picture(goal), self.question(state), aside, sizes, True, chance)

    def solve(self, state: S) -> Solution | None:
        """A call's figure is 1 less its distance from the true chance."""
        if not (card := self.card(state)) or not _reckoning(card):
            return None
        return highest_of({call: 1 - abs(call.chance - card.chance) for call in CALLS})

    def can_be_counted(self, state: S, best: Move, wrong: Move) -> bool:
        return bool(self.why(state, Solution({}, (best,), 0, None), wrong))

    def question(self, state: S) -> str:
        return _("How likely is it that this one throw brings what is missing?")

    def figure(self, state: S, move: Move, figure: float) -> str:
        return _("{off} points off", off=round(100 * (1 - figure)))

    def why(self, state: S, solution: Solution, wrong: Move) -> str:
        return _reckoning(card) if (card := self.card(state)) else ""


def _reckoning(card: CallQuestion) -> str:
    """It is empty unless one helpful die is enough, or every die must be one."""
    if not (outs := outs_of((card.goal,), card.aside)) or len(outs.hits) < 2:
        return ""
    misses = tuple(sides - hits for sides, hits in zip(outs.sides, outs.hits, strict=True))
    facts = {"faces": helpful_faces(card.goal.dice, outs), "chance": percent(card.chance)}
    all_miss = prod(misses) / prod(outs.sides)
    if outs.missing == 1 and not settled(1 - all_miss - card.chance):
        return _(
            "One die that shows {faces} is enough, so you fail only if all of them miss. "
            "Multiply each die's share of sides that miss: {product} makes {miss}. That leaves {chance}.",
            product=_product(misses, outs),
            miss=percent(all_miss),
            **facts,
        )
    if outs.missing == len(outs.hits) and not settled(prod(outs.hits) / prod(outs.sides) - card.chance):
        return _(
            "Every die must show {faces}. Multiply each die's share of such sides: {product} makes {chance}.",
            product=_product(outs.hits, outs),
            **facts,
        )
    return ""


def _product(shares: tuple[int, ...], outs: Outs) -> str:
    return " × ".join(f"{share}/{sides}" for share, sides in zip(shares, outs.sides, strict=True))
