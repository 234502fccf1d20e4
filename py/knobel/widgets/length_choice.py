"""Draws the choice between a short, a medium and a full game."""

from collections.abc import Callable, Mapping
from typing import Any

import htpy as h

from knobel.core.errors import N_
from knobel.core.game import Game
from knobel.core.lengths import FULL, MEDIUM, SHORT
from knobel.widgets.actions import Action
from knobel.widgets.controls import choice_button
from knobel.widgets.language import _, translate

_OWN = "own"
_TITLES = {SHORT: N_("Short"), MEDIUM: N_("Medium"), FULL: N_("Full"), _OWN: N_("Your own")}


def length_choice(
    game: Game,
    chosen: int | None,
    choose: Callable[[int], Action],
    people_and_bots: tuple[int, int] | None = None,
    own: int | None = None,
    legend: str = "",
) -> h.Node:
    """Lengths are given in units. One that has no name, be it `chosen` or `own`, is a fourth choice.

    The minutes are shown if it is known who plays, and they are not all bots.
    """
    lengths, (people, bots) = game.lengths, people_and_bots or (0, 0)
    offered = dict(lengths.units)
    if unnamed := [units for units in (chosen, own) if units and units not in offered.values()]:
        offered[_OWN] = unnamed[0]
    return h.fieldset(class_=["switch lengths", {"bare": not legend}], id=f"length-{game.key}")[
        h.legend[legend or _("Length of the game")],
        h.div[
            (
                choice_button(choose(units), f"length-{game.key}-{name}", units == chosen)[
                    h.b[translate(_TITLES[name])],
                    h.small[lengths.in_words(units)],
                    people > 0 and h.small[_("about {n} min", n=lengths.minutes(units, people, bots))],
                ]
                for name, units in offered.items()
            )
        ],
    ]


def unusual_length(game: Game, rules: Mapping[str, Any]) -> str:
    """Returns words such as “5 rounds”, or nothing for a full game."""
    is_unusual = game.has("lengths") and game.lengths.name_of(rules) != FULL
    return game.lengths.in_words(game.lengths.units_in(rules)) if is_unusual else ""
