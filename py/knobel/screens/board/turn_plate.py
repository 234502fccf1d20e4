"""Draws the plate above the buttons. Its face, name and colour say whose turn it is, and its words what is asked."""

import htpy as h

from knobel.screens.board.buttons import best_button, odds_of_the_pick
from knobel.screens.board.play import Play
from knobel.widgets.controls import icon, wired
from knobel.widgets.dice import hand_picture, hand_words, sprite
from knobel.widgets.language import _


def turn_plate(play: Play) -> h.Element:
    """A hint or a remark stands under the question, and never in its place."""
    player = None if play.mover is None else play.players[play.mover]
    css = f"counsel seat-{player.seat}" if player else "counsel"
    face = player is not None and sprite("face", f"avatar-{player.face}")
    prompt = h.span(".prompt", id="prompt")[_with_a_bold_name(play.prompt(), player.name if player else "")]
    if play.was_skipped and not play.draft.is_touched:
        return h.a(class_=css, id="recap", href=play.sheet("log"))[face, prompt, h.span(".advice")[play.recap()]]
    odds = odds_of_the_pick(play)
    if best := best_button(play):
        is_another_pick = play.draft.is_touched and bool(odds)
        advice = h.span(class_=["advice", {"unseen": not is_another_pick}], id="advice")[odds]
        hint = h.b(class_=["best", {"unseen": is_another_pick}])[icon("star"), _with_its_dice(play, best.label)]
        return wired(best, "best", f"{css} with-hint")[face, prompt, advice, hint]
    return h.p(class_=css)[face, prompt, h.span(".advice", id="advice")[odds or _how_to_suggest(play) or play.remark]]


def _how_to_suggest(play: Play) -> str:
    return "" if play.draft.suggester is None else _("Tap dice to suggest them.")


def _with_a_bold_name(text: str, name: str) -> h.Node:
    before, found, after = text.partition(name) if name else (text, "", "")
    return [before, bool(found) and h.b(".mover")[found], after]


def _with_its_dice(play: Play, hint: str) -> h.Node:
    """The dice of the best move are drawn, as a bare “4” could be a count."""
    dice, move = play.table.game.rules.DICE, play.advice.best and play.advice.best.move
    if not (hand := getattr(move, "dice", None)):
        return hint
    before, found, after = hint.partition(hand_words(dice, hand))
    return [before, bool(found) and hand_picture(dice, hand), after]
