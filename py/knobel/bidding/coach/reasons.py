"""Why one move of Bidding Dice is worse than another. A reason is given only where the odds bear it out."""

from knobel.bidding.coach.round_ahead import why_the_round_goes_worse
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import DICE, State
from knobel.bidding.solver.steady import paying_bid
from knobel.core.contract import Appraisal
from knobel.widgets.dice_reasons import better_pick, rising_chance
from knobel.widgets.language import _, ngettext, percent


def why_not(state: State, chosen: Appraisal, best: Appraisal) -> str | None:
    chance, other = chosen.chance or 0, best.chance or 0
    is_likelier = other > chance and percent(other) != percent(chance)
    paying = paying_bid(state)
    match chosen.move, best.move:
        case Keep(kept), Keep(better):
            pick = better_pick(DICE, kept, better, _("the task"))
            return f"{pick} {rising_chance(chance, other)}" if is_likelier else None
        case Bid(mine), Bid(bid) if mine > bid >= paying:
            return _(
                "It leaves the others the bid of {bid}, which still pays: it is made with {chance}.",
                bid=bid,
                chance=percent(other),
            )
        case DropOut(), Bid(bid) if bid >= paying:
            return _(
                "It is too soon to give up: a bid of {bid} is made with {chance}, and a bid pays from {needed} up.",
                bid=bid,
                chance=percent(other),
                needed=_break_even(state),
            )
        case Bid(mine), _ if mine < paying and is_likelier and percent(chance) != _break_even(state):
            return ngettext(
                "{n} throw is too few for this task: it is made with {chance}, and a bid pays only from {needed} up.",
                "{n} throws are too few for this task: it is made with {chance}, and a bid pays only from {needed} up.",
                mine,
                chance=percent(chance),
                needed=_break_even(state),
            )
        case Bid(mine), better if mine >= paying and not (isinstance(better, Bid) and better.attempts < mine):
            # The lessons teach to bid for as long as it pays, so this must say why that is not enough here.
            return _(
                "This bid pays on points, but that is not all. {reason}",
                reason=why_the_round_goes_worse(state, chosen, best)
                or _("The scores and the others' answers count too."),
            )
    return why_the_round_goes_worse(state, chosen, best)


def _break_even(state: State) -> str:
    blue, violet = state.stakes
    return percent(violet / (blue + violet) if violet else 0)
