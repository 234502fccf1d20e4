"""Draws the illustrated rules of a game, for their own page and for a sheet over the board."""

import htpy as h

from knobel.core.state import State
from knobel.games import Game
from knobel.widgets.language import _


def rules_text(game: Game, state: State) -> h.Node:
    return [
        h.div(".chapters")[
            (
                h.section(".chapter.paper")[
                    h.h2[chapter.title], h.p[chapter.text], h.div(".illustration")[chapter.picture]
                ]
                for chapter in game.guide.chapters(state)
            )
        ],
        h.p(".small")[game.guide.credit(), " ", _("The cards and the art are Knobel's own, and Knobel is unofficial.")],
    ]
