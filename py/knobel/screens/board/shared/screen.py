"""The board of a table on several phones. Taps go to the shared table, and the board shows its record as it grows."""

from dataclasses import replace

import htpy as h

from knobel.core.moves import Submission
from knobel.core.spelling import whole_number
from knobel.core.state import Due
from knobel.screens.board import actions as board_actions
from knobel.screens.board.result import result_body
from knobel.screens.board.screen import Board
from knobel.screens.board.shared import actions
from knobel.screens.board.shared.play import REACTIONS, SharedPlay
from knobel.screens.board.shared.playback import Playback
from knobel.screens.board.shared.sheets import shared_sheet
from knobel.screens.frame import sharing
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.invitations import game_before
from knobel.screens.frame.screen import News, Page
from knobel.screens.frame.visit import Visit
from knobel.screens.parts.name_form import Rename, typed_name
from knobel.table.seats import Person
from knobel.table.table import Stale
from knobel.together.shared_table import Outbox
from knobel.widgets.actions import Action, Pick, Say
from knobel.widgets.language import _, translate

_BETWEEN_ROUNDS = 2  # times the usual rest: nobody taps for the next card here


class SharedBoard(Board):
    play: SharedPlay

    def __init__(self, visit: Visit, address: Address, playback: Playback) -> None:
        self._playback = playback
        self._had_free_seats = bool(playback.shared.free_seats)
        self._to_say: list[str] = []
        self._standing_said = ""
        super().__init__(visit, address, playback)
        visit.network.attended = playback.id
        self.catch_up()

    def _new_play(self) -> SharedPlay:
        return SharedPlay(self.visit, self.address, self._playback)

    def catch_up(self) -> None:
        draft, step = self.play.draft, self.table.step
        super().catch_up()
        if self.play.draft is not draft and self.play.asked and not self._has_thrown_since(step):
            self.play.draft.carry_over(draft)
        self.play.update_players()
        is_full = not self._playback.shared.free_seats
        if is_full and self._had_free_seats and self.address["sheet"] == "table":
            self._close_the_sheet()
        self._had_free_seats = not is_full
        if self.visit.notice and self.visit.notice.shown_by == self._playback.id:
            self.visit.notice = None

    def _has_thrown_since(self, step: int) -> bool:
        return any(move.VERB == Due.THROW for move in self.table.moves[step:])

    def act(self, action: Action) -> None:
        shared = self._playback.shared
        match action:
            case _ if self._is_gone:
                return
            case (
                actions.SitDown() | actions.TakeOver() | actions.GiveBack() | actions.HandToBot() | actions.EndStandIn()
            ):
                self._change_hands(action)
                self._playback.save()
                self._close_the_sheet()
            case actions.LeaveAnswer(seat, verb) if verb in ("", *self.table.game.answers.choices()):
                shared.leave_answer(seat, verb)
                self._playback.save()
            case actions.LinkSent():
                self._note_the_link_as_sent()
                super().act(Say(_("The link is copied.")))
            case Rename(seat):
                shared.rename(seat, typed_name(self.visit))
                self._playback.save()
                self._close_the_sheet()
            case actions.React(reaction) if reaction in REACTIONS and self.table.setup.people:
                self.play.react(self.play.viewer, reaction)
                self.visit.network.signal(shared, f"react {self.play.viewer} {reaction}")
                self._close_the_sheet()
            case sharing.Signal(topic, device, text) if topic == shared.key.topic:
                self._hear_signal(device, text)
            case board_actions.Rematch():
                self._rematch()
            case board_actions.SetHelp() | board_actions.Pause():
                return
            case _:
                super().act(action)
        if isinstance(action, Pick | board_actions.PickBest) and self.play.asked:
            picks = " ".join(map(str, sorted(self.play.draft.picked)))
            self.visit.network.signal(shared, f"pick {self.play.viewer} {self.table.revision} {picks}")

    def _change_hands(self, action: Action) -> None:
        shared, time = self._playback.shared, self.visit.time
        match action:
            case actions.SitDown(seat):
                shared.sit_down(seat, time)
            case actions.TakeOver(seat):
                shared.take_over(seat, time)
            case actions.GiveBack(seat):
                shared.give_back(seat, time)
            case actions.HandToBot(seat):
                shared.hand_to_a_bot(seat)
            case actions.EndStandIn(seat):
                shared.end_stand_in(seat)

    def _note_the_link_as_sent(self) -> None:
        shared = self._playback.shared
        for told in filter(None, [shared, game_before(self.visit, shared)]):
            if told.outbox is Outbox.UNSENT:
                told.outbox = Outbox.LINK_SENT
                self.visit.tables.save(told, "")

    def _hear_signal(self, device: str, text: str) -> None:
        verb, number, *rest = (*text.split(), "", "")
        seat, members, guest = whole_number(number), self._playback.shared.members, self.play.awaited_guest
        if seat is None or seat not in members or members[seat].phone.device != device or not rest:
            return
        if verb == "react" and rest[0] in REACTIONS:
            self.play.react(seat, rest[0])
            self._to_say.append(f"{self.table.setup.names[seat]}: {translate(REACTIONS[rest[0]][1])}")
        elif verb == "pick" and guest and (guest.seat, self.table.revision) == (seat, rest[0]):
            self.play.draft.picked = frozenset(pick for pick in map(whole_number, rest[1:]) if pick is not None)

    def _rematch(self) -> None:
        shared = self._playback.shared
        if not shared.message.rematch:
            shared.call_for_a_rematch()
            self._playback.save()
        self.visit.go(link("game", id=sharing.keep_the_rematch(self.visit, shared)), "replace")

    def _hand_in(self, who: Person, submission: Submission) -> None:
        shared = self._playback.shared
        if shared.has_bots:
            self.visit.need_odds()
        if not shared.table.offers(who, submission, self.visit.revision):
            raise Stale
        shared.submit(who, submission, self.visit.revision)
        if self.play.advice.best:
            shared.table.note_best_shown(self.play.viewer)

    def _advance(self) -> None:
        if self._playback.is_behind:
            self._playback.show_next()
        else:
            self._playback.shared.advance()
            self._playback.save()
        self.play.follow(self._playback.table)

    def _skip(self) -> None:
        shared = self._playback.shared
        if self._bots_play_alone:
            while shared.is_left_to_bots:
                shared.advance()
            self._playback.save()
        if self._playback.is_behind:
            self._playback.show_all()
            self.play.follow(self._playback.table)
            self.play.was_skipped = True

    @property
    def _bots_play_alone(self) -> bool:
        shared = self._playback.shared
        return shared.is_left_to_bots and bool(shared.own_seats) and self.visit.odds_ready and self.visit.drives

    @property
    def _moves_by_itself(self) -> bool:
        return (
            self._playback.is_behind or (self._bots_play_alone and not self.address["sheet"])
        ) and not self.play.question

    @property
    def _has_a_review_to_do(self) -> bool:
        listed = self.visit.games.listing(self.play.id)
        return super()._has_a_review_to_do and not (listed and listed.record and listed.record.filing.losses)

    def pending(self) -> int | None:
        rest = super().pending()
        if rest is None:
            return self.play.reaction_ends_in_ms or self.play.patience_ends_in_ms
        return rest * _BETWEEN_ROUNDS if self.table.state.due is Due.CARD else rest

    def take_news(self) -> News:
        news, said, self._to_say = super().take_news(), self._to_say, []
        if (standing := self.play.standing) != self._standing_said:
            self._standing_said = standing
            said += [standing] if standing else []
        return replace(news, said=(*news.said, *said))

    def _body(self) -> h.Node:
        return result_body(self.play, self.play.rematch_button()) if self.play.shows_result else super()._body()

    def page(self) -> Page:
        page, whole = super().page(), self._playback.shared.table
        game = page.game and replace(page.game, step=whole.step, over=whole.state.over)
        meaning = f"{page.meaning} {self._playback.is_behind} {self.address['sheet']} {whole.setup.people}"
        return replace(page, sheet=shared_sheet(self.play, self.address) or page.sheet, game=game, meaning=meaning)
