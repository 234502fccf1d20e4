"""This viewer is one phone at a shared table. It says what that phone shows and offers while it waits for others."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h
from markupsafe import Markup

from knobel.screens.board import actions as board_actions
from knobel.screens.board.name_form import Rename, typed_name
from knobel.screens.board.play import Play
from knobel.screens.board.shared import actions, next_game
from knobel.screens.board.shared.remote import Remote
from knobel.screens.board.shared.sheets import reaction_row, send_link, shared_sheet
from knobel.screens.board.shared.signals import REACTIONS, Signals
from knobel.screens.board.shared.source import Shared
from knobel.screens.board.shared.status import needs_a_link, status, who_is_next
from knobel.screens.board.spot_marks import note_who_spots
from knobel.screens.board.viewer import Viewer
from knobel.screens.frame import common_actions
from knobel.screens.frame.actions import Go
from knobel.screens.frame.screen import News
from knobel.screens.frame.visit import Visit
from knobel.screens.phones import going_on, sharing
from knobel.screens.phones.invitations import game_before, invitation_link
from knobel.screens.players import players_of
from knobel.screens.setup.fields import introduced
from knobel.table.seats import Guest
from knobel.together.shared_table import Outbox, SharedTable
from knobel.widgets.actions import Action, Say, Suggest, TakeSuggestion
from knobel.widgets.controls import Control, button, icon, icon_link
from knobel.widgets.language import _
from knobel.widgets.players import Player

_PATIENCE_SECONDS = 60  # after which a bot is offered for someone whose page is open


class OwnPhone(Viewer):
    def __init__(self, visit: Visit, source: Shared) -> None:
        self._visit, self._source, self._signals = visit, source, Signals(source)
        self._remote = Remote(visit, source)
        self._had_free_seats = bool(source.shared.free_seats)
        self._waits_since = "", visit.request.time  # at this revision
        self._status_said = ""
        self._typed: Mapping[str, str] = {}  # by someone who sits down here
        self._beginning = source.shared.message.beginning
        self._is_looked_back_at = bool(source.shared.message.rematch)

    @property
    def _shared(self) -> SharedTable:
        return self._source.shared

    def takes(self, play: Play, action: Action) -> bool:
        shared = self._shared
        match action:
            case actions.LeaveAnswer(seat, verb) if verb in ("", *play.table.game.answers.choices()):
                shared.leave_answer(seat, verb)
                self._source.save()
            case actions.LinkSent():
                self._note_the_link_as_sent()
            case actions.React(reaction) if reaction in REACTIONS and play.table.setup.people:
                self._signals.react(play, reaction)
                play.close_the_sheet()
            case Suggest(seat, number):
                self._signals.suggest(play, seat, number)
            case TakeSuggestion(seat):
                self._signals.take_suggestion(play, seat)
            case actions.ShowWholeTable() | actions.ShowOwnPart():
                self._remote.shows_the_whole_table = action == actions.ShowWholeTable()
            case sharing.Signal(topic, device, text) if topic == shared.key.topic:
                self._signals.hear(play, device, text)
            case board_actions.Rematch():
                going_on.go_on(self._visit, shared, shared.table.game)
            case _ if _change_a_seat(self._visit, shared, action) or going_on.takes(self._visit, shared, action):
                self._source.save()
                play.close_the_sheet()
            case _:
                return False
        return True

    def _note_the_link_as_sent(self) -> None:
        for told in filter(None, [self._shared, game_before(self._visit, self._shared)]):
            if told.outbox is Outbox.UNSENT:
                told.outbox = Outbox.LINK_SENT
                self._visit.tables.save(told, "")
        common_actions.act(self._visit, Say(_("The link is copied.")))

    def is_outdated(self) -> bool:
        stored = self._visit.tables.find(self._source.id)
        return stored is not None and stored.message.beginning != self._beginning

    def catch_up(self, play: Play) -> None:
        visit, is_full = self._visit, not self._shared.free_seats
        self._signals.catch_up(play)
        note_who_spots(play)
        self._typed = (visit.request.form or self._typed) if play.shown["sheet"] == "sit-down" else {}
        if self._waits_since[0] != play.table.revision:
            self._waits_since = play.table.revision, visit.request.time
        if is_full and self._had_free_seats and play.shown["sheet"] == "table":
            play.close_the_sheet()
        self._had_free_seats = not is_full
        notice = visit.notice
        if notice and (notice.shown_by == play.id or (notice.offer and notice.offer.action == Go(play.address))):
            visit.notice = None
        if self._shared.message.rematch and not (self._is_looked_back_at or play.shown["sheet"]):
            going_on.follow_the_big_screen(visit, self._shared.key.of_the_rematch.game_id)

    def pending(self, play: Play) -> int | None:
        seat, left = self._awaited_seat, self._patience_left
        is_running_out = seat is not None and left > 0 and self._visit.network.is_present(self._shared, seat)
        return self._signals.reaction_ends_in_ms or (1000 * left if is_running_out else None)

    def take_news(self, play: Play, news: News) -> News:
        said, self._signals.to_say = self._signals.to_say, []
        is_new, self._status_said = self._status != self._status_said, self._status
        said = [*said, self._status] if is_new and self._status else said
        return self._remote.news_for_its_players(play, replace(news, said=(*news.said, *said)))

    @property
    def layout(self) -> str:
        return self._remote.layout

    def layout_button(self) -> Markup | None:
        return self._remote.layout_button()

    @property
    def _awaited_seat(self) -> int | None:
        """Returns the seat of the person at another phone for whom the game waits."""
        who = self._source.table.awaited
        return who.seat if isinstance(who, Guest) and not self._source.is_behind else None

    @property
    def _patience_left(self) -> int:
        return self._waits_since[1] + _PATIENCE_SECONDS - self._visit.request.time

    @property
    def _overdue_seat(self) -> int | None:
        return self._awaited_seat if self._patience_left <= 0 else None

    @property
    def _status(self) -> str:
        return status(self._visit, self._shared, self._awaited_seat in self._shared.members)

    def players(self, play: Play) -> tuple[Player, ...]:
        shared, network = self._shared, self._visit.network
        away = [*shared.free_seats, *(seat for seat in shared.members if network.is_away(shared, seat))]
        return tuple(
            replace(
                player,
                is_away=player.seat in away and not (player.level or play.table.state.over),
                reaction=self._signals.reaction_of(player.seat),
            )
            for player in players_of(play.table.setup)
        )

    def banner(self, play: Play) -> h.Node:
        if play.shows_result or (self._shared.message.rematch and play.table.state.over):
            return [play.shows_result and self._can_react(play) and reaction_row(), self._news_of_the_end(play)]
        if not (text := self._status):
            return None
        invitation = invitation_link(self._visit, self._shared) if self._shared.free_seats else None
        return h.a(".company", id="company", href=play.sheet("table"), data_invitation=invitation)[icon("people"), text]

    def _news_of_the_end(self, play: Play) -> h.Node:
        shared, network = self._shared, self._visit.network
        if shared.message.rematch:
            return h.p(".doubt", id="rematch-begun", role="status")[_("The next game has begun.")]
        is_held_up = network.is_held_up(shared)
        if not (is_held_up or (shared.own_seats and not network.has_relay)):
            return next_game.comings_and_goings(play, shared)
        send = replace(send_link(self._visit, shared), label=_("Send the others the end of the game"))
        return [
            is_held_up and h.p(".doubt", id="company", role="status")[_("Not sent yet.")],
            button(send, "send-end", "button gold" if is_held_up else "button"),
        ]

    def prompt(self, play: Play) -> str | None:
        return None if (seat := self._awaited_seat) is None else who_is_next(self._visit, self._shared, seat)

    def _can_react(self, play: Play) -> bool:
        return self._visit.network.has_relay and bool(play.table.setup.people)

    def corner(self, play: Play) -> h.Node:
        """Draws the way to the reactions where other boards have Undo, since nothing can be undone here."""
        if self._can_react(play):
            return icon_link(_("Cheer or groan"), play.sheet("react"), "react", "smile")
        return icon_link(_("Who plays"), play.sheet("table"), "table", "people")

    def sheet(self, play: Play) -> h.Node:
        return shared_sheet(play, self._shared, self._overdue_seat, self._typed)

    def buttons_while_waiting(self, play: Play) -> tuple[Control, Control | None]:
        visit, shared, seat = self._visit, self._shared, self._awaited_seat
        to_the_table, skip = Go(play.sheet("table")), Control(_("Skip ahead"), board_actions.Skip())
        who_plays = Control(_("Who plays"), to_the_table)
        if seat in shared.members and needs_a_link(visit, shared):
            answer_ahead = Control(_("Answer ahead"), to_the_table)
            return send_link(visit, shared), answer_ahead if self._could_spare_links else who_plays
        if shared.own_seats and not shared.table.setup.people and not shared.table.state.over:
            take_back = Control(_("Take it back"), actions.TakeOver(shared.own_seats[0]), is_urgent=True)
            return take_back, skip if seat is None else None
        if seat is None:
            return skip, None
        if seat in shared.free_seats:
            return Control(_("Invite"), to_the_table, is_urgent=True), None
        if self.layout and visit.network.is_present(shared, seat) and seat != self._overdue_seat:
            return Control(_("Cheer or groan"), Go(play.sheet("react"))), None
        if visit.network.is_present(shared, seat) or not shared.own_seats:
            return replace(who_plays, is_urgent=seat == self._overdue_seat), None
        return who_plays, send_link(visit, shared)

    @property
    def _could_spare_links(self) -> bool:
        """Says whether an answer could be left ahead. Without one, each question in another's turn costs two links."""
        table, members = self._shared.table, self._shared.members
        is_undecided = any(not members[who.seat].answer.changes for who in table.setup.people)
        return bool(is_undecided and table.game.has("answers") and table.game.answers.choices())

    def buttons_after_the_end(self, play: Play) -> h.Node:
        return next_game.buttons_after_the_end(play, self._shared)

    def who_plays_next(self, play: Play) -> h.Node:
        return None if self._shared.message.rematch else super().who_plays_next(play)


def _change_a_seat(visit: Visit, shared: SharedTable, action: Action) -> bool:
    """Does the action and says so, if it is about a seat."""
    time = visit.request.time
    match action:
        case actions.SitDown(seat):
            shared.sit_down(seat, time, *introduced(visit.request.form))
        case actions.TakeOver(seat):
            shared.take_over(seat, time)
        case actions.GiveBack(seat):
            shared.give_back(seat, time)
        case actions.HandToBot(seat):
            shared.hand_to_a_bot(seat)
        case actions.EndStandIn(seat):
            shared.end_stand_in(seat)
        case Rename(seat):
            shared.rename(seat, typed_name(visit))
        case _:
            return False
    return True
