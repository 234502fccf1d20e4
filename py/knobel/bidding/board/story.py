"""Draws what the result tells of a game of Bidding Dice."""

from collections.abc import Sequence
from itertools import pairwise

import htpy as h

from knobel.bidding.board.tableau import tableau
from knobel.bidding.rules.events import Made, RoundEnded
from knobel.bidding.rules.state import State
from knobel.core.events import Event, Thrown
from knobel.widgets.extras import LuckyThrow
from knobel.widgets.language import ngettext
from knobel.widgets.scene import Names, Scene
from knobel.widgets.shared_lines import named


def rounds(scene: Scene[State]) -> h.Node:
    return h.div(id="rounds")[tableau(scene)]


def twist(scene: Scene[State]) -> str:
    return ""


def lucky_throws(past: Sequence[Event], names: Names) -> list[LuckyThrow]:
    """Gives each throw that made a task, with its chance from the dice that were kept."""
    from knobel.bidding.solver import odds  # the rest is shown before numpy is there

    return [
        LuckyThrow(
            made.task,
            made.dice,
            odds.chance(made.task, 1, thrown.aside),
            ngettext(
                "{team} in round {round}, throwing {n} die",
                "{team} in round {round}, throwing {n} dice",
                len(thrown.dice),
                team=named(made, names),
                round=made.round + 1,
            ),
        )
        for thrown, made in pairwise(past)
        if isinstance(thrown, Thrown) and isinstance(made, Made)
    ]


def emoji_row(past: Sequence[Event], seat: int) -> str:
    return "".join(_square(event, seat) for event in past if isinstance(event, RoundEnded))


def _square(ended: RoundEnded, seat: int) -> str:
    if seat not in ended.seats:
        return "⬜"
    return "🟦" if isinstance(ended, Made) else "🟪"
