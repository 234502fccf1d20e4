"""Tells whether two cards are the same, and which cards fit the beginning of an entry."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

from knobel.core import spelling
from knobel.core.dice import DiceSet
from knobel.core.goal import Card, Goal

Signs = tuple[str, ...]


def is_same_card(one: Card, other: Card) -> bool:
    """The order in which the dice and the options of each goal were entered does not matter."""
    return list(map(_sorted_goal, one)) == list(map(_sorted_goal, other))


@lru_cache(maxsize=2048)
def _sorted_goal(goal: Goal) -> list[list[list[list[str]]]]:
    return sorted(
        sorted(sorted(sorted(word.split("/")) for word in str(clause).split()) for clause in option)
        for option in goal.options
    )


def cards_that_fit(text: str, dice: DiceSet, cards: Iterable[Card]) -> list[Card]:
    """Lists the cards that fit the text, the closest first. `text` need not be a goal yet."""
    entered = [Counter(_signs(part, dice)) for part in text.rstrip("; ").split(";")]
    distances = {card: _distance(entered, [_signs(str(goal), dice) for goal in card], dice) for card in cards}
    fitting = {card: distance for card, distance in distances.items() if distance is not None}
    return sorted(fitting, key=fitting.__getitem__)


@lru_cache(maxsize=2048)
def _signs(text: str, dice: DiceSet) -> Signs:
    """Splits a goal as it is tapped: a range face by face, and a number digit by digit. Separators are left out."""
    text = re.sub(r"(\d)-(\d)", lambda ends: " ".join(map(str, range(int(ends[1]), int(ends[2]) + 1))), text)
    words = (token.word for token in spelling.tokens(text, dice.spellings) if token.word not in ("/", ",", "or"))
    return tuple(sign for word in words for sign in (word if word.isdigit() else [word]))


def _distance(entered: list[Counter[str]], goals: list[Signs], dice: DiceSet) -> tuple[bool, int, int] | None:
    """Says whether the entry skips something, how many goals further up it reaches, and how much it leaves out."""
    *whole, begun = entered
    if len(entered) > len(goals) or not all(part <= Counter(goal) for part, goal in zip(whole, goals, strict=False)):
        return None
    # The first faces may stand in a later goal, where a goal is short or names none.
    for further, signs in enumerate(accumulate(goals[len(whole) :])):
        if begun <= Counter(signs):
            faces = [sign for sign in signs if sign in dice.faces]
            skips = begun not in (Counter(signs[: begun.total()]), Counter(faces[: begun.total()]))
            return (skips, further, len(signs) - begun.total()) if not (skips and further > 1) else None
    return None
