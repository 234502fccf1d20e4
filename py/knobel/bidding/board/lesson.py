"""Teaches Bidding Dice in four rounds, in which the learner guesses first and then sees the odds."""

from collections.abc import Iterator

from knobel.bidding.board import guide
from knobel.bidding.rules import crib
from knobel.bidding.rules.moves import Bid, Keep
from knobel.bidding.rules.state import MOST_ROUNDS, Decision, State
from knobel.core import odds_loading
from knobel.core.moves import Move
from knobel.core.package_files import packaged
from knobel.core.state import Due
from knobel.widgets.language import _, percent
from knobel.widgets.scene import Chapter

RECORD = packaged("knobel.bidding", "lesson.json").decode()

ROUNDS_TAUGHT = 4
WORTH_A_BID = 0.4  # the chance of a fair bid, which the crib card finds by counting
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
        if state.round == ROUNDS_TAUGHT - 1 or (state.lowest_bid and state.lowest_bid not in state.allowed_bids):
            yield guide.joining()
    elif state.awaits_the_first_throw:
        yield guide.calling()
    elif state.due is Decision.KEEP and learner in state.still_in:
        yield guide.keeping()


def tip(state: State, learner: int) -> str:
    if state.due in (Due.CARD, Due.OVER):
        return _outcome(state, learner)
    if state.due is Decision.BID:
        return _bidding_tip(state, learner)
    if learner in state.dropouts:
        return _("You bet against this bid. If the throws run out, you score.")
    if state.due is Due.THROW:
        return _("Tap the face with the “?” to call the chance. Then throw.")
    return _("Tap the dice that help with the task, then throw the rest.")


def _bidding_tip(state: State, learner: int) -> str:
    if state.bidder != learner:
        return _("The lowest bid gets the dice. Watch what the other side does.")
    if state.lowest_bid is None and state.round == 0:
        return _("Guess, and tap a number. A bid pays if it works about 4 times in 10.")
    if state.lowest_bid is None:
        return _("Start higher than your guess. You can still come down later.")
    if state.lowest_bid in state.allowed_bids:
        return _("Does that work 4 times in 10? Then join it. If not, bet against.")
    if not state.allowed_bids:
        return _("Your bid has been joined, and none is lower. So you must bet against.")
    return _("Joined! Go one lower if that works 4 times in 10, or bet against.")


def _outcome(state: State, learner: int) -> str:
    """It judges the guess by its chance, and not by how the dice fell."""
    is_against = learner in state.dropouts
    has_scored = learner in state.scorers
    chance = odds_loading.if_loaded(lambda: _chance_of_the_bid(state))
    if chance is None:
        return _("The points are yours.") if has_scored else _("The points go to the other side.")
    facts = {"chance": percent(chance)}
    if is_against and chance >= WORTH_A_BID:
        if has_scored:
            return _("Lucky! At {chance}, that bid was likely enough to be worth having.", **facts)
        return _("At {chance}, that bid was worth having. Start high, and join such a bid.", **facts)
    if is_against:
        if has_scored:
            return _("Well judged: that bid had only {chance}. The violet points are yours.", **facts)
        return _("Bad luck. That bid had only {chance}, so your bet was right.", **facts)
    if chance < WORTH_A_BID:
        if has_scored:
            return _("Lucky! Your bid had only {chance}, which is too bold in the long run.", **facts)
        return _("Too bold: your bid had only {chance}.", **facts)
    if has_scored:
        return _("Well judged: your bid had {chance}. The blue points are yours.", **facts)
    return _("Bad luck. At {chance}, your bid was a good one.", **facts)


def _chance_of_the_bid(state: State) -> float:
    from knobel.bidding.solver import odds

    return odds.chance(state.current_task, state.lowest_bid or 0)


def _chances(state: State) -> dict[Move, float]:
    from knobel.bidding.solver import odds

    return {move: chance or 0 for move, chance in odds.chances(state).items()}


def good_move(state: State, learner: int) -> Move | None:
    if not isinstance(state.due, Decision):
        return None
    chances = _chances(state)
    if state.due is Decision.KEEP:
        return max(chances, key=chances.__getitem__)
    worth_it = (bid for bid in state.allowed_bids if chances[Bid(bid)] >= WORTH_A_BID)
    # The first round is a plain guess, since joining has not been explained yet.
    return crib.bid_for(state, next(worth_it, state.rules.top_bid + 1), crib.OPEN if state.round == 0 else None)


def fault_of(state: State, move: Move, learner: int) -> str | None:
    """A bid is never stopped: it is the learner's guess, and the reveal answers it."""
    if not isinstance(move, Keep):
        return None
    chances = _chances(state)
    if (best := max(chances.values())) - chances[move] <= _CLEARLY_WORSE:
        return None
    facts = {"chance": percent(chances[move]), "other": percent(best)}
    return _("That leaves you a chance of {chance}. With other dice it is {other}.", **facts)


def is_complete(state: State) -> bool:
    return state.due is Due.CARD and state.round == ROUNDS_TAUGHT - 1


def farewell() -> Chapter:
    return Chapter(
        _("Now you can play!"),
        _(
            "Blue pays more than violet, so a bid is fair from about 4 chances in 10. Join it, and bet against any "
            "lower one. The crib card shows how to count it. A real game has {rounds} rounds, and later ones pay more.",
            rounds=MOST_ROUNDS,
        ),
        guide.two_ways_to_score(),
    )
