"""Shows the page `#tonight`."""

from dataclasses import replace

import htpy as h

from knobel.core import odds_loading
from knobel.evening.standings import PlayedGame, Standings
from knobel.games import Game
from knobel.screens.evening import words
from knobel.screens.evening.picture import picture
from knobel.screens.evening.standings_view import highlight_list, leader_portrait, standings_list
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.backups import offer_file
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, PassingNotice, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.phones.going_on import follow_the_big_screen
from knobel.widgets.actions import Action, Proceed
from knobel.widgets.controls import Control, button, icon, row_link, summary
from knobel.widgets.dice import sprite
from knobel.widgets.language import _, translate


class SharePicture(Action):
    """Hands a picture of the standings to the share sheet, or else offers it as a download."""


class TonightPage(Screen):
    """The best nose and the luckiest throw take a replay of each game, so they follow the first paint."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._was_running = visit.evenings.running_table
        self._notice = PassingNotice(visit)

    @property
    def _is_on_a_big_screen(self) -> bool:
        standings = self.visit.evenings.current()
        latest = self.visit.evenings.running_table or (self._last_stored(standings) if standings else "")
        return (shared := self.visit.tables.find(latest)) is not None and shared.is_big_screen

    def catch_up(self) -> None:
        """A game that begins meanwhile takes a big screen along, and the phones beside it."""
        visit, running = self.visit, self.visit.evenings.running_table
        has_begun = running not in ("", self._was_running)
        if self._is_on_a_big_screen:
            self._notice.catch_up()
            if has_begun:
                visit.go(link("game", id=running), "replace")
        elif has_begun:
            follow_the_big_screen(visit, running)

    def act(self, action: Action) -> None:
        evenings = self.visit.evenings
        match action:
            case Proceed():
                evenings.work()
            case SharePicture():
                odds_loading.require()
                while evenings.has_work:
                    evenings.work()
                if standings := evenings.current():
                    drawn = picture(standings, evenings.first_day or self.visit.request.now)
                    offer_file(self.visit, _("Tonight").lower(), "png", drawn, share=True)
            case _:
                super().act(action)

    def pending(self) -> int | None:
        return 0 if self.visit.evenings.has_work else self._notice.left_ms

    def page(self) -> Page:
        if not (standings := self.visit.evenings.current()):
            return _no_evening(self.visit.settings.games())
        overview: h.Node = [leader_portrait(standings), standings_list(standings), highlight_list(standings)]
        bar = h.div(".evening-bar")[self._ways_on(standings)]
        if self._is_on_a_big_screen:
            page = titled_page(_("Tonight"), h.div(".room-tonight")[overview], bar)
            return replace(page, css="big-screen", stays_awake=True)
        content: h.Node = [
            overview,
            h.h2[_("The games so far")],
            h.ol(".rows", id="evening-games")[(self._game_row(*each) for each in enumerate(standings.games, start=1))],
            self._changing_people(standings),
        ]
        return titled_page(_("Tonight"), content, bar)

    def _game_row(self, number: int, game: PlayedGame) -> h.Element:
        """A game that was played before this phone came is not stored here, and so is no link."""
        result = game.result
        row = [h.b[number], summary(translate(result.game.title), words.outcome(game))]
        if self.visit.games.text(result.id) is None:
            return h.li[h.div(".row")[row]]
        return h.li[h.a(".row", id=f"game-{number}", href=link("game", id=result.id))[row, icon("forward")]]

    def _last_stored(self, standings: Standings) -> str:
        return next((game.result.id for game in reversed(standings.games) if self.visit.games.text(game.result.id)), "")

    def _changing_people(self, standings: Standings) -> h.Node:
        if self.visit.evenings.running_table or not (after := self._last_stored(standings)):
            return None
        return h.div(".rows")[row_link(_("Who plays next?"), link("next", after=after), "people")]

    def _ways_on(self, standings: Standings) -> h.Node:
        share = button(Control(_("Share a picture"), SharePicture()), "share-picture")
        if running := self.visit.evenings.running_table:
            return [share, h.a(".button.main", id="main", href=link("game", id=running))[_("Back to the game")]]
        if not (after := self._last_stored(standings)):
            return share
        last = standings.games[-1].result.game
        games = self.visit.games_after(after, last)
        other = games[(games.index(last) + 1) % len(games)]
        onward = _("Next: {name}", name=translate(other.title))
        return [
            share,
            h.a(".button", id="again", href=link("next", after=after, game=last.key))[_("Again")],
            h.a(".button.main", id="main", href=link("next", after=after, game=other.key))[onward],
        ]


def _no_evening(games: list[Game]) -> Page:
    how = _("Games that the same people play in a row make an evening, and each win earns a crown here.")
    content = h.div(".evening-leader")[
        h.div[h.span[sprite("crown", "crown")]], h.h2(id="leader")[_("No evening yet")], h.p[how]
    ]
    offers = [
        h.a(".button.gold", id=f"play-{game.key}", href=link("setup", game=game.key))[translate(game.title)]
        for game in games
    ]
    return titled_page(_("Tonight"), content, offers)
