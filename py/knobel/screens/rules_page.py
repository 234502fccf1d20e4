"""Shows the illustrated rules of a game."""

import htpy as h

from knobel.core import limits
from knobel.games import game_named
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.parts.rules_text import rules_text
from knobel.widgets.language import _, translate


class RulesPage(Screen):
    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.game = game_named(address["game"])

    def page(self) -> Page:
        learn = h.a(".button.main", id="main", href=link("learn", game=self.game.key), data_history="replace")
        usual = self.game.rules.new_game(limits.FEWEST_SEATS, 0, {})
        return titled_page(
            translate(self.game.title),
            rules_text(self.game, usual),
            self.game.has("lesson") and learn[_("Play a guided game")],
        )
