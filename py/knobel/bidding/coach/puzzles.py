"""Deals the daily puzzles of Bidding Dice: which dice to keep, how low to bid, and how likely the last throw is."""

from collections.abc import Mapping

from knobel.bidding.board.task_card import goal_example
from knobel.bidding.coach.aims import LikeliestKeep, LowestPayingBid
from knobel.bidding.rules.dealer import own_deck, read_card
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import DICE, Decision, State, new_game
from knobel.core.dice import Hand
from knobel.core.goal import Goal
from knobel.core.moves import Deal
from knobel.core.puzzles import SEATS, SOLVER, DailyAim, Playthrough, SeededDraws
from knobel.core.state import Due
from knobel.widgets.call_aim import NextThrow
from knobel.widgets.language import _, ngettext

# At a smaller table the best opening is a higher bid, which leaves room to go lower once the others have joined it.
_SEATS_FOR_A_BID = 4
_MOST_EARLIER_ROUNDS = 6
_ONE_EASY_TASK_IN = 8
_RUNS = ("a a+1 a+2 a+3", "a a+1 a+2 a+3 a+4", "a a a+1 a+1", "a a a+1 a+2", "a a a a+1", "a a a a+1 a+1")
_CHOICES_OF_FACES = ("1/2", "3/4", "5/6", "1/6", "1-3", "4-6", "even", "odd")


def _at_stake(state: State) -> tuple[Goal, Hand] | None:
    return (state.current_task, state.kept) if state.due is Due.THROW else None


_CALL = NextThrow(_at_stake, goal_example)
KINDS: Mapping[str, DailyAim[State]] = {"keep": LikeliestKeep(), "bid": LowestPayingBid(), "call": _CALL}
call_card = _CALL.card


def position(kind: str, cards: SeededDraws, throws: SeededDraws) -> Playthrough[State] | None:
    opening = _earlier_rounds(_SEATS_FOR_A_BID if kind == "bid" else SEATS, cards)
    if (card := Deal(read_card(_task_to_bid_on(cards) if kind == "bid" else _task(cards)))) in opening.moves:
        return None
    if kind == "bid":
        return opening.after(card)
    bid = Bid(cards.one_of((2, 3)) if kind == "keep" else 2)
    thrown = opening.after(card, bid, DropOut(), throws.throw(DICE, (DICE.size,)))
    if (state := thrown.state).due is not Decision.KEEP:
        return None
    if kind == "keep":
        return thrown
    counting = Keep(state.dice.picked(state.current_task.useful(state.dice)))
    return thrown.after(counting) if counting.dice and counting in state.choices() else None


def _task(draws: SeededDraws) -> str:
    """The deck alone has too few different tasks for sixty days, so most are made up in its manner."""
    faces = [draws.one_of(DICE.faces) for _face in range(draws.one_of((1, 2, 3, 4)))]
    named = sorted(draws.one_of(faces) for _die in range(draws.one_of((2, 3, 4, 5))))
    choice, count = draws.one_of(_CHOICES_OF_FACES), draws.one_of((3, 4, 5))
    other_way = sorted(draws.one_of(DICE.faces) for _die in named)
    return draws.one_of(
        (
            draws.one_of(own_deck()),
            " ".join(named),
            " ".join([choice] * count),
            f"{' '.join(named)} or {' '.join(other_way)}",
            draws.one_of(_RUNS),
            " ".join([*named[: DICE.size - count + 1], *[choice] * (count - 1)]),
            " ".join([*named[:3], *["a"] * draws.one_of((2, 3))]),
            draws.one_of((f"sum >= {draws.one_of(range(25, 34))}", f"sum <= {draws.one_of(range(9, 18))}")),
        )
    )


def _task_to_bid_on(draws: SeededDraws) -> str:
    """Most of the usual tasks have a fair bid of 2 or 3, so easier ones are mixed in."""
    slots = draws.one_of((*DICE.faces, *_CHOICES_OF_FACES)), draws.one_of(_CHOICES_OF_FACES)
    easy = [slot for slot in slots for _die in range(draws.one_of((1, 2, 3)))]
    return " ".join(easy) if draws.one_of(range(_ONE_EASY_TASK_IN)) == 0 else _task(draws)


def _earlier_rounds(seats: int, draws: SeededDraws) -> Playthrough[State]:
    """Plays a few rounds, so that the solver opens the next."""
    rounds = draws.one_of(range(_MOST_EARLIER_ROUNDS + 1))
    first = (SOLVER - rounds) % seats
    played = Playthrough(new_game(seats, first, {}), first)
    while played.state.round < rounds - 1:
        if (card := Deal(read_card(draws.one_of(own_deck())))) not in played.moves:
            played = played.after(card, Bid(1), *[DropOut()] * (seats - 1), draws.throw(DICE, (DICE.size,)))
    return played


def picture(kind: str, state: State) -> None:
    """The board shows the task, the dice and the points, which is all."""


def facts(state: State) -> list[str]:
    task = _("Task: {task}", task=state.current_task)
    if state.due is Decision.BID:
        return [task]
    if state.due is Due.THROW:
        return [task, _("Kept: {dice}", dice=state.kept), _("Dice to throw: {count}", count=sum(state.to_throw))]
    attempts = ngettext("{n} attempt left", "{n} attempts left", state.attempts_left)
    return [task, _("Dice: {dice}", dice=state.dice), attempts]
