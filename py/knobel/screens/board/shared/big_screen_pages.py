"""Draws what a big screen shows: the wait for players, the game, the result and its menu."""

import htpy as h

from knobel.screens.board.buttons import main_buttons
from knobel.screens.board.layout import sound_switch
from knobel.screens.board.outcome import GameOutcome
from knobel.screens.board.play import Play
from knobel.screens.board.podium import award_list, confetti, headline_and_podium
from knobel.screens.board.turn_plate import turn_plate
from knobel.screens.evening.standings_view import standings_list
from knobel.screens.evening.words import games_so_far, summary_line
from knobel.screens.frame.address import HOME, link
from knobel.screens.frame.layout import heading, sheet
from knobel.screens.frame.screen import Page
from knobel.screens.phones.invitations import invitation_code, invitation_panel, link_to_scan, relay_trouble
from knobel.together.shared_table import SharedTable
from knobel.widgets.controls import button, icon_link, row_link
from knobel.widgets.language import _, translate
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar, player_name


def free_seats_page(play: Play, shared: SharedTable) -> Page:
    """Draws the wait for players. It looks like the page of a gathering, though here the seats are fixed."""
    waiting = _("The game begins when every seat is taken.")
    if not play.visit.network.has_relay:
        waiting = _("A big screen needs a relay, and this site has none.")
    places = (_place(player, player.seat in shared.free_seats) for player in play.players)
    return _page(
        play,
        h.main(".page.gathering")[
            _top(play, translate(play.table.game.title)),
            invitation_panel(play.visit, shared),
            h.div(".arrivals")[h.ul(".rows", aria_label=_("Players"))[places], h.p(id="prompt")[waiting]],
            h.div(".bar")[h.a(".button", id="company", href=play.sheet("table"))[_("Who plays")]],
        ],
    )


def _place(player: Player, is_free: bool) -> h.Element:
    if is_free:
        return h.li(".free")[h.span(class_=f"avatar away seat-{player.seat}"), h.span(".player-name")[_("free")]]
    return h.li(id=f"joined-{player.seat}")[avatar(player), player_name(player)]


def game_page(play: Play, shared: SharedTable, trouble: str) -> Page:
    """Draws the game, with buttons only while someone who sits at this screen is asked."""
    table, scene = play.table, play.scene()
    main, second = main_buttons(play) if play.asked else (None, None)
    bar = h.div(".bar")[
        main is not None and button(main, "main", "button main"),
        second is not None and button(second, "second", "button second"),
    ]
    talk = h.div(class_=["talk", {"yours": play.mover is not None}], id="talk", tabindex="-1")[turn_plate(play)]
    return _page(
        play,
        h.main(class_=["board", "room", f"game-{table.game.key}", f"for-{table.state.seats}"])[
            _top(play, table.game.view.title(scene), trouble),
            part("table", h.div(".table")[table.game.view.table(scene)]),
            part("talk", talk),
            part("buttons", bar),
            invitation_code(link_to_scan(play.visit, shared), "room-qr"),
        ],
    )


def result_page(play: Play, shared: SharedTable, awards_are_read: bool) -> Page:
    """Draws the podium and the awards. From an evening's second game on, its standings follow the awards."""
    outcome, evening = GameOutcome(play), play.visit.evenings.of_game(play.id)
    story = award_list(play, outcome)
    if awards_are_read and evening and len(evening.games) > 1:
        story = [h.h2[_("Tonight"), " ", h.small[games_so_far(evening)]], standings_list(evening)]
    way_on = play.mode.way_on(play) if shared.own_seats else h.p[_("Choose the next game on a phone.")]
    return _page(
        play,
        h.main(class_=["room", "room-result", {"won": outcome.is_won_here}])[
            _top(play, translate(play.table.game.title), relay_trouble(play.visit)),
            h.div(".standings")[headline_and_podium(play, outcome)],
            h.div(".story")[story],
            h.div(".way-on")[h.div[way_on], invitation_code(link_to_scan(play.visit, shared), "room-qr")],
            outcome.is_won_here and confetti(),
        ],
    )


def _page(play: Play, body: h.Element) -> Page:
    return Page(translate(play.table.game.title), body, css="big-screen", stays_awake=True)


def _top(play: Play, title: str, trouble: str = "") -> h.Node:
    # The standings know the winner before the last moves have been shown.
    is_ending = play.source.latest.state.over and not play.shows_result
    evening = None if is_ending else play.visit.evenings.of_game(play.id)
    bar = h.header(".top")[
        heading(title),
        bool(trouble) and h.p(".trouble", id="company")[trouble],
        not trouble and evening is not None and h.p(id="tonight")[summary_line(evening)],
        play.visit.settings["room_sound"] == "on" and h.p(id="needs-a-tap")[_("Tap once for sound")],
        sound_switch(play, "room_sound"),
        icon_link(_("Menu"), play.sheet("menu"), "menu", "menu"),
    ]
    return part("top", bar)


def menu_sheet(play: Play) -> h.Node:
    has_ended = play.shows_result
    rows = h.div(".rows")[
        has_ended and row_link(_("Tonight"), link("tonight"), "crown", "replace"),
        row_link(_("Who plays next?"), link("next", after=play.id), "people", "replace")
        if has_ended
        else row_link(_("Who plays"), play.sheet("table"), "people", "replace"),
        row_link(_("Rules"), play.sheet("rules"), "book", "replace"),
        row_link(_("Stop being the big screen"), link("game", id=play.id, screen=0), "undo", "replace"),
        row_link(_("Start screen"), HOME, "home", "replace"),
    ]
    return sheet(_("Menu"), rows, play.address)
