"""What a puzzle of Bidding Dice may ask for. Each aim has exact odds."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from knobel.bidding.board.words import move_name
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import Decision, State
from knobel.bidding.solver import odds
from knobel.core.moves import Move
from knobel.core.puzzles import Solution, highest_of, settled
from knobel.widgets.language import _, number, percent, sentence, signed

_FEELS_SAFE = 2 / 3
_PAYING_BIDS_FIRST = 5  # so that a short list also shows the bids that are too bold


def _chance_and_gain(chance: float, gain: float) -> str:
    return _("{chance}, {gain} points", chance=percent(chance), gain=signed(gain, 2))


class LikeliestKeep:
    def solve(self, state: State) -> Solution | None:
        """It is tempting to keep the dice that count toward the task."""
        if state.due is not Decision.KEEP:
            return None
        task = state.current_task
        keeps = (move for move in state.choices() if isinstance(move, Keep))
        chances: dict[Move, float] = {keep: odds.chance(task, state.attempts_left, keep.dice) for keep in keeps}
        ticked = Keep(state.dice.picked(task.useful(state.dice)))
        return highest_of(chances, ticked if ticked.dice and ticked in chances else None)

    def question(self, state: State) -> str:
        return _("Keep the dice with the best chance to make the task.")

    def figure(self, state: State, move: Move, figure: float) -> str:
        return percent(figure, 1)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        best = solution.best[0]
        facts = {
            "best": move_name(state, best),
            "wrong": move_name(state, wrong),
            "chance": percent(solution.figures[best]),
            "other": percent(solution.figures[wrong]),
        }
        if isinstance(best, Keep) and isinstance(wrong, Keep) and len(best.dice) < len(wrong.dice):
            return _(
                "“{best}” leaves more dice to throw than “{wrong}”, and that pays: {chance} against {other}.", **facts
            )
        return _("After “{best}” you make the task more often than after “{wrong}”: {chance} against {other}.", **facts)


def _settled_by(state: State, move: Move) -> State:
    """The teams, if nobody bids after that move."""
    state = state.after(move)
    while state.due is Decision.BID:
        state = state.after(DropOut())
    return state


def _chance_to_score(state: State, move: Move) -> float:
    attempts = _settled_by(state, move).attempts_left
    return (odds.chance if isinstance(move, Bid) else odds.miss)(state.current_task, attempts)


def _gain_on_a_rival(state: State, attempts: int) -> float:
    chance, (blue, violet) = odds.chance(state.current_task, attempts), state.stakes
    return chance * blue - (1 - chance) * violet


class LowestPayingBid:
    def solve(self, state: State) -> Solution | None:
        """The figure is what a bid gains on a rival who bets against it. It is tempting to bid what feels safe."""
        if not (state.due is Decision.BID and state.lowest_bid is None and state.seats == 2):
            return None
        blue, violet = state.stakes
        chances = {Bid(bid): odds.chance(state.current_task, bid) for bid in state.allowed_bids}
        gains = {Bid(bid): _gain_on_a_rival(state, bid) for bid in state.allowed_bids}
        paying = [bid for bid, gain in gains.items() if settled(gain) > 0]
        losing = [bid for bid in reversed(gains) if bid not in paying]
        if not (paying and losing):
            return None
        margin = settled(min(gains[paying[0]], -gains[losing[0]]) / (blue + violet))
        safe = next((bid for bid in paying if settled(chances[bid] - _FEELS_SAFE) >= 0), None)
        ranked = [*paying[:_PAYING_BIDS_FIRST], *losing, *paying[_PAYING_BIDS_FIRST:]]
        return Solution({bid: gains[bid] for bid in ranked}, (paying[0],), margin, safe)

    def question(self, state: State) -> str:
        blue, violet = state.stakes
        return _(
            "Find the lowest bid that pays on average: made, you get {blue}; missed, your rival gets {violet}.",
            blue=blue,
            violet=violet,
        )

    def figure(self, state: State, move: Move, figure: float) -> str:
        """A higher bid gains more only if the rival lets it stand, so that figure would mislead."""
        chance, lower = _chance_to_score(state, move), _settled_by(state, move).attempts_left - 1
        if lower and settled(_gain_on_a_rival(state, lower)) > 0:
            return _("{chance}, but not the lowest", chance=percent(chance))
        return _chance_and_gain(chance, figure)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        blue, violet = state.stakes
        best = solution.best[0]
        facts = {
            "needed": percent(violet / (blue + violet)),
            "best": state.after(best).lowest_bid,
            "wrong": state.after(wrong).lowest_bid,
            "chance": percent(_chance_to_score(state, best)),
            "other": percent(_chance_to_score(state, wrong)),
        }
        if solution.figures[wrong] > solution.figures[best]:
            return _(
                "A bid of {wrong} is safer, but lets your rival go lower: "
                "{best} is made with {chance}, and anything above {needed} pays.",
                **facts,
            )
        return _(
            "A bid of {wrong} is too bold: it is made with only {other}, "
            "and it takes more than {needed} to pay, as {best} does with {chance}.",
            **facts,
        )


def _gain_on_the_others(teams: State, seat: int) -> float:
    """On average, once the bidding is over: that seat's points in this round, less the mean of the others'."""

    def gain(scores: tuple[int, ...]) -> float:
        points = [after - before for after, before in zip(scores, teams.scores, strict=True)]
        own = points.pop(seat)
        return own - sum(points) / len(points)

    made = odds.chance(teams.current_task, teams.attempts_left)
    return made * gain(teams.scores_if_made) + (1 - made) * gain(teams.scores_if_missed)


def _by_points(state: State, gains: Mapping[Move, float]) -> Solution:
    """The margin is a share of what is at stake, to be comparable with a chance."""
    solution = highest_of(gains)
    return replace(solution, margin=settled(solution.margin / max(sum(state.stakes), 1)))


class LastWord:
    def solve(self, state: State) -> Solution | None:
        if state.due is not Decision.BID or state.lowest_bid is None:
            return None
        gains = {move: _gain_on_the_others(_settled_by(state, move), state.bidder) for move in state.choices()}
        return _by_points(state, gains)

    def question(self, state: State) -> str:
        return _("If nobody bids after you, which move gains you the most points on the others, on average?")

    def figure(self, state: State, move: Move, figure: float) -> str:
        return _chance_and_gain(_chance_to_score(state, move), figure)

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        blue, violet = state.stakes

        def prospect(move: Move) -> str:
            return _(
                "“{move}” scores {points} with a chance of {chance}",
                move=move_name(state, move),
                points=blue if isinstance(move, Bid) else violet,
                chance=percent(_chance_to_score(state, move)),
            )

        best = solution.best[0]
        return _(
            "{best}, and {wrong}; counting what the others score, the first is worth {lead} points more.",
            best=prospect(best),
            wrong=prospect(wrong),
            lead=number(solution.figures[best] - solution.figures[wrong], 2),
        )


@lru_cache(maxsize=256)
def _end_of_the_duel(state: State) -> State:
    """The teams, if both bid on for the most points in this round."""
    if state.due is not Decision.BID:
        return state
    endings = (_end_of_the_duel(state.after(move)) for move in state.choices())
    return max(endings, key=lambda teams: _gain_on_the_others(teams, state.bidder))


class Duel:
    def solve(self, state: State) -> Solution | None:
        if state.due is not Decision.BID or state.seats != 2:
            return None
        endings = {move: _end_of_the_duel(state.after(move)) for move in state.choices()}
        return _by_points(state, {move: _gain_on_the_others(teams, state.bidder) for move, teams in endings.items()})

    def question(self, state: State) -> str:
        return _("Which move gains you the most points in this round on average, if your rival answers just as well?")

    def figure(self, state: State, move: Move, figure: float) -> str:
        return _("{gain} points", gain=signed(figure, 2))

    def why(self, state: State, solution: Solution, wrong: Move) -> str:
        def outcome(move: Move) -> str:
            teams = _end_of_the_duel(state.after(move))
            facts = {
                "move": move_name(state, move),
                "bid": teams.attempts_left,
                "chance": percent(odds.chance(state.current_task, teams.attempts_left)),
            }
            if state.bidder in teams.still_in:
                return _("after “{move}” the bidding ends with you on {bid}, which is made with {chance}", **facts)
            return _("after “{move}” the bidding ends with your rival on {bid}, which is made with {chance}", **facts)

        return sentence(f"{outcome(solution.best[0])}; {outcome(wrong)}.")
