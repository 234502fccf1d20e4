"""What the board shows and offers while it waits for other phones."""

from dataclasses import replace
from functools import partial
from time import monotonic

import htpy as h

from knobel.core.errors import N_
from knobel.screens.board import actions
from knobel.screens.board.play import Play
from knobel.screens.board.shared.actions import LinkSent, TakeOver
from knobel.screens.board.shared.playback import Playback
from knobel.screens.board.shared.standing import needs_a_link, standing, who_is_next
from knobel.screens.frame.actions import Go
from knobel.screens.frame.address import HOME, Address
from knobel.screens.frame.invitations import invitation_link
from knobel.screens.frame.visit import Visit
from knobel.screens.parts.players import players_of
from knobel.table.seats import Guest
from knobel.together.shared_table import SharedTable
from knobel.widgets.controls import Control, button, icon, icon_link
from knobel.widgets.language import _

REACTIONS = {
    "cheer": ("🎉", N_("Hooray!")),
    "clap": ("👏", N_("Well played!")),
    "hope": ("🤞", N_("Fingers crossed!")),
    "gasp": ("😱", N_("No way!")),
    "laugh": ("😄", N_("Ha ha!")),
    "groan": ("😩", N_("Oh no!")),
}
_REACTION_SECONDS = 4
_PATIENCE_SECONDS = 60  # after which a bot is offered for someone whose page is open


class SharedPlay(Play):
    def __init__(self, visit: Visit, address: Address, playback: Playback) -> None:
        self.playback = playback
        self._reactions: dict[int, tuple[str, float]] = {}  # by seat, with the time that it goes
        self._waits_since = "", visit.time  # at this revision
        super().__init__(visit, address, playback.id, playback.table)

    @property
    def shared(self) -> SharedTable:
        return self.playback.shared

    @property
    def awaited_guest(self) -> Guest | None:
        who = self.table.awaited
        return who if isinstance(who, Guest) and not self.playback.is_behind else None

    def keeps_us_waiting(self, seat: int) -> bool:
        return self.awaited_guest == Guest(seat) and self.visit.time - self._waits_since[1] >= _PATIENCE_SECONDS

    @property
    def patience_ends_in_ms(self) -> int | None:
        guest = self.awaited_guest
        if guest and self.visit.network.is_present(self.shared, guest.seat) and not self.keeps_us_waiting(guest.seat):
            return 1000 * (self._waits_since[1] + _PATIENCE_SECONDS - self.visit.time)
        return None

    @property
    def _could_spare_links(self) -> bool:
        """Each question in another's turn costs two links, until an answer is left for it."""
        game, members = self.table.game, self.shared.members
        is_undecided = any(not members[who.seat].answer.changes for who in self.shared.table.setup.people)
        return bool(is_undecided and game.has("answers") and game.answers.choices())

    def react(self, seat: int, reaction: str) -> None:
        self._reactions[seat] = REACTIONS[reaction][0], monotonic() + _REACTION_SECONDS

    @property
    def reaction_ends_in_ms(self) -> int | None:
        ends = (max(round(1000 * (end - monotonic())), 1) for _sign, end in self._reactions.values())
        return min(ends, default=None)

    def update_players(self) -> None:
        """Notes who is away now, whose reaction still shows, and since when the game has stood still."""
        self._reactions = {seat: shown for seat, shown in self._reactions.items() if shown[1] > monotonic()}
        if self._waits_since[0] != self.table.revision:
            self._waits_since = self.table.revision, self.visit.time
        is_away = partial(self.visit.network.is_away, self.shared)
        away = [] if self.table.state.over else [*self.shared.free_seats, *filter(is_away, self.shared.members)]
        self.players = tuple(
            replace(
                player,
                is_away=player.seat in away and not player.level,
                reaction=self._reactions.get(player.seat, ("",))[0],
            )
            for player in players_of(self.table.setup)
        )

    def prompt(self) -> str:
        if self.question or (guest := self.awaited_guest) is None:
            return super().prompt()
        return who_is_next(self.visit, self.shared, guest.seat)

    def buttons_while_waiting(self) -> tuple[Control, Control | None]:
        visit, shared, guest = self.visit, self.shared, self.awaited_guest
        to_the_table, skip = Go(self.sheet("table")), Control(_("Skip ahead"), actions.Skip())
        who_plays = Control(_("Who plays"), to_the_table)
        if guest and needs_a_link(visit, shared) and guest.seat not in shared.free_seats:
            return self.send_link(), Control(_("Answer ahead"), to_the_table) if self._could_spare_links else who_plays
        if shared.own_seats and not shared.table.setup.people and not shared.table.state.over:
            return Control(_("Take it back"), TakeOver(shared.own_seats[0]), is_urgent=True), None if guest else skip
        if guest is None:
            return skip, None
        if guest.seat in shared.free_seats:
            return Control(_("Invite"), to_the_table, is_urgent=True), None
        if visit.network.is_present(shared, guest.seat) or not shared.own_seats:
            return replace(who_plays, is_urgent=self.keeps_us_waiting(guest.seat)), None
        return who_plays, self.send_link()

    def send_link(self) -> Control:
        link = invitation_link(self.visit, self.shared)
        return Control(_("Send the link"), LinkSent(), link_to_share=link, is_urgent=True)

    def corner(self) -> h.Node:
        """Nothing can be undone here, so its place goes to the reactions."""
        if self.visit.network.has_relay and self.table.setup.people:
            return icon_link(_("Cheer or groan"), self.sheet("react"), "react", "smile")
        return icon_link(_("Who plays"), self.sheet("table"), "table", "people")

    @property
    def standing(self) -> str:
        guest = self.awaited_guest
        return standing(self.visit, self.shared, guest is not None and guest.seat not in self.shared.free_seats)

    def banner(self) -> h.Node:
        if not (text := self.standing):
            return None
        invitation = invitation_link(self.visit, self.shared) if self.shared.free_seats else None
        return h.a(".company", id="company", href=self.sheet("table"), data_invitation=invitation)[icon("people"), text]

    def way_on(self) -> h.Node:
        """What the result says of the other phones."""
        if self.shared.message.rematch:
            return h.p(".doubt", id="rematch-begun", role="status")[_("A rematch has begun.")]
        is_held_up = self.visit.network.is_held_up(self.shared)
        if not (is_held_up or (self.shared.own_seats and not self.visit.network.has_relay)):
            return None
        send = replace(self.send_link(), label=_("Send the others the end of the game"))
        return [
            is_held_up and h.p(".doubt", id="company", role="status")[_("Not sent yet.")],
            button(send, "send-end", "button gold" if is_held_up else "button"),
        ]

    def rematch_button(self) -> h.Node:
        """Only a player can call for one."""
        if self.shared.message.rematch:
            label = _("Join in") if self.shared.own_seats else _("Watch")
        elif self.shared.own_seats:
            label = _("Rematch")
        else:
            return h.a(".button.main", id="rematch", href=HOME, data_history="replace")[_("Start screen")]
        return button(Control(label, actions.Rematch()), "rematch", "button main")
