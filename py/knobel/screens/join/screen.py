"""Shows a table that this phone is invited to. One can take a seat, return to one's own, or watch."""

import htpy as h

from knobel.core.errors import N_, KnobelError
from knobel.core.spelling import whole_number
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.network import InvitedTable
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.phones import sharing
from knobel.screens.phones.going_on import own_look, remember_own_look
from knobel.screens.phones.invitations import relay_trouble
from knobel.screens.phones.seat_questions import take_over_question
from knobel.screens.players import players_of
from knobel.screens.setup.fields import introduced, introduction
from knobel.storage.shared_tables import new_device
from knobel.together.gathering import Gathering
from knobel.together.invitation import Invitation
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import Control, button, main_button, progress
from knobel.widgets.language import _, translate
from knobel.widgets.players import Player, avatar, player_name

# An old link may show a seat as free that is taken by now, so the relay is given this long to say so.
_RELAY_SECONDS = 4
_LOOK_AGAIN_MS = 500


class Join(Action):
    """Takes a free seat."""

    seat: int


class JoinGathering(Action):
    """Plays in the coming game."""


class Return(Action):
    """Returns to the seat that one had on another phone."""

    seat: int


class Watch(Action):
    """Follows the table without a seat."""


class BeTheBigScreen(Action):
    """Shows the table to the room."""


class JoinPage(Screen):
    TOLD_APART_BY = ("table",)

    def __init__(self, visit: Visit, address: Address, invitation: Invitation) -> None:
        super().__init__(visit, address)
        if invitation.message is None and not visit.network.has_relay:
            raise KnobelError(N_("This invitation needs a relay, and this site has none. Ask for the whole link."))
        earlier = visit.tables.before(invitation.key)
        device = earlier.device if earlier else new_device()
        shared = SharedTable(invitation.key, device, invitation.message) if invitation.message else None
        self._follow_the_table(InvitedTable(invitation.key, device, shared))
        self._name, self._face = own_look(visit)

    def _follow_the_table(self, invited: InvitedTable) -> None:
        self._invited = self.visit.network.invited = invited
        self._patient_until = self.visit.request.time + _RELAY_SECONDS

    def catch_up(self) -> None:
        """Follows the table to its rematch, and another tab that has joined it to the board."""
        while (shared := self._invited.shared) and shared.message.rematch and not self._stored:
            following = shared.rematch()
            self._follow_the_table(InvitedTable(following.key, following.device, following))
        if stored := self._stored:
            sharing.open_table(self.visit, stored, "replace")
        elif shared and (shared.own_seats or Gathering(shared).own_people):  # from the game before
            self._sit_down(shared)

    @property
    def _stored(self) -> SharedTable | None:
        return self.visit.tables.find(self._invited.key.game_id)

    def act(self, action: Action) -> None:
        shared, form = None if self._stored else self._invited.shared, self.visit.request.form
        match action:
            case Edit():
                self._name, self._face = form.get("name", self._name), form.get("face", self._face)
            case Join(seat) if shared:
                name, face = introduced(form)
                shared.sit_down(seat, self.visit.request.time, name, face)
                remember_own_look(self.visit, name, face)
                self._sit_down(shared, may_be_old=self.visit.network.has_relay)
            case JoinGathering() if shared:
                name, face = introduced(form)
                member = Gathering(shared).add_person(self.visit.request.time, name, face)
                remember_own_look(self.visit, name, member.look.face)
                self._sit_down(shared)
            case Return(seat) if shared:
                shared.take_over(seat, self.visit.request.time)
                self._sit_down(shared)
            case Watch() | BeTheBigScreen() if shared:
                shared.is_big_screen = action == BeTheBigScreen()
                self._sit_down(shared)
            case _:
                super().act(action)

    def _sit_down(self, shared: SharedTable, may_be_old: bool = True) -> None:
        shared.is_unanswered = may_be_old and not self._has_an_answer
        sharing.store_and_open(self.visit, shared, "replace")

    @property
    def _has_an_answer(self) -> bool:
        view = self.visit.network.views.get(self._invited.key.topic)
        return view is not None and bool(view.held)

    @property
    def _waits_for_the_relay(self) -> bool:
        network = self.visit.network
        may_answer = network.has_relay and not network.trouble and not network.is_connected(self._invited.key)
        return may_answer and self.visit.request.time < self._patient_until

    def pending(self) -> int | None:
        return _LOOK_AGAIN_MS if self._waits_for_the_relay else None

    def page(self) -> Page:
        shared, title = self._invited.shared, _("You are invited")
        if self._waits_for_the_relay:
            return titled_page(title, progress(_("Looking for the table…")))
        if shared is None:
            text = _("The table has not answered yet. Ask its players to open Knobel, or to send you the whole link.")
            return titled_page(title, [self._doubt(), h.p[text], progress(_("Looking for the table…"))])
        free = [] if shared.table.state.over or shared.message.is_gathering else shared.free_seats
        watch = button(Control(_("Watch"), Watch()), "watch")
        bar: list[h.Node] = [
            self.visit.network.has_relay
            and button(Control(_("Be the big screen"), BeTheBigScreen()), "big-screen", "button if-wide"),
            watch,
            *(_join_button(_("Take a seat"), Join(seat), "main", "button main") for seat in free[:1]),
            not free and self._way_to_the_gathering(shared),
        ]
        body = titled_page(title, self._content(shared, free), bar).body
        if (seat := whole_number(self.address["seat"])) is not None and seat in shared.members:
            return Page(title, body, take_over_question(shared, seat, Return(seat), self._link()), meaning="asks")
        return Page(title, body, meaning=str(bool(free)))

    def _way_to_the_gathering(self, shared: SharedTable) -> h.Node:
        if shared.message.is_gathering:
            return _join_button(_("Take a seat"), JoinGathering(), "main", "button main")
        return self.visit.network.has_relay and main_button(_("Play next game"), JoinGathering())

    def _link(self, **facts: object) -> str:
        return link("join", table=self.address["table"], **facts)

    def _doubt(self) -> h.Node:
        """Returns what keeps this page from knowing how the game stands now."""
        text = ""
        if trouble := relay_trouble(self.visit):
            text = " ".join([trouble, _("You can play by sending links.")])
        elif self._invited.shared and self.visit.network.has_relay and not self._has_an_answer:
            text = _("The table has not answered yet. This link may be an old one.")
        return bool(text) and h.p(".doubt", id="doubt", role="status")[text]

    def _content(self, shared: SharedTable, free: list[int]) -> h.Node:
        if shared.message.is_gathering:
            gathering = Gathering(shared)
            people = players_of(gathering.as_it_looks)
            title = h.h2[translate(gathering.game.title)]
            return [title, self._doubt(), self._introduction(), bool(people) and _seats(people, {})]
        game, players = shared.table.game, players_of(shared.table.setup)
        no_hints = not shared.message.hints and _("This table plays without hints.")
        head = [h.h2[translate(game.title)], h.p(".small")[game.guide.tagline(), " ", no_hints], self._doubt()]
        ways_back: dict[int, h.Node] = {
            seat: h.a(".button", id=f"claim-{seat}", href=self._link(seat=seat))[_("That's me")]
            for seat in shared.members
        }
        if not free:
            text = _("All seats are taken. Which player are you? Or just watch.")
            if shared.table.state.over:
                text = _("This game is over. Which player were you? Or just look at the result.")
            if not self.visit.network.has_relay:
                return [head, h.p[text], _seats(players, ways_back)]
            invitation = h.p[_("You can play in the next game at this table.")]
            way_back = [h.h3[_("Already playing at this table?")], _seats(players, ways_back)]
            return [head[0], self._doubt(), invitation, self._introduction(), way_back]
        offers: dict[int, h.Node] = {
            seat: _join_button(_("Sit here"), Join(seat), f"join-{seat}", "button") if free[1:] else _("free")
            for seat in free
        }
        # Folded away, or a new guest would take the opener's seat by mistake.
        folded = h.details(".way-back", id="way-back")[
            h.summary[_("Already playing at this table?")],
            _seats(tuple(players[seat] for seat in shared.members), ways_back),
        ]
        return [head, self._introduction(), _seats(players, offers), folded]

    def _introduction(self) -> h.Node:
        return h.section(".paper.place-card")[introduction(self._name, self._face, autocomplete="nickname")]


def _seats(players: tuple[Player, ...], offers: dict[int, h.Node]) -> h.Node:
    return h.ul(".rows.seating")[
        (h.li[h.span(".row")[avatar(player), player_name(player)], offers.get(player.seat)] for player in players)
    ]


def _join_button(label: str, action: Action, element_id: str, css: str) -> h.Element:
    return h.button(id=element_id, class_=css, type="button", data_action=str(action), data_join=True)[label]
