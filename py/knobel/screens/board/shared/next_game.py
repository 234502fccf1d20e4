"""Draws what a phone at a shared table offers about the game after this one."""

import htpy as h

from knobel.screens.board.actions import Rematch
from knobel.screens.board.play import Play
from knobel.screens.board.ways_on import next_game_buttons
from knobel.screens.frame.address import HOME
from knobel.screens.phones.going_on import JoinNext, Leave, gathering_at, is_away
from knobel.together.gathering import Gathering
from knobel.together.shared_table import SharedTable
from knobel.widgets.controls import Control, button, main_button
from knobel.widgets.language import _


def buttons_after_the_end(play: Play, shared: SharedTable) -> h.Node:
    """Only those who take part can start a game."""
    gathering = Gathering(shared)
    if shared.message.rematch:
        return main_button(_("Join in") if gathering.own_people else _("Watch"), Rematch(), "rematch")
    if gathering.takes_part:
        return next_game_buttons(play)
    if play.visit.network.has_relay:
        return main_button(_("Play next game"), JoinNext(), "play-next")
    return h.a(".button.main", id="rematch", href=HOME, data_history="replace")[_("Start screen")]


def comings_and_goings(play: Play, shared: SharedTable) -> h.Node:
    """Says how the next game's players differ from this one's. Whoever is away may only have a dark screen."""
    gathering = gathering_at(play.visit, shared)
    if not gathering.takes_part:
        return None
    places, lines = list(zip(gathering.places, gathering.as_it_looks.names, strict=True)), []
    staying = [place.sat_at for place, _name in places]
    for seat in (seat for seat in shared.members if seat not in staying):
        lines.append(h.li[_("{name} has left the table.", name=shared.table.setup.names[seat])])
    for seat, (place, name) in enumerate(places):
        if place.member and is_away(play.visit, shared, place.member) and len(places) > 2:
            without = button(Control(_("Leave out"), Leave(place.member.id)), f"without-{seat}")
            lines.append(h.li[h.span[_("{name} is away.", name=name)], without])
        elif place.member and place.sat_at is None:
            lines.append(h.li[_("{name} plays in the next game.", name=name)])
    return bool(lines) and h.ul(".rows.comings", id="comings")[lines]


def offer_to_a_watcher(play: Play, shared: SharedTable) -> h.Node:
    if shared.own_seats or shared.is_big_screen or shared.free_seats or not play.visit.network.has_relay:
        return None
    if own := Gathering(shared).own_people:
        return button(Control(_("Leave the table"), Leave(own[0].id)), "leave")
    return button(Control(_("Play next game"), JoinNext()), "join-next", "button gold")
