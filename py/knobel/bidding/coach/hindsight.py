"""What the exact odds say once a decision is made: the chance of the bid, its swings, and a word on a keep."""

from collections.abc import Sequence
from dataclasses import replace

from knobel.bidding.rules.moves import Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.bidding.solver import odds
from knobel.core.dice import Hand
from knobel.core.moves import Move, Throw
from knobel.core.state import Due
from knobel.widgets.dice import hand_words
from knobel.widgets.language import _, percent
from knobel.widgets.players import Player
from knobel.widgets.scene import Hindsight

_POOR_LOSS = 0.06
_POOR_SHARE = 0.6  # of the best chance. Among long shots, a small loss is a large one
_LEAST_WORTH_A_WORD = 0.02
_GOOD_GAIN = 0.03


def hindsight(states: Sequence[State], moves: Sequence[Move], players: Sequence[Player]) -> Hindsight:
    """The figures are `bid`, the chance before the first throw, and `before` and `now`, around the latest throw.

    There are none until the first throw, as the chance can be called till then.
    """
    state = states[-1]
    if state.task is None or state.due is Decision.BID or state.awaits_the_first_throw:
        return Hindsight()
    lying = len(moves) if state.thrown else len(moves) - 1  # a keep does not move the meter
    is_first = states[lying - 1].awaits_the_first_throw
    of_the_bid = odds.chance(state.task, state.lowest_bid or 0)
    now = _chance_at_best(states[lying])
    before = of_the_bid if is_first else _chance_at_best(states[lying - 2])
    spoken = [
        _("The true chance: {chance}", chance=percent(of_the_bid)) + "." if is_first else "",
        _("The chance is now {chance}.", chance=percent(now)) if state.due in (Decision.KEEP, Due.THROW) else "",
    ]
    figures = {"bid": of_the_bid, "before": before, "now": now}
    return replace(_remark(states, moves, players), figures=figures, spoken=" ".join(spoken).strip())


def _chance_at_best(state: State) -> float:
    if state.due is not Decision.KEEP:
        return float(state.made_it)
    task, left = state.current_task, state.attempts_left
    return odds.chance(task, left, odds.best_keep(task, state.dice, left))


def _remark(states: Sequence[State], moves: Sequence[Move], players: Sequence[Player]) -> Hindsight:
    """Remarks on the keep that was just made, unless bots made it or the game is over. Its throw may have followed."""
    step = len(moves) - 1 - isinstance(moves[-1], Throw)
    state, move = states[step], moves[step]
    if states[-1].over or not isinstance(move, Keep) or all(players[seat].level for seat in state.still_in):
        return Hindsight()
    return _on_the_keep(state, move.dice, step)


def _on_the_keep(state: State, kept: Hand, step: int) -> Hindsight:
    """A keep is notably good if it is the best, and clearly better than the dice that merely count for the task."""
    task, left, dice = state.current_task, state.attempts_left, state.dice
    best = odds.best_keep(task, dice, left)
    plain = dice.picked(sorted(task.useful(dice))[: DICE.size - 1])
    chance, at_best, plainly = (odds.chance(task, left, each) for each in (kept, best, plain))
    loss, facts = at_best - chance, {"chance": percent(chance), "best": percent(at_best)}
    if loss >= _POOR_LOSS or (loss >= _LEAST_WORTH_A_WORD and chance <= _POOR_SHARE * at_best):
        if not best:
            return Hindsight(
                remark=_("Earlier, keeping none was better: {best}, not {chance}.", **facts), criticises=step
            )
        words = hand_words(DICE, best).replace(", ", "·")
        remark = _("Earlier, keeping {dice} was better: {best}, not {chance}.", dice=words, **facts)
        return Hindsight(remark=remark, criticises=step)
    if facts["chance"] == facts["best"] and chance - plainly >= _GOOD_GAIN:
        return Hindsight(remark=_("That was a sharp keep! None was better."))
    return Hindsight()
