"""Draws a table that gathers: the invitation, who has come, and the game. A big screen shows the same, large."""

from dataclasses import replace
from functools import partial

import htpy as h

from knobel.core import limits
from knobel.core.contract import BOTS
from knobel.screens.evening.standings_view import crowns
from knobel.screens.frame.address import HOME, link
from knobel.screens.frame.layout import heading, scroller
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.screens.gathering import actions
from knobel.screens.phones.going_on import JoinNext, Leave, is_away
from knobel.screens.phones.invitations import invitation_panel
from knobel.screens.players import players_of
from knobel.together.gathering import Gathering
from knobel.together.opening import STAND_IN
from knobel.together.seating import Member
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, icon, icon_button, icon_link, name_field, switch, wired
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, translate
from knobel.widgets.length_choice import length_choice
from knobel.widgets.players import Player, avatar, player_name


def name_field_of(member: Member) -> str:
    return f"name-{member.id}"


def gathering_page(visit: Visit, gathering: Gathering, to_be_named: str) -> Page:
    """`to_be_named` is the id of the person whose name is to be typed next."""
    shared = gathering.shared
    title = _("Who plays?") if shared.message.is_gathering else _("Who plays next?")
    content = [
        invitation_panel(visit, shared),
        h.div(".arrivals")[_people(visit, gathering, to_be_named), _additions(gathering)],
        _game(visit, gathering),
    ]
    back = HOME if shared.message.is_gathering or shared.is_big_screen else link("game", id=shared.key.game_id)
    body = h.main(".page.gathering")[
        h.header(".top")[icon_link(_("Back"), back, "back", "back", "back"), heading(title)],
        scroller(content, title),
        h.div(".bar")[_way_on(visit, gathering)],
    ]
    meaning = f"{gathering.takes_part} {[place.member and place.member.id for place in gathering.places]}"
    return Page(title, body, css="big-screen" if shared.is_big_screen else "", meaning=meaning, stays_awake=True)


def _people(visit: Visit, gathering: Gathering, to_be_named: str) -> h.Node:
    evening = visit.evenings.of_game(gathering.shared.key.game_id) if gathering.shared.is_big_screen else None
    wins = {each.player.name: each.wins for each in evening.ranking} if evening else {}
    rows = []
    for player, place in zip(players_of(gathering.as_it_looks), gathering.places, strict=True):
        if member := place.member:
            shown = replace(player, is_away=is_away(visit, gathering.shared, member))
            rows.append(_person(gathering, member, shown, wins.get(player.name, 0), member.id == to_be_named))
        elif bot := place.seat.bot:
            rows.append(_bot(gathering, bot, player))
    others = gathering.people[limits.MOST_SEATS :]
    own = [member for member in others if member in gathering.own_people and not gathering.shared.is_big_screen]
    names = ", ".join(member.look.name or _("Guest") for member in others)
    return [
        h.ul(".rows", id="people", aria_label=_("Players"))[rows] if rows else h.p[_("Nobody has come yet.")],
        bool(others) and h.p(id="no-seat")[_("Waiting for a free seat: {names}", names=names)],
        [button(Control(_("Leave the table"), Leave(member.id)), "leave") for member in own[:1]],
    ]


def _person(gathering: Gathering, member: Member, player: Player, wins: int, is_to_be_named: bool) -> h.Element:
    seat, own = player.seat, gathering.own_people
    is_this_phones = own == [member] and not gathering.shared.is_big_screen
    label = _("Leave the table") if is_this_phones else _("Remove {name} from the table", name=player.name)
    removal = gathering.takes_part and icon_button(Control(label, Leave(member.id)), f"remove-{seat}", "close")
    won = wins > 0 and crowns(wins)
    if member not in own:
        return h.li[avatar(player), player_name(player), player.is_away and h.small[_("away")], won, removal]
    field = name_field(
        name_field_of(member),
        member.look.name,
        placeholder=_("Your name") if is_this_phones else player.name,
        aria_label=_("Name at seat {number}", number=seat + 1),
        data_in_view="" if is_to_be_named else None,
    )
    return h.li[_face_button(player, Control(_("Another face"), actions.NextFace(member.id))), field, won, removal]


def _bot(gathering: Gathering, bot: str, player: Player) -> h.Element:
    if not gathering.takes_part:
        return h.li[avatar(player), player_name(player)]
    swap = Control(_("Another bot"), actions.SwapBot(bot, _free_bot(gathering, BOTS.index(bot))))
    removal = Control(_("Remove {name} from the table", name=player.name), actions.RemoveBot(bot))
    return h.li[_face_button(player, swap), player_name(player), icon_button(removal, f"remove-{player.seat}", "close")]


def _face_button(player: Player, control: Control) -> h.Element:
    return wired(control, f"face-{player.seat}", "face-button")[avatar(player), h.span(".unseen")[control.label]]


def _free_bot(gathering: Gathering, level: int) -> str:
    """Returns the first bot from that level on that is not at the table."""
    taken = [place.seat.bot for place in gathering.places]
    return next((bot for bot in (*BOTS[level:], *BOTS) if bot not in taken), BOTS[level])


def _additions(gathering: Gathering) -> h.Node:
    if not gathering.takes_part:
        return None
    person = wired(Control("", actions.AddPerson()), "add-person", "button")[icon("plus"), _("Without a phone")]
    bot = wired(Control("", actions.AddBot(_free_bot(gathering, BOTS.index(STAND_IN)))), "add-bot", "button")
    return (
        len(gathering.people) < limits.MOST_SEATS
        and h.div(".buttons")[person, len(gathering.places) < limits.MOST_SEATS and bot[icon("plus"), _("Bot")]]
    )


def _game(visit: Visit, gathering: Gathering) -> h.Node:
    game, places = gathering.game, gathering.places
    if not gathering.takes_part:
        return h.h2(".coming-game")[translate(game.title)]
    offered = visit.games_after(gathering.shared.key.game_id, game)
    games: dict[Action, str] = {actions.PlanGame(each.key): translate(each.title) for each in offered}
    bots = sum(place.member is None for place in places)
    at_least_two = max(len(places), limits.FEWEST_SEATS) - bots, bots
    return h.div(".coming-game")[
        switch(_("Game"), games, actions.PlanGame(game.key), "bare"),
        edition_choice(game),
        game.has("lengths")
        and length_choice(game, gathering.plan.length, partial(actions.PlanLength, game.key), at_least_two),
    ]


def _way_on(visit: Visit, gathering: Gathering) -> h.Node:
    if not gathering.takes_part:
        as_the_screen = link("gather", id=gathering.shared.key.game_id, screen=1)
        return [
            visit.network.has_relay
            and h.a(".button", id="big-screen", href=as_the_screen, data_history="replace")[_("Be the big screen")],
            button(Control(_("Join in"), JoinNext()), "join-next", "button main"),
        ]
    why_not = "" if gathering.has_enough_players else _("A game needs two players. Wait for someone, or add a bot.")
    start = Control(_("Start the game"), actions.StartGame(gathering.game.key), why_not=why_not)
    return button(start, "start", "button main")
