"""Decides what the board's buttons say and do. The table decides what is on offer."""

from knobel.core.moves import DRAW_CARD, DRAW_THROW, AndThrow, Move, Throw, Undo
from knobel.core.state import Due
from knobel.screens.board import actions
from knobel.screens.board.advice import Objection
from knobel.screens.board.draft import is_partial
from knobel.screens.board.help_marks import is_aided_by_undoing
from knobel.screens.board.play import Play
from knobel.table.undo import undo_point
from knobel.widgets.actions import Remove, Submit
from knobel.widgets.controls import Control, move_control
from knobel.widgets.language import _, ngettext


def main_buttons(play: Play) -> tuple[Control | None, Control | None]:
    """Returns the button under the thumb, and the one beside it."""
    table, seat = play.table, play.seat
    if isinstance(play.question, Objection):
        submission = play.question.submission
        insist = Control(_("Play it anyway"), actions.Insist(seat, str(submission)), submission)
        return Control(_("Choose again"), actions.Reconsider()), insist
    if play.question and (point := undo_point(play.source.table)):
        undo = Control(_("Take back"), Submit(point.who.seat, str(Undo())))
        return Control(_("Leave it"), actions.Reconsider()), undo
    if play.draft.gap:
        return Control(_("Take this order"), actions.EnterCard()), None
    if play.mode.has_ended(play):
        return Control(_("See the result"), actions.ShowResult()), None
    if not play.asked:
        return play.viewer.buttons_while_waiting(play)
    if play.draft.wants_throw:
        return _take_throw(play), move_control(_("Let Knobel throw"), seat, DRAW_THROW)
    if table.state.due is Due.CARD and table.setup.is_entered(table.state):
        enter = Control(_("Enter the next card"), actions.BeginCard())
        if play.draft.wants_card:
            label = _("Take it, the rest later") if is_partial(play.draft.card) else _("Take this card")
            enter = Control(label, actions.EnterCard())
        return enter, move_control(_("Let Knobel deal"), seat, DRAW_CARD)
    return table.game.view.controls(play.scene())


def _take_throw(play: Play) -> Control:
    if missing := play.draft.dice.missing:
        return more_dice_button(missing)
    return move_control(_("Take this throw"), play.seat, Throw(play.draft.dice.hand))


def more_dice_button(missing: int) -> Control:
    label = ngettext("Tap {n} more die", "Tap {n} more dice", missing)
    return Control(label, why_not=_("Tap the face of each die that you threw."))


def undo_button(play: Play) -> Control:
    if (position := play.draft.dice.last) is not None:
        return Control(_("Take back the last die"), Remove(position))
    if way_back := play.draft.way_back:
        label = _("Take back the correction") if way_back.from_a_correction else _("Correct the last entry")
        return Control(label, actions.TakeBackCorrection())
    if wishing := next((who for who in play.table.setup.people if play.source.table.wishes_of(who)), None):
        return Control(_("Take back the wish"), Submit(wishing.seat, str(Undo())))
    if (point := undo_point(play.source.table)) is None:
        why_not = _("Only your own choice can be undone, and not once a throw or a card has followed.")
        return Control(_("Undo"), why_not=why_not)
    undo = Submit(point.who.seat, str(Undo()))
    takes_more = point.step + 1 < play.source.table.step and (point.is_entry or point.who.seat != play.seat)
    label = _("Correct the last entry") if point.is_entry else _("Undo")
    return Control(label, actions.AskToUndo() if takes_more or is_aided_by_undoing(play, point) else undo)


def best_button(play: Play) -> Control | None:
    """It picks the best dice or bid. A move that is not picked, such as a harvest, it plays."""
    if (best := play.advice.best) is None:
        return None
    game = play.table.game
    if not game.has("picking") or game.picking.picks_for(play.table.state, best.move) is None:
        throws_too = best.move.ASKS_FOR_A_THROW and play.scene().throws_at_once
        return move_control(play.advice.best_in_words(), play.seat, AndThrow(best.move) if throws_too else best.move)
    return Control(play.advice.best_in_words(), actions.PickBest())


def odds_of_the_pick(play: Play) -> str:
    main, second = (button.move if button else None for button in main_buttons(play))
    if main is None and isinstance(second, Move) and _takes_what_is_picked(play, second):
        return play.advice.odds_of(second)
    if main is None and play.advice.best and not play.draft.is_touched:  # such as keeping nothing, which needs no pick
        return play.advice.odds_of(play.advice.best.move)
    return play.advice.odds_of(main)


def _takes_what_is_picked(play: Play, move: Move) -> bool:
    """The second button takes all dice or none, unless it has a hopeless pick, which the main one never takes."""
    game, picked = play.table.game, play.draft.picked
    return bool(picked) and len(game.picking.picks_for(play.table.state, move) or ()) == len(picked)
