"""Draws the ways on from a result: the same players in either game, or other players."""

from typing import TYPE_CHECKING

import htpy as h

from knobel.screens.board.actions import Rematch
from knobel.screens.frame.address import link
from knobel.widgets.controls import icon, main_button
from knobel.widgets.language import _, translate

if TYPE_CHECKING:
    from knobel.screens.board.play import Play


def next_game_buttons(play: "Play") -> h.Node:
    others = (
        h.a(".button", id=f"next-{game.key}", href=link("next", after=play.id, game=game.key), data_history="replace")[
            translate(game.title)
        ]
        for game in play.visit.games_after(play.id, play.table.game)
        if game != play.table.game and play.id
    )
    return [others, main_button(_("Rematch"), Rematch(), "rematch")]


def change_of_players(play: "Play") -> h.Node:
    row = h.a(".row", id="next-players", href=link("next", after=play.id))[icon("people"), _("Who plays next?")]
    return bool(play.id) and h.div(".rows")[row]
