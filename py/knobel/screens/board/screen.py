"""The screen of a game: it hands the players' taps to the table, and paces the bots."""

from dataclasses import replace

import htpy as h

from knobel.core.errors import KnobelError
from knobel.core.moves import Deal, Submission, Throw, Undo, read_submission
from knobel.core.state import Due
from knobel.screens.board import actions
from knobel.screens.board.advice import Objection
from knobel.screens.board.announcer import Announcer
from knobel.screens.board.card_taking import card_of
from knobel.screens.board.correcting import Corrector
from knobel.screens.board.entry_page import card_entry_body
from knobel.screens.board.keeping import Keeping
from knobel.screens.board.layout import board_body
from knobel.screens.board.play import Play, UndoQuestion, without_sheet
from knobel.screens.board.result import result_body
from knobel.screens.board.sheets import board_sheet
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.screen import News, Page, Screen, ShownGame
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.parts.known_cards import TakeKnown
from knobel.screens.parts.new_game import begin
from knobel.storage.board_memory import recall_board, remember_board
from knobel.storage.learnt_cards import LearntCards
from knobel.storage.settings import CHOICES
from knobel.table.record import Record
from knobel.table.seats import Person
from knobel.table.table import Stale, Table
from knobel.widgets.actions import Action, Die, Edit, Key, Pick, Proceed, Remove, Submit
from knobel.widgets.language import said, translate

_MOST_SKIPPED = 200  # moves, so that the page always gets its answer in time
_ENTERING_A_CARD = (Key, Edit, TakeKnown, actions.BeginCard, actions.EnterCard)
_DRAFTING = (Pick, Die, Remove, actions.PickBest, actions.AskToUndo, *_ENTERING_A_CARD)


class Board(Screen):
    def __init__(self, visit: Visit, address: Address, keeping: Keeping) -> None:
        super().__init__(visit, address)
        self._keeping = keeping
        self._is_gone = False
        self._box = LearntCards(visit.store, visit.decks, keeping.id)
        self._announcer = Announcer()
        self.play = self._new_play()
        self.play.paused, draft = recall_board(visit.store, keeping.id)
        self.play.draft.restore(draft)
        self._corrector = Corrector(visit, keeping, self.play, self._box)
        self._corrector.follow(address)

    def _new_play(self) -> Play:
        return Play(self.visit, self.address, self._keeping.id, self._keeping.table)

    @property
    def table(self) -> Table:
        return self.play.table

    def shows(self, address: Address) -> bool:
        return without_sheet(address) == without_sheet(self.address)

    def move_to(self, address: Address) -> None:
        super().move_to(address)
        self._corrector.follow(address)

    def catch_up(self) -> None:
        try:
            self._keeping.catch_up()
        except KnobelError as fault:
            self._is_gone, self.visit.notice = True, Notice(said(fault), stays=True)
            self.visit.go(link("games"), "replace")
        if self._keeping.table is not self.table:
            self.play.follow(self._keeping.table)
        self._corrector.follow(self.address)

    def act(self, action: Action) -> None:
        if self._is_gone:
            return
        if self._corrector.takes(action):
            self._remember()
            return
        match action:
            case Proceed():
                self._proceed()
            case Submit(seat, text):
                self._submit_unless_warned(Person(seat), read_submission(text, self.table.state.read_move))
            case actions.Insist(seat, text):
                self._submit(Person(seat), read_submission(text, self.table.state.read_move))
            case actions.Reconsider():
                self.play.question = None
            case actions.Pause() | actions.GoOn():
                self.play.paused = action == actions.Pause()
                self._remember()
            case actions.Skip():
                self._skip()
            case actions.ShowResult():
                self.play.shows_result = self.table.state.over
            case actions.SetHelp(seat, level) if Person(seat) in self.table.setup.people and level in CHOICES["hints"]:
                self.table.change_seat(seat, help=level)
                self._keeping.save()
            case actions.Rematch() if self.table.state.over and self.table.setup.mode.has_rematch:
                begin(self.visit, Record(self.table.setup.rematch()), "replace")
            case _ if not isinstance(action, _DRAFTING):
                super().act(action)
            case _ if self.visit.revision == self.table.revision:
                self._draft(action)
                self._remember()

    def _draft(self, action: Action) -> None:
        play, draft, state = self.play, self.play.draft, self.table.state
        play.question = None
        match action:
            case Pick(number):
                draft.pick(number)
            case actions.PickBest() if play.advice.best:
                draft.picked = self.table.game.picking.picks_for(state, play.advice.best.move) or frozenset()
            case Die(die):
                if draft.add_die(die) and not draft.missing_dice:
                    self._submit(Person(play.viewer), Throw(draft.dice))
            case Remove(position):
                draft.remove_die(position)
            case Key(key):
                draft.card.press(key)
            case Edit() if "goal" in self.visit.form:
                draft.card.text = self.visit.form["goal"]
            case actions.BeginCard() if not draft.gap:
                draft.wants_card = state.due is Due.CARD and self.table.is_entered(state)
            case actions.EnterCard() if draft.wants_card:
                self._deal()
            case TakeKnown(card) if draft.wants_card:
                self.visit.need_odds()
                draft.card.text = card
                self.act(actions.EnterCard())
            case actions.AskToUndo() if point := self.table.undo_point():
                play.question = UndoQuestion(point.who.seat, self.table.step - point.step - 1)

    def _deal(self) -> None:
        self.visit.need_odds()
        card = card_of(self.play.draft.card, self.play.prompt())
        self._submit(Person(self.play.viewer), Deal(card))
        self._box.learn(self.table.game, card)

    def _skip(self) -> None:
        self.visit.need_odds()
        table, until = self.table, self.table.step + _MOST_SKIPPED
        if table.asked is None and not table.state.over:
            while table.asked is None and not table.state.over and table.step < until and not self._is_held:
                table.advance()
            self._moved()
            self.play.paused, self.play.was_skipped = False, True
            self._remember()

    def _remember(self) -> None:
        if self.play.id:
            remember_board(self.visit.store, self.play.id, self.play.paused, self.play.draft.as_text())

    def _submit_unless_warned(self, who: Person, submission: Submission) -> None:
        is_offered = self.table.offers(who, submission, self.visit.revision)
        if is_offered and (objection := self._objection_to(submission, who)):
            self.play.question = objection
            self._close_the_sheet()
        else:
            self._submit(who, submission)

    def _objection_to(self, submission: Submission, who: Person) -> Objection | None:
        return self.play.advice.objection_to(submission, who.seat)

    def _submit(self, who: Person, submission: Submission) -> None:
        table, play, draft = self.table, self.play, self.play.draft
        is_about_a_wish = submission in table.wishes_offered(who) or (submission == Undo() and table.wishes_of(who))
        point = table.undo_point() if submission == Undo() and not is_about_a_wish else None
        taken_back = point and table.moves[point.step]
        try:
            self._hand_in(who, submission)
        except Stale:  # the second of two quick taps, which needs no word
            return
        self._moved()
        self._close_the_sheet()
        if is_about_a_wish:
            play.draft.carry_over(draft)
        elif taken_back:
            play.draft.correct(taken_back)
            self._box.keep_only_those_dealt(table.moves)
        if is_about_a_wish or taken_back or play.paused:
            play.paused &= bool(is_about_a_wish)
            self._remember()

    def _hand_in(self, who: Person, submission: Submission) -> None:
        self.table.submit(who, submission, self.visit.revision)
        if self.play.advice.best:
            self.table.note_best_shown(self.play.viewer)

    def _close_the_sheet(self) -> None:
        if self.address["sheet"]:
            self.visit.go(self.play.address, "back")

    def _moved(self) -> None:
        try:
            self._keeping.save()
        finally:
            self.play.follow(self._keeping.table)

    def _proceed(self) -> None:
        if self.play.advice.has_work:
            self.play.advice.work()
        elif self._has_a_review_to_do:
            self.visit.reviews.of(self.table).work(self.visit.games, self.play.id)
            self.catch_up()
        elif self._moves_by_itself and self.visit.revision == self.table.revision:
            self._advance()

    def _advance(self) -> None:
        try:
            self.table.advance()
            self._moved()
        except KnobelError:
            self.play.paused = True
            raise

    def think_ahead(self) -> None:
        if self.play.advice.has_work:
            self.play.advice.work()

    def take_news(self) -> News:
        return self._announcer.take_news(self.play)

    def pending(self) -> int | None:
        if self.play.advice.has_work or self._has_a_review_to_do:
            return 0
        if not self._moves_by_itself:
            return None
        return self.play.pace.rest_ms(self.visit.settings["speed"])

    @property
    def _has_a_review_to_do(self) -> bool:
        """A finished game is reviewed by itself, so that the list of games can show how its people are doing."""
        table = self.table
        counts = table.state.over and not table.gap and table.setup.mode.is_counted and bool(table.setup.people)
        return counts and self.visit.odds_ready and not table.record.filing.losses

    @property
    def _is_held(self) -> bool:
        """Whether something stands in place of the board that the bots must wait for."""
        return self.table.gap is not None

    @property
    def _moves_by_itself(self) -> bool:
        play, state = self.play, self.table.state
        if state.over or play.asked or play.question or play.paused or self.address["sheet"] or self._is_held:
            return False
        return self.visit.drives and (len(state.choices()) < 2 or self.visit.odds_ready)

    def _body(self) -> h.Node:
        play = self.play
        if play.shows_result and not play.question:
            return result_body(play)
        return card_entry_body(play) if play.draft.wants_card and not play.question else board_body(play)

    def page(self) -> Page:
        play, table = self.play, self.table
        key = self.visit.games.KEPT + play.id if play.id else ""
        doing = table.revision if play.asked or table.state.over else play.paused
        shown = ShownGame(key, table.step, table.revision, table.state.over)
        if correcting := self._corrector.page():
            return replace(correcting, game=shown, meaning=correcting.title)
        return Page(
            translate(table.game.title),
            self._body(),
            board_sheet(play, self.address),
            shown,
            meaning=f"{doing} {bool(play.question)} {play.draft.wants_card} {play.shows_result}",
        )
