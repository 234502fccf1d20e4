"""The players side by side, which is all that a simple board needs."""

from collections.abc import Callable
from typing import Any

import htpy as h

from knobel.widgets.language import _
from knobel.widgets.players import avatar, player_name, score_figure
from knobel.widgets.scene import Scene


def players_row(scene: Scene[Any], score_in_words: Callable[[int], str]) -> h.Element:
    return h.ul(".players", aria_label=_("Players"))[
        (
            h.li[
                h.a(id=f"seat-{player.seat}", href=scene.sheet("seat", seat=player.seat))[
                    avatar(player, scene.acts(player.seat), scene.leads(player.seat)),
                    score_figure(player.seat, points, score_in_words(points)),
                    player_name(player),
                ]
            ]
            for player, points in zip(scene.players, scene.state.scores, strict=True)
        )
    ]
