"""Draws the sheets of a table on several phones: who plays, the questions about a seat, and the reactions."""

from collections.abc import Mapping

import htpy as h

from knobel.core.spelling import whole_number
from knobel.screens.board.play import Play
from knobel.screens.board.shared import actions
from knobel.screens.board.shared.next_game import offer_to_a_watcher
from knobel.screens.board.shared.signals import REACTIONS
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import sheet
from knobel.screens.frame.visit import Visit
from knobel.screens.phones.invitations import (
    address_trouble,
    invitation_code,
    invitation_link,
    link_to_scan,
    relay_trouble,
)
from knobel.screens.phones.seat_questions import stand_in_question, take_over_question
from knobel.screens.setup.fields import introduction
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, switch, wired
from knobel.widgets.language import _, translate
from knobel.widgets.players import Player, avatar, player_name


def send_link(visit: Visit, shared: SharedTable) -> Control:
    return Control(_("Send the link"), actions.LinkSent(), link_to_share=invitation_link(visit, shared), is_urgent=True)


def shared_sheet(play: Play, shared: SharedTable, overdue: int | None, typed: Mapping[str, str]) -> h.Node:
    """Returns None for a sheet that every board has. `overdue` is a seat that has kept the table waiting for long."""
    seat = whole_number(play.shown["seat"])
    match play.shown["sheet"]:
        case "take-over" if seat is not None and seat in shared.members:
            return take_over_question(shared, seat, actions.TakeOver(seat), play.address)
        case "stand-in" if seat is not None and seat in (*shared.members, *shared.free_seats):
            return stand_in_question(shared, seat, actions.HandToBot(seat), play.address)
        case "sit-down" if seat is not None and seat not in shared.members and not shared.table.state.over:
            return _newcomer_sheet(play, seat, typed)
        case "table" | "take-over" | "stand-in" | "sit-down":
            return _table_sheet(play, shared, overdue)
        case "react":
            return _reactions_sheet(play)
    return None


def _table_sheet(play: Play, shared: SharedTable, overdue: int | None) -> h.Node:
    seats = h.ul(".rows.seating")[(_seat(play, shared, player, player.seat == overdue) for player in play.players)]
    answers = [_left_answer(play, shared, who.seat) for who in shared.table.setup.people]
    code = invitation_code(link_to_scan(play.visit, shared), "qr")
    invitation = h.section(".invitation")[_troubles(play), code, _link(play, shared)]
    if shared.free_seats:
        return sheet(_("Invite"), [invitation, seats, answers, _big_screen_offer(play, shared)], play.address)
    invitation = h.section(".invitation")[_troubles(play), _link(play, shared), code]
    return sheet(
        _("Who plays"),
        [offer_to_a_watcher(play, shared), seats, answers, invitation, _big_screen_offer(play, shared)],
        play.address,
    )


def _newcomer_sheet(play: Play, seat: int, typed: Mapping[str, str]) -> h.Node:
    """Asks for a name and a face. Enter takes the seat, and does not tap the main button under the sheet."""
    sit_down = actions.SitDown(seat)
    fields = introduction(typed.get("name", ""), typed.get("face", ""), data_on_enter=str(sit_down))
    confirm = button(Control(_("Take a seat"), sit_down), "confirm", "button gold")
    return sheet(_("Who sits down?"), [h.div(".paper.place-card")[fields], confirm], play.address)


def _reactions_sheet(play: Play) -> h.Node:
    buttons = (
        wired(Control("", actions.React(name)), f"react-{name}", "button")[
            h.span(aria_hidden="true")[sign], translate(said)
        ]
        for name, (sign, said) in REACTIONS.items()
    )
    return sheet(_("Cheer or groan"), h.div(".reactions")[buttons], play.address)


def reaction_row() -> h.Node:
    """Draws the reactions for the podium, where each takes only one tap."""
    buttons = (
        wired(Control("", actions.React(name)), f"podium-{name}", "sign")[
            h.span(aria_hidden="true")[sign], h.span(".unseen")[translate(said)]
        ]
        for name, (sign, said) in REACTIONS.items()
    )
    return h.div(".reaction-row", role="group", aria_label=_("Cheer or groan"))[buttons]


def _troubles(play: Play) -> h.Node:
    return [h.p(".doubt")[text] for text in (address_trouble(play.visit), relay_trouble(play.visit)) if text]


def _link(play: Play, shared: SharedTable) -> h.Node:
    network = play.visit.network
    how = _("Whoever has this link sits at the table. It also brings a player back on another device.")
    if not network.has_relay or network.trouble:
        how = _("The link carries the game. After each of your turns, send it to whoever is next.")
    return [button(send_link(play.visit, shared), "send-link", "button gold"), h.p(".small")[how]]


def _seat(play: Play, shared: SharedTable, player: Player, is_overdue: bool) -> h.Node:
    summary = h.span(".summary")[player_name(player), h.small[_status(play, shared, player)]]
    return h.li[
        h.span(".row")[avatar(player), summary], h.span(".offers")[_offers(play, shared, player.seat, is_overdue)]
    ]


def _status(play: Play, shared: SharedTable, player: Player) -> str:
    seat = player.seat
    if seat in shared.free_seats:
        return _("free")
    if seat not in shared.members:
        return _("bot")
    if seat in shared.stand_ins:
        return _("a bot stands in")
    if seat in shared.own_seats:
        return _("at this phone")
    if play.visit.network.is_present(shared, seat):
        return _("connected")
    return _("away") if player.is_away else _("at another phone")


def _offers(play: Play, shared: SharedTable, seat: int, is_overdue: bool) -> list[h.Node]:
    """Draws the buttons beside a seat. A watcher gets only those that take a seat."""
    offers: list[h.Node] = []
    is_own, is_by_bot = seat in shared.own_seats, seat in shared.stand_ins
    is_here = play.visit.network.is_present(shared, seat)

    def tap(label: str, action: Action) -> None:
        offers.append(button(Control(label, action), str(action).replace(" ", "-")))

    def ask(label: str, question: str) -> None:
        address = play.sheet(question, seat=seat)
        offers.append(h.a(".button", id=f"{question}-{seat}", href=address, data_history="replace")[label])

    if seat in shared.members and not is_own and (seat in shared.lost_seats or not (is_here and shared.own_seats)):
        ask(_("That's me"), "take-over")
    if is_own and shared.members[seat].phone.previous:
        tap(_("Give it back"), actions.GiveBack(seat))
    if shared.table.state.over:
        return offers
    if seat not in shared.members and (is_by_bot or seat in shared.free_seats):
        ask(_("Play it here"), "sit-down")
    if is_by_bot and seat in shared.members and shared.own_seats:
        tap(_("Take it back") if is_own else _("Stop the bot"), actions.EndStandIn(seat))
    is_a_persons = seat in (*shared.members, *shared.free_seats) and not is_by_bot
    if is_a_persons and shared.own_seats and (is_own or not is_here or is_overdue):
        ask(_("Let a bot play"), "stand-in")
    return offers


def _left_answer(play: Play, shared: SharedTable, seat: int) -> h.Node:
    if not (left := play.table.game.has("answers") and play.table.game.answers.choices()):
        return None
    choices: dict[Action, str] = {
        actions.LeaveAnswer(seat, verb): text for verb, text in {"": _("Ask me"), **left}.items()
    }
    label = play.table.game.answers.question(play.table.setup.names[seat])
    return switch(label, choices, actions.LeaveAnswer(seat, shared.members[seat].answer.verb))


def _big_screen_offer(play: Play, shared: SharedTable) -> h.Node:
    """Offers to be the big screen, unless there is no relay by which it could hear of a move."""
    if shared.is_big_screen or not play.visit.network.has_relay or (shared.own_seats and shared.table.state.over):
        return None
    how = _("A TV or a laptop can show the game to the room: open the link there, and choose “Be the big screen”.")
    address = link("game", id=play.id, screen=1)
    return h.section(".invitation")[
        h.p(".small")[how],
        h.a(".button", id="big-screen", href=address, data_history="replace")[_("Be the big screen")],
    ]
