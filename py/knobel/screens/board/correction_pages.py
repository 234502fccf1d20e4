"""Holds and draws an earlier throw or card while it is corrected, and warns before later moves are taken back."""

import htpy as h

from knobel.core.goal_parser import write_goals
from knobel.core.moves import Deal, Throw
from knobel.core.partial_card import entered_part
from knobel.screens.board import actions
from knobel.screens.board.buttons import more_dice_button
from knobel.screens.board.play import Play
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.panels.card_entry import CardEntry, known_cards
from knobel.table.corrections import Correction
from knobel.table.table import Table
from knobel.widgets.controls import Control, button, main_button
from knobel.widgets.dice_keys import DiceEntry
from knobel.widgets.language import _, ngettext

_MOST_LISTED = 30  # of the moves that would be taken back


class EntryEditor:
    def __init__(self, table: Table, step: int, tapped_goal: str) -> None:
        """On a card, the keys begin at the goal that was tapped, or else at the last one that was entered."""
        self._table, self.step = table, step
        self.mistake = table.moves[step]
        dice = table.game.rules.DICE
        thrown = self.mistake.dice if isinstance(self.mistake, Throw) else dice.empty
        self.dice = DiceEntry(dice, table.states[step].to_throw, thrown)
        self.card = CardEntry(table.game, step)
        if isinstance(self.mistake, Deal):
            goals = entered_part(self.mistake.card)
            self.card.text = write_goals(goals)
            if tapped_goal in (texts := list(map(str, goals))):
                self.card.press(f"order {texts.index(tapped_goal) + 1}")

    @property
    def card_name(self) -> str:
        """Says which card it is, in the words in which it was asked for."""
        return self._table.game.decks.card_wanted(self._table.states[self.step], self._table.setup.names)


def throw_page(play: Play, editor: EntryEditor) -> Page:
    step = editor.step
    content = [
        h.p(".paper.panel.as-entered", id="as-entered")[h.span[play.log.line(play.log.events(step)[0])]],
        h.div(".stage")[
            h.p(".caption")[_("Tap a wrong die to take it out, and then the right one below.")],
            editor.dice.keys(),
        ],
    ]
    if editor.dice.missing:
        bar = [button(more_dice_button(editor.dice.missing), "main", "button main")]
    else:
        resume = button(Control(_("Play on from here"), actions.ResumeFromEntry()), "second")
        correct = main_button(_("Take this throw"), actions.CorrectEntry())
        bar = [resume, correct] if step + 1 < play.table.step else [correct]
    return titled_page(_("Correct a throw"), content, bar, play.address)


def card_page(play: Play, editor: EntryEditor) -> Page:
    game = play.table.game
    offers = known_cards(game, play.visit.decks.known_cards(game), editor.card.text)
    correct = main_button(_("Take this card"), actions.CorrectEntry())
    return titled_page(editor.card_name, editor.card.builder(offers), correct, play.address)


def warning_page(play: Play, step: int, correction: Correction) -> Page:
    table, dropped = play.table, correction.dropped
    kept = table.step - step - 1 - dropped
    content = h.div(".paper.panel")[
        h.p(id="warning", role="alert")[
            h.b[ngettext("This takes back the last move.", "This takes back the last {n} moves.", dropped)],
            " ",
            kept > 0
            and ngettext(
                "The move after the corrected one stays.", "The {n} moves after the corrected one stay.", kept
            ),
        ],
        correction.table.state.scores != table.state.scores
        and h.p(id="scores")[
            _(
                "The score goes from {now} to {then}.",
                now=_score(table.state.scores),
                then=_score(correction.table.state.scores),
            )
        ],
        play.log.listing(min(dropped, _MOST_LISTED), play.seat),
    ]
    # "Cancel" is under the thumb, where the second half of a double tap would land.
    bar = [
        button(Control(_("Correct it"), actions.ConfirmCorrection()), "second"),
        main_button(_("Cancel"), actions.Reconsider()),
    ]
    return titled_page(_("Correct it, and take back moves?"), content, bar, play.address)


def _score(scores: tuple[int, ...]) -> str:
    return ":".join(map(str, scores))
