"""Explains a decision that was not the best: by the crib rule that it broke, or else by a reason of its position."""

from dataclasses import dataclass

from knobel.coach.review import JudgedMove, Review, alternatives
from knobel.core.crib import CribRule
from knobel.core.moves import Move, NotYet
from knobel.core.state import State
from knobel.games import Game
from knobel.widgets.language import _

AS_GOOD = 0.01  # the estimated chance to win cannot tell such moves apart


@dataclass(frozen=True)
class Explanation:
    better: Move  # the best, or the move of the rule if that is as good
    rule: CribRule | None  # only where following the card would have been clearly better
    reason: str  # why the best move is better
    card_falls_short: str = ""  # a sentence, where the card does not lead to the best move
    card_allows_it: bool = False


def key_decisions(review: Review, seat: int) -> list[tuple[int, JudgedMove]]:
    """Returns the few decisions that cost the most, in the order of the game."""
    return sorted((step, each) for step, each in review.costliest(seat) if each.loss > AS_GOOD)


def explain(game: Game, state: State, decision: JudgedMove) -> Explanation:
    reason = game.coach.why_not(state, decision.chosen, decision.best) if game.has("coach") else None
    reason = reason or _("No one thing shows why: the coach weighs the whole position.")
    best = decision.best.move
    if not game.has("crib"):
        return Explanation(best, None, reason)
    if (rule := game.crib.broken_by(state, decision.chosen.move)) is None:
        allowed = _("The crib card allows this move, but here it falls short.")
        return Explanation(best, None, reason, allowed, card_allows_it=True)
    by_the_card = best if best == NotYet() else game.crib.choose(state)
    win = next(each.outlook[decision.seat] for each in alternatives(game, state, decision) if each.move == by_the_card)
    cards_loss = decision.best.outlook[decision.seat] - win
    is_clearly_better = decision.loss - cards_loss > max(AS_GOOD, cards_loss)
    if cards_loss <= AS_GOOD:
        return Explanation(by_the_card, rule, reason) if is_clearly_better else Explanation(best, None, reason)
    name = game.words.move_name(state, by_the_card)
    if is_clearly_better:
        return Explanation(best, rule, reason, _("The crib card says “{move}”: better, but not the best.", move=name))
    return Explanation(best, None, reason, _("The crib card says “{move}”, but here that falls short too.", move=name))
