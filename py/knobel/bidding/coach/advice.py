"""What the coach says about the moves of Bidding Dice. A reason is given only where the figures bear it out."""

from knobel.bidding.coach.hindsight import hindsight as hindsight
from knobel.bidding.coach.round_ahead import why_the_round_goes_worse
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import State
from knobel.bidding.solver import odds
from knobel.bidding.solver.expert import outlook
from knobel.core.contract import Appraisal
from knobel.core.errors import N_
from knobel.core.moves import Move
from knobel.widgets.extras import Slip
from knobel.widgets.language import _, ngettext, percent

_BIDS = N_("Bids")
_TOO_LOW = Slip(_BIDS, N_("too low"), N_("You bid too low."))
_TOO_HIGH = Slip(_BIDS, N_("too high"), N_("You bid too high, and leave the good bids to the others."))
_GAVE_UP = Slip(_BIDS, N_("bet against too soon"), N_("You bet against too soon. Stay in the bidding for longer."))
_WRONG_KEEP = Slip(N_("Keeping dice"), N_("the wrong dice"), N_("You lose most by the dice that you keep."))
SLIPS: tuple[Slip, ...] = (_TOO_LOW, _TOO_HIGH, _GAVE_UP, _WRONG_KEEP)


def slip_of(chosen: Move, best: Move) -> Slip:
    match chosen, best:
        case Keep(), _:
            return _WRONG_KEEP
        case DropOut(), _:
            return _GAVE_UP
        case Bid(mine), Bid(better) if mine > better:
            return _TOO_HIGH
    return _TOO_LOW


def why_not(state: State, chosen: Appraisal, best: Appraisal) -> str | None:
    chance, other = chosen.chance or 0, best.chance or 0
    facts = {"chance": percent(chance), "other": percent(other)}
    best_is_likelier = other > chance and facts["other"] != facts["chance"]
    blue, violet = state.stakes
    match chosen.move, best.move:
        case DropOut(), Bid(bid) if best_is_likelier:
            return _("you score only on a miss ({chance}), and a bid of {bid} is made with {other}", bid=bid, **facts)
        case DropOut(), Bid(bid) if other * blue > chance * violet:
            return _(
                "a miss ({chance}) pays you {violet}, and making a bid of {bid} ({other}) pays {blue}",
                bid=bid,
                blue=blue,
                violet=violet,
                **facts,
            )
        case Bid(), DropOut() if best_is_likelier:
            return _("it is made with {chance}, and betting against scores with {other}", **facts)
        case Bid(), Bid(bid) if best_is_likelier:
            return _("its chance is {chance}, and that of a bid of {bid} is {other}", bid=bid, **facts)
        case Bid(mine), Bid(bid) if bid < mine and other * blue > (1 - other) * violet:
            return _("it leaves the others the bid of {bid}, which is made with {other}", bid=bid, **facts)
        case Keep(), Keep() if best_is_likelier:
            return _("it makes the task with {chance}, and the best dice with {other}", **facts)
        case Bid() | DropOut(), _:
            return why_the_round_goes_worse(state, chosen, best)
    return None


def odds_in_words(state: State, move: Move, chance: float) -> str:
    if isinstance(move, DropOut):
        return _("{chance} that a bid of {bid} is missed", chance=percent(chance), bid=state.lowest_bid)
    attempts = move.attempts if isinstance(move, Bid) else state.attempts_left
    return ngettext(
        "{chance} to make it in {n} throw", "{chance} to make it in {n} throws", attempts, chance=percent(chance)
    )


def look_ahead(state: State) -> None:
    outlook(state)


chances = odds.chances
