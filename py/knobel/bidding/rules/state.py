"""The rules of Bidding Dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from knobel.bidding.rules.dice import DICE as DICE
from knobel.bidding.rules.moves import Bid, DropOut, Keep, read_move
from knobel.core import state as core
from knobel.core.dice import Hand
from knobel.core.errors import N_, IllegalMove
from knobel.core.goal import Goal, within_reach
from knobel.core.moves import Deal, Move, Throw
from knobel.core.options import Option, check_seating, checked_rules, head_start
from knobel.core.seats import clockwise, replaced
from knobel.core.state import Due, QuickCopies

if TYPE_CHECKING:
    from knobel.core.sketch import SketchRow

MOST_ROUNDS = 10
MOST_ATTEMPTS = 50
OPTIONS: tuple[Option, ...] = (
    Option("rounds", N_("Rounds"), MOST_ROUNDS, 1, MOST_ROUNDS),
    Option("blue", N_("Blue points: the team makes it"), (3, 3, 4, 4, 5, 5, 6, 6, 7, 8), 0, 100),
    Option("violet", N_("Violet points: the team misses"), (2, 2, 2, 3, 3, 3, 4, 4, 4, 5), 0, 100),
    Option("top_bid", N_("Top bid"), 12, 1, MOST_ATTEMPTS),
    head_start(N_("Head start in points")),
)


class Decision(StrEnum):
    BID = "bid"
    KEEP = "keep"


_WAITING_FOR = {
    Due.CARD: N_("A card is due, not “{verb}”."),
    Decision.BID: N_("A bid is due, not “{verb}”."),
    Due.THROW: N_("A throw is due, not “{verb}”."),
    Decision.KEEP: N_("The team must say what it keeps, not “{verb}”."),
    Due.OVER: N_("The game is over."),
}


@dataclass(frozen=True)
class HouseRules:
    rounds: int
    blue: tuple[int, ...]  # this and the next have the points of a full game, whatever `rounds` is
    violet: tuple[int, ...]
    top_bid: int

    def stakes_from(self, round_: int) -> list[tuple[int, int]]:
        """Returns the blue and violet points of that round, and of each that follows it."""
        return [(self.blue[at], self.violet[at]) for at in range(round_, self.rounds)]


@dataclass(frozen=True, repr=False)
class State(core.State, QuickCopies):
    """Between two rounds the task, the stones and the dice are still those of the round just played."""

    game = "bidding"
    dice_set = DICE
    sprites_package = "knobel.bidding"

    rules: HouseRules
    first: int
    scores: tuple[int, ...]
    stones: tuple[int | None, ...]  # each seat's bid
    due: Due | Decision = Due.CARD
    round: int = -1
    task: Goal | None = None
    dropouts: frozenset[int] = frozenset()
    bidder: int = 0
    attempts_left: int = 0
    kept: Hand = DICE.empty
    thrown: Hand = DICE.empty

    @property
    def current_task(self) -> Goal:
        if self.task is None:
            raise LookupError("no card has been turned up yet")
        return self.task

    @property
    def stakes(self) -> tuple[int, int]:
        """Returns this round's blue and violet points."""
        return self.rules.blue[self.round], self.rules.violet[self.round]

    @property
    def is_last_round(self) -> bool:
        return self.round == self.rules.rounds - 1

    @property
    def start_player(self) -> int:
        return (self.first + self.round) % self.seats

    @property
    def still_in(self) -> tuple[int, ...]:
        """Lists the seats that are not out, clockwise from the start player. After the bidding, they are the team."""
        return _still_in(self.start_player, self.seats, self.dropouts)

    @property
    def lowest_bid(self) -> int | None:
        return min(filter(None, self.stones), default=None)

    @property
    def dice(self) -> Hand:
        return self.kept + self.thrown

    @property
    def made_it(self) -> bool:
        return self.task is not None and bool(self.thrown) and self.task.met_by(self.dice)

    @property
    def scorers(self) -> tuple[int, ...]:
        """Says who scores a round that has ended: the team if it made the task, and else the dropouts."""
        return self.still_in if self.made_it else tuple(sorted(self.dropouts))

    @property
    def points_scored(self) -> int:
        """Returns what each of the `scorers` gets."""
        blue, violet = self.stakes
        return blue if self.made_it else violet

    @property
    def task_is_out_of_reach(self) -> bool:
        """Kept dice may be thrown again later, so only the last attempt is bound to them."""
        if self.due in (Due.CARD, Due.OVER):
            return not self.made_it
        is_last = self.due is Due.THROW and self.attempts_left == 1
        return not within_reach(self.current_task, self.kept if is_last else DICE.empty)

    @property
    def actors(self) -> tuple[int, ...]:
        if self.due is Decision.BID:
            return (self.bidder,)
        if self.due in (Due.THROW, Decision.KEEP):
            return self.still_in
        return tuple(range(self.seats)) if self.due is Due.CARD and self.task else ()

    @property
    def to_throw(self) -> tuple[int, ...]:
        return DICE.missing_from(self.kept)

    @property
    def allowed_bids(self) -> range:
        """Any bid opens. Later ones undercut the lowest, or join it if the bidder's stone is not there yet."""
        if (lowest := self.lowest_bid) is None:
            return range(1, self.rules.top_bid + 1)
        return range(1, lowest + (self.stones[self.bidder] != lowest))

    @property
    def bidding_is_over(self) -> bool:
        """Someone has dropped out, and all the others stand on one bid."""
        return bool(self.dropouts) and len({self.stones[seat] for seat in self.still_in}) == 1

    @property
    def awaits_the_first_throw(self) -> bool:
        return self.due is Due.THROW and self.attempts_left == self.lowest_bid

    def choices(self) -> tuple[Move, ...]:
        if self.due is Decision.BID:
            return _bids(self.allowed_bids) + ((DropOut(),) if self.lowest_bid else ())
        if self.due is Decision.KEEP:
            return keeps_from(self.dice)
        return ()

    def own_facts(self) -> dict[str, Any]:
        from knobel.bidding.rules.facts import facts  # only programs ask, so the browser never loads it

        return facts(self)

    def own_rows(self) -> list["SketchRow"]:
        from knobel.bidding.rules.facts import sketch

        return sketch(self)

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def after(self, move: Move) -> "State":
        match self.due, move:
            case Due.CARD, Deal(card):
                return self._turn_up(card[0])
            case Decision.BID, Bid(attempts):
                return self._bid(attempts)
            case Decision.BID, DropOut():
                return self._drop_out()
            case Due.THROW, Throw(dice):
                return self._roll(dice)
            case Decision.KEEP, Keep(dice):
                return self._keep(dice)
        raise IllegalMove(_WAITING_FOR[self.due], verb=move.VERB)

    def _turn_up(self, task: Goal) -> "State":
        fresh = State(self.rules, self.first, self.scores, (None,) * self.seats, Decision.BID, self.round + 1, task)
        return fresh._but(bidder=fresh.start_player)

    def _bid(self, bid: int) -> "State":
        if not self.allowed_bids:
            raise IllegalMove(N_("Everyone stands on 1, so the only move is to drop out."))
        if bid not in self.allowed_bids:
            raise IllegalMove(N_("The bid must be from 1 to {highest}."), highest=self.allowed_bids[-1])
        return self._but(stones=replaced(self.stones, self.bidder, bid))._go_on_bidding()

    def _drop_out(self) -> "State":
        if self.lowest_bid is None:
            raise IllegalMove(N_("The start player must bid."))
        stones = replaced(self.stones, self.bidder, None)
        return self._but(stones=stones, dropouts=self.dropouts | {self.bidder})._go_on_bidding()

    def _go_on_bidding(self) -> "State":
        if self.bidding_is_over:
            return self._but(due=Due.THROW, attempts_left=self.lowest_bid or 0)
        return self._but(bidder=_still_in(self.bidder + 1, self.seats, self.dropouts)[0])

    def _roll(self, thrown: Hand) -> "State":
        if thrown.sizes != self.to_throw:
            raise IllegalMove(N_("The number of dice thrown must be {count}."), count=self.to_throw[0])
        state = self._but(due=Decision.KEEP, thrown=thrown, attempts_left=self.attempts_left - 1)
        if state.made_it:
            return state._end_the_round(self.scores_if_made)
        return state if state.attempts_left else state._end_the_round(self.scores_if_missed)

    def _end_the_round(self, scores: tuple[int, ...]) -> "State":
        return self._but(due=Due.OVER if self.is_last_round else Due.CARD, scores=scores)

    def _keep(self, kept: Hand) -> "State":
        if not self.dice.holds(kept):
            raise IllegalMove(N_("The dice on the table are {dice}."), dice=self.dice)
        return self._but(due=Due.THROW, kept=kept, thrown=DICE.empty)

    @property
    def scores_if_made(self) -> tuple[int, ...]:
        blue = self.rules.blue[self.round]
        return tuple(score + blue * (seat not in self.dropouts) for seat, score in enumerate(self.scores))

    @property
    def scores_if_missed(self) -> tuple[int, ...]:
        violet = self.rules.violet[self.round]
        return tuple(score + violet * (seat in self.dropouts) for seat, score in enumerate(self.scores))


@lru_cache(maxsize=512)
def _still_in(start: int, seats: int, dropouts: frozenset[int]) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(start, seats) if seat not in dropouts)


@lru_cache(maxsize=MOST_ATTEMPTS + 1)
def _bids(allowed: range) -> tuple[Move, ...]:
    return tuple(map(Bid, allowed))


@lru_cache(maxsize=512)
def keeps_from(dice: Hand) -> tuple[Keep, ...]:
    return tuple(Keep(part) for part in dice.parts() if len(part) < DICE.size)


def new_game(seats: int, first: int, rules: Mapping[str, Any]) -> State:
    check_seating(seats, first)
    checked = checked_rules(OPTIONS, rules)
    scores = checked.pop("head_start")[:seats]
    return State(HouseRules(**checked), first, scores, (None,) * seats)
