"""Draws the choice between the editions of a game, by a picture of the dice in each box."""

import htpy as h

from knobel.core.dice import DiceSet
from knobel.core.game import Game
from knobel.widgets.actions import ChooseEdition
from knobel.widgets.controls import choice_button
from knobel.widgets.dice import die
from knobel.widgets.language import _, translate


def edition_choice(chosen: Game, legend: str = "") -> h.Node:
    """Draws nothing for a game with one edition."""
    buttons = (
        choice_button(ChooseEdition(game.key), f"edition-{game.key}", game == chosen)[
            _all_dice(game.rules.DICE),
            h.span[h.span(".unseen")[translate(game.title), ", "], _("{n} dice", n=game.rules.DICE.size)],
        ]
        for game in chosen.editions
    )
    choice = h.fieldset(class_=["switch editions", {"bare": not legend}])
    return len(chosen.editions) > 1 and choice[h.legend[legend or _("Edition")], h.div[buttons]]


def _all_dice(dice: DiceSet) -> h.Element:
    """Each kind lies in a row of its own, and shows different faces."""
    rows = (
        h.span[(die(kind.name, face) for face in list(dict.fromkeys(kind.sides))[-kind.count :])] for kind in dice.kinds
    )
    return h.span(".all-dice")[rows]
