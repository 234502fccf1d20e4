"""The lesson of Bidding Dice: four rounds, to bid and throw, to bet against a bid, to be joined, and to join."""

from collections.abc import Iterator

from knobel.bidding.board import guide
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import ROUNDS, Decision, State
from knobel.core.moves import Move
from knobel.core.package_files import packaged
from knobel.core.state import Due
from knobel.widgets.language import _, percent
from knobel.widgets.scene import Chapter

RECORD = packaged("knobel.bidding", "lesson.json").decode()

_ROUNDS_TAUGHT = 4
_UNLIKELY, _EVEN, _LIKELY = 0.35, 0.5, 0.6
_CLEARLY_WORSE = 0.1


def ideas(state: State, learner: int) -> Iterator[Chapter]:
    if state.round > 0:
        yield guide.reading_the_tableau(state)
    if state.due is Decision.BID and state.bidder == learner:
        if state.lowest_bid is None:
            yield guide.aim()
            yield guide.bidding()
        elif state.lowest_bid in state.allowed_bids:
            yield guide.betting_against(state)
        else:
            yield guide.joining()
    elif state.due is Decision.KEEP and learner in state.still_in:
        yield guide.keeping()
        yield guide.reading_the_signs()


def tip(state: State, learner: int) -> str:
    if state.due in (Due.CARD, Due.OVER):
        return _outcome(state, learner)
    if state.due is Decision.BID:
        return _bidding_tip(state, learner)
    if learner in state.dropouts:
        return _("You bet against this bid. If the throws run out, you score.")
    if state.due is Due.THROW:
        return _("The bid is yours. Meet the task before your throws run out!")
    return _("Tap the dice that help with the task, then throw the rest.")


def _bidding_tip(state: State, learner: int) -> str:
    if state.bidder != learner:
        return _("The lowest bid gets the dice. Watch what the other side does.")
    if state.lowest_bid is None:
        return _("How many throws do you need? Bid low, but with an even chance or more.")
    if state.lowest_bid in state.allowed_bids:
        return _("Is that bid likely to work? Then join it. If not, bet against.")
    if not state.allowed_bids:
        return _("Your bid has been joined, and none is lower. So you must bet against.")
    return _("Your bid has been joined. Go lower if you dare, or bet against.")


def _outcome(state: State, learner: int) -> str:
    if learner in state.dropouts:
        if state.made_it:
            return _("The bid was made, so your bet against it pays nothing.")
        return _("Missed! You bet against it, so the violet points are yours.")
    if state.made_it:
        return _("Made it! The blue points are yours.")
    return _("Missed. Even a good bid can fail, and then the other side scores.")


def _chances(state: State) -> dict[Move, float]:
    from knobel.bidding.solver import odds

    return {move: chance or 0 for move, chance in odds.chances(state).items()}


def good_move(state: State, learner: int) -> Move | None:
    if state.due is Decision.KEEP:
        chances = _chances(state)
        return max(chances, key=chances.__getitem__)
    if state.due is not Decision.BID:
        return None
    chances = _chances(state)
    bids = [Bid(bid) for bid in state.allowed_bids]
    if even := next((bid for bid in bids if chances[bid] >= _EVEN), None):
        return even
    if not state.lowest_bid or (bids and chances[bids[-1]] > max(chances[DropOut()], _UNLIKELY)):
        return bids[-1]
    return DropOut()


def is_offered_at_once(state: State) -> bool:
    return False


def fault_of(state: State, move: Move, learner: int) -> str | None:
    good = good_move(state, learner)
    if good is None or good == move:
        return None
    chances = _chances(state)
    facts = {"chance": percent(chances[move]), "other": percent(chances[good])}
    match move, good:
        case Keep(), _ if chances[good] - chances[move] > _CLEARLY_WORSE:
            return _(
                "That leaves you a chance of {chance}. Keep the dice that fit the task, and it is {other}.", **facts
            )
        case Bid(), Bid(bid) if chances[move] < _UNLIKELY:
            return _("Too bold: that works with only {chance}. A bid of {bid} works with {other}.", bid=bid, **facts)
        case Bid(), DropOut() if chances[move] < _UNLIKELY:
            return _("Too bold: that works with only {chance}. Betting against wins with {other}.", **facts)
        case Bid(mine), Bid() if chances.get(Bid(mine - 1), 0) >= _LIKELY:
            return _(
                "So high a bid is easy to take from you. Even {bid} works with {other}.", bid=good.attempts, **facts
            )
        case DropOut(), Bid(bid) if chances[good] >= _LIKELY:
            return _("Your bet wins with only {chance}. A bid of {bid} works with {other}.", bid=bid, **facts)
    return None


def is_complete(state: State) -> bool:
    return state.due is Due.CARD and state.round == _ROUNDS_TAUGHT - 1


def farewell() -> Chapter:
    return Chapter(
        _("Now you can play!"),
        _(
            "Bid when the chance is good, and bet against when it is not. A real game has {rounds} rounds, and the "
            "later ones pay more.",
            rounds=ROUNDS,
        ),
        guide.two_ways_to_score(),
    )
