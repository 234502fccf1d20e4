"""Draws the illustrated rules of a game, on their own page and for a sheet over the board."""

import htpy as h

from knobel.core import limits
from knobel.core.state import State
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.widgets.controls import row_link
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, translate


class RulesPage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.game = game_named(address["game"])

    def page(self) -> Page:
        learn = h.a(".button.main", id="main", href=link("learn", game=self.game.key), data_history="replace")
        usual = self.game.rules.new_game(limits.FEWEST_SEATS, 0, {})
        crib = row_link(_("Crib card: how to play well"), link("crib", game=self.game.key), "cards")
        return titled_page(
            translate(self.game.title),
            [edition_choice(self.game), rules_text(self.game, usual), self.game.has("crib") and h.div(".rows")[crib]],
            self.game.has("lesson") and learn[_("Play a guided game")],
        )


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
