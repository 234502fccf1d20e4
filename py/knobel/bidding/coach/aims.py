"""What a daily puzzle of Bidding Dice asks for. Each aim has exact odds, and a reason that a player can count."""

from knobel.bidding.board.words import move_name
from knobel.bidding.coach.count_words import count_in_words
from knobel.bidding.rules.crib import counted_by, fair_bid
from knobel.bidding.rules.moves import Bid, Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.bidding.solver import odds
from knobel.core.dice import Hand
from knobel.core.goal import Goal, Measure
from knobel.core.moves import Move
from knobel.core.puzzles import Solution, highest_of, settled
from knobel.widgets.language import _, number, percent, signed
from knobel.widgets.out_words import counting_favours, why_these_dice

_PAYING_BIDS_FIRST = 3  # so that a short list also shows the bids that are too bold


def _sum_to_reach(task: Goal) -> Measure | None:
    match task.options:
        case ((Measure("sum", ">=" | "<=") as measure,),):
            return measure
    return None


def _pips_a_die(measure: Measure, kept: Hand) -> float:
    """Returns what each of the other dice must show on average."""
    return (measure.number - sum(map(int, kept.faces))) / (DICE.size - len(kept))


def _kept_by(move: Move) -> Hand:
    return move.dice if isinstance(move, Keep) else DICE.empty


class LikeliestKeep:
    def solve(self, state: State) -> Solution | None:
        """It is tempting to keep the dice that count toward the task."""
        if state.due is not Decision.KEEP:
            return None
        task = state.current_task
        chances = {keep: odds.chance(task, state.attempts_left, _kept_by(keep)) for keep in state.choices()}
        counting = Keep(state.dice.picked(task.useful(state.dice)))
        return highest_of(chances, counting if counting in chances else None)

    def can_be_counted(self, state: State, best: Move, wrong: Move) -> bool:
        if (measure := _sum_to_reach(state.current_task)) is None:
            return counting_favours((state.current_task,), _kept_by(best), _kept_by(wrong))
        ours, theirs = (_pips_a_die(measure, _kept_by(move)) for move in (best, wrong))
        return ours < theirs if measure.comparison == ">=" else ours > theirs

    def question(self, state: State) -> str:
        return _("Keep the dice with the best chance to make the task.")

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        best = solution.best[0]
        keeps = {move_name(state, move): _kept_by(move) for move in (best, wrong)}
        if (measure := _sum_to_reach(state.current_task)) is None:
            return why_these_dice((state.current_task,), keeps)
        if self.can_be_counted(state, best, wrong):
            moral = _("Ask as little as you can of each die that you throw.")
        elif len(_kept_by(best)) < len(_kept_by(wrong)):
            moral = _("Every die that you throw is another try.")
        else:
            moral = _("The fewer dice you throw, the fewer must fall well.")
        return "\n".join([moral, *(_pips_in_words(measure, move, kept) for move, kept in keeps.items())])


def _pips_in_words(measure: Measure, move: str, kept: Hand) -> str:
    facts = {"move": move, "dice": DICE.size - len(kept), "pips": number(_pips_a_die(measure, kept), 1)}
    if measure.comparison == ">=":
        return _("“{move}” leaves {dice} to throw, for at least {pips} a die.", **facts)
    return _("“{move}” leaves {dice} to throw, for at most {pips} a die.", **facts)


def _attempts(move: Move) -> int:
    return move.attempts if isinstance(move, Bid) else 0


def _gain_on_a_rival(state: State, attempts: int) -> float:
    chance, (blue, violet) = odds.chance(state.current_task, attempts), state.stakes
    return chance * blue - (1 - chance) * violet


class LowestPayingBid:
    def solve(self, state: State) -> Solution | None:
        """The figure is what a bid gains on a rival who bets against it. It is tempting to go one lower."""
        if not (state.due is Decision.BID and state.lowest_bid is None):
            return None
        blue, violet = state.stakes
        gains = {Bid(bid): _gain_on_a_rival(state, bid) for bid in state.allowed_bids}
        paying = [bid for bid, gain in gains.items() if settled(gain) > 0]
        losing = [bid for bid in reversed(gains) if bid not in paying]
        if not paying:
            return None
        margin = settled(min(abs(gains[bid]) for bid in (paying[0], *losing)) / (blue + violet))
        ranked = [*paying[:_PAYING_BIDS_FIRST], *losing, *paying[_PAYING_BIDS_FIRST:]]
        tempting, rule = next(iter(losing), None), counted_by(state.current_task)
        return Solution({bid: gains[bid] for bid in ranked}, (paying[0],), margin, tempting, rule=rule)

    def can_be_counted(self, state: State, best: Move, wrong: Move) -> bool:
        return fair_bid(state.current_task) == _attempts(best)

    def question(self, state: State) -> str:
        blue, violet = state.stakes
        return _(
            "Made, you get {blue}; missed, the others get {violet}. Find the lowest bid that pays.",
            blue=blue,
            violet=violet,
        )

    def figure(self, state: State, move: Move, figure: float) -> str:
        """A higher bid gains more only if the others let it stand, so that figure would mislead."""
        chance, lower = percent(odds.chance(state.current_task, _attempts(move))), _attempts(move) - 1
        if lower and settled(_gain_on_a_rival(state, lower)) > 0:
            return _("{chance}, but not the lowest", chance=chance)
        return _("{chance}, {gain} points", chance=chance, gain=signed(figure, 2))

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        (blue, violet), task = state.stakes, state.current_task
        best, bid = _attempts(solution.best[0]), _attempts(wrong)
        stakes = _(
            "At {blue} points against {violet}, a bid pays if it works more than {violet} times in {both} ({needed}).",
            blue=blue,
            violet=violet,
            both=blue + violet,
            needed=percent(violet / (blue + violet)),
        )
        facts = {"best": best, "chance": percent(odds.chance(task, best))}
        chances = _("Indeed, a bid of {best} is enough with {chance}.", **facts)
        if short := min(bid, best - 1):
            chances = _(
                "Indeed, a bid of {short} falls short with {other}, and {best} is enough with {chance}.",
                short=short,
                other=percent(odds.chance(task, short)),
                **facts,
            )
        in_a_game = _("That is how low you may go. In a game, open higher and join a bid that pays.")
        return "\n".join([stakes, f"{count_in_words(task)} {chances}", in_a_game])
