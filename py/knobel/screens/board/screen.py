"""The board is the screen of a game. It hands taps to its source, and paces the moves that make themselves."""

from dataclasses import replace

from knobel.core import odds_loading
from knobel.core.errors import KnobelError
from knobel.core.guess import with_guess
from knobel.core.moves import Deal, Submission, Throw, Undo, read_submission
from knobel.core.spelling import whole_number
from knobel.core.state import Due
from knobel.screens.board import actions
from knobel.screens.board.announcer import Announcer
from knobel.screens.board.correcting import Corrector
from knobel.screens.board.draft import card_of
from knobel.screens.board.entry_page import card_entry_body
from knobel.screens.board.help_level import open_the_lab, takes_a_level
from knobel.screens.board.help_marks import is_aided_by_undoing, note_aid, note_what_is_shown
from knobel.screens.board.layout import board_page
from knobel.screens.board.mode import Mode
from knobel.screens.board.play import Play, UndoQuestion, without_sheet
from knobel.screens.board.result import result_body
from knobel.screens.board.sheets import board_sheet, guess_sheet, slider_at_first
from knobel.screens.board.source import Source
from knobel.screens.board.viewer import Viewer
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.screen import News, Page, Screen, ShownGame
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.panels.card_entry import TakeKnown
from knobel.storage.learnt_cards import LearntCards
from knobel.table.aid import Aid
from knobel.table.passing import pass_before
from knobel.table.seats import Person
from knobel.table.setup import Kind
from knobel.table.table import NotOffered, Stale
from knobel.table.undo import undo_point
from knobel.widgets.actions import Action, Die, Edit, Key, MakeGuess, Pick, Proceed, Remove, Submit
from knobel.widgets.language import said, translate

_ENTERING_A_CARD = (Key, Edit, TakeKnown, actions.BeginCard, actions.EnterCard)
_DRAFTING = (Pick, Die, Remove, actions.PickBest, actions.AskToUndo, *_ENTERING_A_CARD)


class Board(Screen):
    def __init__(self, visit: Visit, address: Address, source: Source, mode: Mode, viewer: Viewer) -> None:
        super().__init__(visit, address)
        self.source, self.mode, self.viewer = source, mode, viewer
        self.play = Play(visit, address, source, mode, viewer)
        self._is_gone = False
        self._box = LearntCards(visit.store, visit.decks, source.id)
        self._announcer = Announcer()
        self._corrector = Corrector(self.play, self._box)
        self.play.draft.slider = slider_at_first(self.play)
        self.catch_up()

    def shows(self, address: Address) -> bool:
        return without_sheet(address) == without_sheet(self.address)

    def is_outdated(self) -> bool:
        return self.viewer.is_outdated()

    def move_to(self, address: Address) -> None:
        self.address = self.play.shown = address
        self.play.draft.slider = slider_at_first(self.play)
        self._corrector.catch_up()

    def catch_up(self) -> None:
        try:
            self.source.catch_up()
        except KnobelError as fault:
            self._is_gone, self.visit.notice = True, Notice(said(fault), stays=True)
            self.visit.go(link("games"), "replace")
        self.play.catch_up()
        self._corrector.catch_up()
        if self.address["sheet"] == "guess" and not guess_sheet(self.play):  # its moment has passed
            self.visit.go(self.play.address, "replace")
        if self.play.advice.best and not self.play.draft.is_touched:
            self._pick_the_best()
        note_what_is_shown(self.play)
        self.viewer.catch_up(self.play)
        self.play.update_players()

    def act(self, action: Action) -> None:
        play = self.play
        if self._is_gone or self._corrector.takes(action) or self.mode.takes(play, action):
            return
        match action:
            case Submit(seat, text):
                self._submit_unless_warned(Person(seat), read_submission(text, play.table.state.read_move))
            case actions.Insist(seat, text):
                self._submit(Person(seat), read_submission(text, play.table.state.read_move))
            case actions.Reconsider():
                play.question = None
            case MakeGuess(step, seat, value, kind):
                self._guess(step, seat, kind, value)
            case Edit() if (slider := whole_number(self.visit.request.form.get("slider", ""))) is not None:
                play.draft.slider = slider
            case Proceed():
                self._proceed()
            case actions.OpenLab():
                open_the_lab(play)
            case actions.Skip():
                self._skip()
            case actions.ShowResult():
                play.shows_result = self.mode.has_ended(play)
            case _ if not isinstance(action, _DRAFTING):
                if not (takes_a_level(play, action) or self.viewer.takes(play, action)):
                    super().act(action)
            case _ if self.visit.request.revision == play.table.revision:
                self._draft(action)
                play.remember()

    # A person's move

    def _draft(self, action: Action) -> None:
        play, draft, table = self.play, self.play.draft, self.play.table
        play.question = None
        match action:
            case Pick(number):
                draft.pick(number)
            case actions.PickBest():
                draft.is_touched = False
                self._pick_the_best()
            case Die(die):
                if draft.dice.add(die) and not draft.dice.missing:
                    self._submit(Person(play.seat), Throw(draft.dice.hand))
            case Remove(position):
                draft.dice.remove(position)
            case Key(key):
                draft.card.press(key)
            case Edit() if "goal" in self.visit.request.form:
                draft.card.text = self.visit.request.form["goal"]
            case actions.BeginCard() if not draft.gap:
                draft.wants_card = table.state.due is Due.CARD and table.setup.is_entered(table.state)
            case actions.EnterCard() if draft.wants_card:
                card = card_of(draft.card, play.prompt())
                self._submit(Person(play.seat), Deal(card))
                self._box.learn(table.game, card)
            case TakeKnown(text) if draft.wants_card:
                odds_loading.require()
                draft.card.text = text
                self.act(actions.EnterCard())
            case actions.AskToUndo() if point := undo_point(self.source.table):
                later_moves = self.source.table.step - point.step - 1
                play.question = UndoQuestion(point.who.seat, later_moves, is_aided_by_undoing(play, point))

    def _pick_the_best(self) -> None:
        table, best = self.play.table, self.play.advice.best
        if best and table.game.has("picking"):
            self.play.draft.picked = table.game.picking.picks_for(table.state, best.move) or frozenset()

    def _guess(self, step: int, seat: int, kind: str, value: int) -> None:
        table = self.play.table
        is_theirs = Person(seat) in table.setup.people and table.game.has("guessing")
        if is_theirs and table.game.guessing.accepts(table.states, step, seat, kind, value):
            self.source.note_guesses(with_guess(self.source.latest.guesses, step, seat, kind, value))
        self.play.close_the_sheet()

    def _submit_unless_warned(self, who: Person, submission: Submission) -> None:
        is_offered = self.play.table.offers(who, submission, self.visit.request.revision)
        if is_offered and (objection := self.mode.objection_to(self.play, who, submission)):
            self.play.question = objection
            self.play.close_the_sheet()
        else:
            self._submit(who, submission)

    def _submit(self, who: Person, tapped: Submission) -> None:
        play, table, state, draft = self.play, self.play.table, self.play.table.state, self.play.draft
        if (submission := self.mode.allowed(play, who, tapped)) is None:
            return
        real = self.source.table
        is_about_a_wish = submission in table.wishes_offered(who) or (submission == Undo() and real.wishes_of(who))
        point = undo_point(real) if submission == Undo() and not is_about_a_wish else None
        taken_back = point and real.moves[point.step]
        try:
            self._hand_in(who, submission)
        except Stale:  # such as the second of two quick taps, which needs no word
            return
        if point and point.step in play.criticised_moves:
            note_aid(play, who.seat, Aid.COACH)
        play.follow()
        play.close_the_sheet()
        if is_about_a_wish:
            play.draft.carry_over(draft)
        elif taken_back:
            play.draft.correct(taken_back)
            self._box.keep_only_those_dealt(real.moves)
        if is_about_a_wish or taken_back or play.paused:
            play.paused &= bool(is_about_a_wish)
            play.remember()
        self.mode.note_move(play, state, who, submission)

    def _hand_in(self, who: Person, submission: Submission) -> None:
        """If the board has shown the position past some open questions, their passes are made first."""
        play, source, revision = self.play, self.source, self.visit.request.revision
        if play.table is not source.table and revision == play.table.revision:
            if not isinstance(submission, Undo) and not play.table.offers(who, submission, revision):
                raise NotOffered
            while passing := pass_before(source.table, who, submission):
                source.submit(*passing, source.table.revision)
            revision = source.table.revision
            if not isinstance(submission, Undo) and not source.table.offers(who, submission, revision):
                raise Stale  # a harvest that was waiting has led to a question that must be answered
        source.submit(who, submission, revision)

    # What happens by itself

    def pending(self) -> int | None:
        if self.play.advice.has_work or self._has_a_review_to_do:
            return 0
        return self.viewer.pending(self.play) if (rest := self.play.rest_ms()) is None else rest

    def _proceed(self) -> None:
        play = self.play
        if play.advice.has_work:
            play.advice.work()
        elif self._has_a_review_to_do:
            self.visit.reviews.of(play.table).work(self.visit.games, play.id)
        elif play.rest_ms() is not None and self.visit.request.revision == play.table.revision:
            try:
                self.source.advance()
            except KnobelError:
                play.paused = True
                raise
            play.follow()

    def _skip(self) -> None:
        play, step = self.play, self.play.table.step
        if not play.asked:
            self.source.skip(lambda: self.mode.holds_the_bots(play) or self._has_ended_a_round_since(step))
        if self.source.table.step != step:
            play.follow()
            play.paused, play.was_skipped = False, True
            play.remember()

    def _has_ended_a_round_since(self, step: int) -> bool:
        table = self.source.table
        return table.step > step and table.state.due is Due.CARD and bool(table.state.actors)

    @property
    def _has_a_review_to_do(self) -> bool:
        """A finished game is reviewed by itself, so that the list of games can show how its people are doing."""
        table = self.play.table
        if not (table.state.over and table.setup.kind is Kind.GAME and table.setup.people and not table.gap):
            return False
        listed = self.visit.games.listing(self.play.id)
        return bool(listed and listed.record and not (listed.record.filing.review.accuracy or listed.record.is_watched))

    # What it shows

    def take_news(self) -> News:
        news = self.mode.take_news(self.play) or self._announcer.take_news(self.play)
        return self.viewer.take_news(self.play, replace(news, is_for_the_room=self.viewer.shows_the_room))

    def page(self) -> Page:
        play, table, latest = self.play, self.play.table, self.source.latest
        key = self.visit.games.KEPT + play.id if play.id else ""
        shown = ShownGame(key, latest.step, table.revision, latest.state.over)
        if correcting := self._corrector.page():
            return replace(correcting, game=shown, meaning=correcting.title)
        page = self.mode.page(play) or self.viewer.page(play) or self._usual_page()
        doing = table.revision if play.asked or table.state.over else (play.paused, self.source.table is latest)
        asking = bool(play.question), play.draft.wants_card, play.shows_result, self.address["sheet"]
        meaning = f"{page.meaning} {doing} {asking} {latest.setup.people}"
        sheet = self.viewer.sheet(play) or board_sheet(play)
        return replace(page, sheet=sheet, game=shown, meaning=meaning, mover=play.asked.seat if play.asked else None)

    def _usual_page(self) -> Page:
        play, title = self.play, translate(self.play.table.game.title)
        if play.shows_result and not play.question:
            return Page(title, result_body(play), css="with-result")
        if play.draft.wants_card and not play.question:
            return Page(title, card_entry_body(play))
        return board_page(play, title)
