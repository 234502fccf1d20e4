"""Lists all that the start screen leaves out."""

import htpy as h

from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.puzzle_days import today_row, yesterday_row
from knobel.widgets.controls import icon, row_link, summary
from knobel.widgets.language import _, translate


class MorePage(Screen):
    def page(self) -> Page:
        visit, games = self.visit, self.visit.settings.games()
        due = len(visit.mistakes.due(visit.request.today))
        alone = [
            _explained_row(_("How likely is that?"), _("Ten calls in one minute"), "call", "hints-after"),
            today_row(visit),
            yesterday_row(visit),
            due > 0 and row_link(_("Your mistakes: {count} to go", count=due), link("mistakes"), "undo"),
            _explained_row(_("Ladder"), _("Beat five opponents, one by one"), "ladder", "star"),
        ]
        together = [
            _explained_row(_("Tonight"), _("The standings of your evening"), "tonight", "crown"),
            row_link(_("Play on several phones"), link("join"), "people"),
            row_link(_("Score pad for the real box"), link("pad"), "check"),
        ]
        tools = [
            row_link(_("Games and results"), link("games"), "list"),
            row_link(_("Your decks"), link("decks"), "cards"),
            row_link(_("Odds lab"), link("lab"), "lab"),
        ]
        rules = (
            h.a(".row", id=f"rules-{game.key}", href=link("rules", game=game.key))[
                icon("book"), ": ".join((_("Rules"), translate(game.title)))
            ]
            for game in games
        )
        cribs = (
            h.a(".row", id=f"crib-{game.key}", href=link("crib", game=game.key))[
                icon("cards"), _("Crib card: {game}", game=translate(game.title))
            ]
            for game in games
            if game.has("crib")
        )
        imprint = _("Knobel is unofficial, and has no tie to the games' designers or their publisher.")
        groups = [h.div(".rows")[rows] for rows in (alone, together, tools, [rules, cribs])]
        return titled_page(_("More"), [groups, h.p(".small.imprint")[imprint]])


def _explained_row(title: str, explanation: str, screen: str, icon_name: str) -> h.Node:
    return h.a(".row", id=f"to-{screen}", href=link(screen))[icon(icon_name), summary(title, explanation)]
