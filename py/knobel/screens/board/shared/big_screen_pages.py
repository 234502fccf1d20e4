"""Draws the three pages of a big screen: the gathering, the game and the result."""

import htpy as h

from knobel.screens.board.buttons import main_buttons
from knobel.screens.board.outcome import GameOutcome
from knobel.screens.board.play import Play
from knobel.screens.board.podium import award_list, confetti, podium
from knobel.screens.board.shared.sheets import send_link
from knobel.screens.board.turn_plate import turn_plate
from knobel.screens.frame.actions import Set
from knobel.screens.frame.layout import heading
from knobel.screens.frame.screen import Page
from knobel.screens.phones.invitations import address_trouble, invitation_link, link_to_scan, relay_trouble
from knobel.together.shared_table import SharedTable
from knobel.widgets.controls import Control, button, icon_button, icon_link
from knobel.widgets.language import _, translate
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar, player_name


def gathering_page(play: Play, shared: SharedTable) -> Page:
    visit, game = play.visit, play.table.game
    no_relay = not visit.network.has_relay and _("A big screen needs a relay, and this site has none.")
    trouble = no_relay or address_trouble(visit) or relay_trouble(visit)
    people = h.div(".who-is-in")[
        h.h2(id="prompt")[_("Scan the code to play")],
        h.ul(aria_label=_("Players"))[(_place(player, player.seat in shared.free_seats) for player in play.players)],
        h.p(".doubt", role="status")[trouble] if trouble else h.p[_("The game begins when every seat is taken.")],
        h.div(".buttons")[
            button(send_link(visit, shared), "send-link"),
            h.a(".button", id="company", href=play.sheet("table"))[_("Who plays")],
        ],
    ]
    gathering = h.div(".room-gathering", data_invitation=invitation_link(visit, shared))[_code(play, shared), people]
    return _page(play, h.main(".room")[_top(play, translate(game.title)), gathering])


def _place(player: Player, is_free: bool) -> h.Element:
    if is_free:
        return h.li(".free")[h.span(class_=f"avatar away seat-{player.seat}"), _("free")]
    return h.li(id=f"joined-{player.seat}")[avatar(player), player_name(player)]


def game_page(play: Play, shared: SharedTable, trouble: str) -> Page:
    """It has buttons only while someone who sits at this screen is asked."""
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
            _code(play, shared),
        ],
    )


def result_page(play: Play, shared: SharedTable) -> Page:
    outcome = GameOutcome(play)
    standings = h.div(".standings")[
        h.div(".headline")[h.h2(id="prompt")[outcome.headline()], h.p(id="remark")[outcome.remark()]],
        podium(play, outcome),
    ]
    way_on = play.mode.way_on(play) if shared.own_seats else h.p[_("Choose the next game on a phone.")]
    return _page(
        play,
        h.main(class_=["room", "room-result", {"won": outcome.is_won_here}])[
            _top(play, translate(play.table.game.title), relay_trouble(play.visit)),
            standings,
            h.div(".story")[award_list(play, outcome)],
            h.div(".way-on")[way_on, _code(play, shared)],
            outcome.is_won_here and confetti(),
        ],
    )


def _page(play: Play, body: h.Element) -> Page:
    return Page(translate(play.table.game.title), body, css="big-screen", stays_awake=True)


def _top(play: Play, title: str, trouble: str = "") -> h.Node:
    sound = play.visit.settings["room_sound"]
    switch = Control(_("Turn the sound on"), Set("room_sound", "on"))
    if sound == "on":
        switch = Control(_("Turn the sound off"), Set("room_sound", "off"))
    bar = h.header(".top")[
        heading(title),
        bool(trouble) and h.p(".trouble", id="company")[trouble],
        sound == "on" and h.p(id="needs-a-tap")[_("Tap once for sound")],
        icon_button(switch, "sound", f"sound-{sound}"),
        icon_link(_("Menu"), play.sheet("menu"), "menu", "menu"),
    ]
    return part("top", bar)


def _code(play: Play, shared: SharedTable) -> h.Node:
    code = link_to_scan(play.visit, shared)
    return bool(code) and h.qr_code(id="room-qr", text=code, role="img", aria_label=_("The invitation as a QR code"))
