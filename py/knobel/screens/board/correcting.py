"""Corrects a throw or a card on the board, warns if that takes back later moves, and keeps the way back."""

from collections.abc import Callable
from dataclasses import dataclass

from knobel.core.card_search import is_same_card
from knobel.core.errors import N_, KnobelError
from knobel.core.extras import Gap
from knobel.core.moves import Deal, Move, Throw
from knobel.core.partial_card import entered_part
from knobel.core.spelling import whole_number
from knobel.screens.board import actions
from knobel.screens.board.correction_pages import EntryEditor, card_page, throw_page, warning_page
from knobel.screens.board.draft import WayBack, card_of
from knobel.screens.board.name_form import can_rename, name_page
from knobel.screens.board.play import Play
from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Notice
from knobel.screens.panels.card_entry import TakeKnown
from knobel.storage.learnt_cards import LearntCards
from knobel.table.corrections import Correction, can_correct, corrected, resumed, taken_back
from knobel.table.record_json import read_record, write_record
from knobel.table.table import Table
from knobel.widgets.actions import Action, Die, Edit, Key, Remove
from knobel.widgets.language import said


@dataclass(frozen=True)
class _Proposal:
    step: int
    correction: Correction


class Corrector:
    """While something is being corrected, its page stands in the place of the board."""

    def __init__(self, play: Play, box: LearntCards) -> None:
        self._visit, self._play, self._box = play.visit, play, box
        self._address = Address("", {})
        self._revision = ""
        self._editor: EntryEditor | None = None
        self._proposal: _Proposal | None = None

    def catch_up(self) -> None:
        """Begins afresh when the address or the game has changed."""
        table, address = self._play.table, self._play.shown
        step = whole_number(address["move"])
        if (address, table.revision) != (self._address, self._revision):
            self._address, self._revision, self._editor, self._proposal = address, table.revision, None, None
            if address["sheet"] == "correct" and step is not None and can_correct(table, step):
                self._editor = EntryEditor(table, step, address["goal"])

    def page(self) -> Page | None:
        play, editor, seat = self._play, self._editor, whole_number(self._address["seat"]) or 0
        if self._proposal:
            return warning_page(play, self._proposal.step, self._proposal.correction)
        if editor:
            return throw_page(play, editor) if isinstance(editor.mistake, Throw) else card_page(play, editor)
        if self._address["sheet"] == "name" and play.id and can_rename(play.table.setup, seat):
            return name_page(play.table.setup, seat, play.address)
        return None

    def takes(self, action: Action) -> bool:
        """Does the action and says so, if it belongs to a correction."""
        play = self._play
        is_current = self._visit.request.revision == play.table.revision
        match action:
            case actions.TakeBackCorrection() if is_current and play.draft.way_back:
                self._take_back(play.draft.way_back)
            case actions.ConfirmCorrection() if is_current and self._proposal:
                self._apply(self._proposal)
            case actions.Reconsider() if self._proposal:
                self._proposal = None
            case actions.EnterCard() if is_current and play.draft.gap and not self._editor:
                self._enter_the_next_order(play.draft.gap)
            case _ if not (self._editor and is_current and self._edits(self._editor, action)):
                return False
        play.remember()
        return True

    def _edits(self, editor: EntryEditor, action: Action) -> bool:
        match action:
            case Die(die):
                editor.dice.add(die)
            case Remove(position):
                editor.dice.remove(position)
            case Key(key):
                editor.card.press(key)
            case Edit():
                editor.card.text = self._visit.request.form.get("goal", "")
            case TakeKnown(card):
                editor.card.text = card
            case actions.CorrectEntry():
                self._propose(editor.step, self._entry_of(editor), corrected)
            case actions.ResumeFromEntry() if isinstance(editor.mistake, Throw):
                self._propose(editor.step, self._entry_of(editor), resumed)
            case _:
                return False
        return True

    def _entry_of(self, editor: EntryEditor) -> Move:
        if isinstance(editor.mistake, Throw):
            return Throw(editor.dice.hand)
        return Deal(card_of(editor.card, editor.card_name))

    def _enter_the_next_order(self, gap: Gap) -> None:
        """A card that grows by an order is amended where it was dealt. An earlier order may be changed with it."""
        play = self._play
        card = card_of(play.draft.card, play.table.setup.names[gap.seat])
        if not is_same_card(card[: len(gap.entered)], gap.entered):
            self._propose(gap.dealt_at, Deal(card), corrected)
        elif entered_part(card) == card[: len(gap.entered)]:
            raise KnobelError(N_("Enter order {number} first."), number=len(gap.entered) + 1)
        else:
            before = play.table
            self._replace(corrected(before, gap.dealt_at, Deal(card)).table)
            play.draft.way_back = WayBack(write_record(before.record), from_a_correction=False)
            self._box.learn(play.table.game, card)

    def _propose(self, step: int, entry: Move, correct: Callable[[Table, int, Move], Correction]) -> None:
        table = self._play.table
        proposal = _Proposal(step, correct(table, step, entry))
        if proposal.correction.table.revision == table.revision:
            self._play.close_the_sheet()
        elif proposal.correction.dropped:
            self._proposal = proposal
        else:
            self._apply(proposal)

    def _apply(self, proposal: _Proposal) -> None:
        play, before = self._play, self._play.table
        self._replace(proposal.correction.table)
        play.draft.way_back = WayBack(write_record(before.record), from_a_correction=True)
        # The bots and the result wait, so that the players see the outcome while they can still take it back.
        play.paused = not (play.asked or play.draft.gap or play.table.state.over)
        play.shows_result = False
        self._play.close_the_sheet()
        self._exchange_cards(before)

    def _take_back(self, way_back: WayBack) -> None:
        play, before = self._play, self._play.table
        self._replace(taken_back(before, read_record(way_back.record)))
        play.paused = False
        self._exchange_cards(before)

    def _replace(self, table: Table) -> None:
        self._play.source.table = table
        self._play.source.save()
        self._play.follow()

    def _exchange_cards(self, before: Table) -> None:
        """The first move that differs is the corrected one. If it is a card, the player's deck follows."""
        table = self._play.table
        match next((pair for pair in zip(before.moves, table.moves, strict=False) if pair[0] != pair[1]), None):
            case Deal(), Deal(right):
                self._box.keep_only_those_dealt(table.moves)
                try:
                    self._box.learn(table.game, right)
                except KnobelError as refusal:  # an ordinary notice would go with the page that is closing
                    self._visit.notice = Notice(said(refusal), stays=True)
