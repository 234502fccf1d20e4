"""The review of a game: what each move did to the chances to win, and whether that was luck or play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knobel.core.contract import Appraisal
from knobel.core.crib import CribRule
from knobel.core.moves import Move, NotYet
from knobel.core.seats import Outlook
from knobel.core.state import State
from knobel.games import Game
from knobel.table.table import Table

_COSTLY = 0.02
_BLUNDER = 0.06
_DECIDED = 0.01  # so near to 0 or to 1, a chance to win counts as settled
_COSTLIEST = 3
_NEGLIGIBLE = 0.0005
_DECIMALS_THAT_COUNT = 9


@dataclass(frozen=True)
class JudgedMove:
    """A choice between moves, with the best one beside it."""

    seat: int
    chosen: Appraisal
    best: Appraisal
    wins: tuple[float, ...]  # the seat's chance to win after each move that it had
    broken: CribRule | None = None  # the rule of the crib card that speaks against the chosen move
    by_the_card: float = 0.0  # the seat's chance to win after the card's move, if a rule was broken

    @property
    def mattered(self) -> bool:
        """It is false once the game is decided: lost even after the best move, or won even after the worst."""
        return max(self.wins) >= _DECIDED and min(self.wins) <= 1 - _DECIDED

    @property
    def stake(self) -> float:
        """Returns what the worst move would have lost."""
        return max(self.wins) - min(self.wins)

    @property
    def had_a_stake(self) -> bool:
        return self.stake > _NEGLIGIBLE

    @property
    def loss(self) -> float:
        return max(self.best.outlook[self.seat] - self.chosen.outlook[self.seat], 0.0)

    @property
    def is_costly(self) -> bool:
        return self.loss >= _COSTLY

    @property
    def is_a_blunder(self) -> bool:
        return self.loss >= _BLUNDER

    @property
    def is_as_good_as_the_best(self) -> bool:
        return self.loss <= _NEGLIGIBLE


def ranked_for(game: Game, state: State, seat: int) -> list[Appraisal]:
    """Lists every legal move, the best for that seat first. `appraise` ranks a team's moves for its first seat."""
    appraisals = game.strategy.appraise(state)
    if seat == state.to_move:
        return appraisals
    return sorted(appraisals, key=lambda appraisal: -round(appraisal.outlook[seat], _DECIMALS_THAT_COUNT))


def judge(game: Game, state: State, move: Move, seat: int) -> JudgedMove | None:
    """Returns None for a card, a throw or a foregone choice. `seat` is whoever decides, also for a team."""
    if move in state.out_of_turn():
        now, then = (game.strategy.outlook(each) for each in (state, state.after(move)))
        chosen, waiting = Appraisal(move, None, then), Appraisal(NotYet(), None, now)
        return JudgedMove(seat, chosen, waiting, (then[seat], now[seat]), _broken_by(game, state, move), now[seat])
    if move not in state.choices() or move == state.foregone_choice():
        return None
    appraisals = ranked_for(game, state, seat)
    chosen = next(appraisal for appraisal in appraisals if appraisal.move == move)
    wins, broken = {each.move: each.outlook[seat] for each in appraisals}, _broken_by(game, state, move)
    by_the_card = wins[game.crib.choose(state)] if broken else 0.0
    return JudgedMove(seat, chosen, appraisals[0], tuple(wins.values()), broken, by_the_card)


def _broken_by(game: Game, state: State, move: Move) -> CribRule | None:
    return game.crib.broken_by(state, move) if game.has("crib") else None


def alternatives(game: Game, state: State, decision: JudgedMove) -> list[Appraisal]:
    """Lists all that the seat could have done, the best first. To a move out of turn, the alternative is to wait."""
    if decision.best.move == NotYet():
        return sorted([decision.chosen, decision.best], key=lambda appraisal: -appraisal.outlook[decision.seat])
    return ranked_for(game, state, decision.seat)


@dataclass(frozen=True)
class Moment:
    """A position of the game, and the decision that was made in it, if any."""

    outlook: Outlook
    decision: JudgedMove | None


def moments(table: Table) -> Iterator[Moment]:
    """Yields a moment for each position, the last included."""
    for step, move in enumerate(table.moves):
        state, who = table.states[step], table.maker(step)
        decision = judge(table.game, state, move, who.seat) if who else None
        yield Moment(decision.best.outlook if decision else table.game.strategy.outlook(state), decision)
    yield Moment(table.game.strategy.outlook(table.state), None)


@dataclass(frozen=True)
class Split:
    """One seat's result: start + luck + skill + others = result."""

    start: float
    luck: float  # what the cards and the throws changed
    skill: float  # what the seat's own decisions lost against the best ones
    others: float  # what the others' decisions gave or took
    result: float


@dataclass(frozen=True)
class Review:
    moments: Sequence[Moment]

    def split(self, seat: int) -> Split:
        luck = skill = others = 0.0
        for moment, following in zip(self.moments, self.moments[1:], strict=False):
            decided = moment.decision.chosen.outlook[seat] if moment.decision else moment.outlook[seat]
            if moment.decision and moment.decision.seat == seat:
                skill += decided - moment.outlook[seat]
            else:
                others += decided - moment.outlook[seat]
            luck += following.outlook[seat] - decided
        return Split(self.moments[0].outlook[seat], luck, skill, others, self.moments[-1].outlook[seat])

    def decisions(self, seat: int) -> dict[int, JudgedMove]:
        """Returns that seat's decisions, by the number of moves before each."""
        made = ((step, moment.decision) for step, moment in enumerate(self.moments))
        return {step: decision for step, decision in made if decision and decision.seat == seat}

    def costliest(self, seat: int) -> list[tuple[int, JudgedMove]]:
        ranked = sorted(self.decisions(seat).items(), key=lambda item: -item[1].loss)
        return [(step, decision) for step, decision in ranked[:_COSTLIEST] if not decision.is_as_good_as_the_best]

    def loss_per_decision(self, seat: int) -> float:
        losses = [decision.loss for decision in self.decisions(seat).values()]
        return sum(losses) / max(len(losses), 1)


def in_points(split: Split) -> tuple[int, ...]:
    """Rounds the split to whole percentage points. Luck takes up the rounding, so that the parts still add up."""
    start, skill, others, result = (
        round(100 * part) for part in (split.start, split.skill, split.others, split.result)
    )
    return start, result - start - skill - others, skill, others, result
