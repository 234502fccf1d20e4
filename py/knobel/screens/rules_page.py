"""The illustrated rules of a game."""

import htpy as h

from knobel.core import limits
from knobel.core.contract import State
from knobel.games import Game, game_named
from knobel.screens.address import Address, link
from knobel.screens.frame import titled_page
from knobel.screens.screen import Page, Screen, Visit
from knobel.widgets.language import _, translate


def rules_text(game: Game, state: State) -> h.Node:
    return [
        (
            h.section(".chapter")[h.h2[chapter.title], h.div(".illustration")[chapter.picture], h.p[chapter.text]]
            for chapter in game.guide.chapters(state)
        ),
        h.p(".small")[game.guide.credit(), " ", _("The cards and the art are Knobel's own, and Knobel is unofficial.")],
    ]


class RulesPage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.game = game_named(address["game"])

    def page(self) -> Page:
        learn = h.a(".button.main", id="main", href=link("learn", game=self.game.key), data_history="replace")
        usual = self.game.rules.new_game(limits.FEWEST_SEATS, 0, {})
        return titled_page(translate(self.game.title), rules_text(self.game, usual), learn[_("Play a guided game")])
