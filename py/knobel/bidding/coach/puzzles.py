"""Puzzles of Bidding Dice: which dice to keep, and how low to bid."""

from collections.abc import Iterator, Mapping, Sequence

from knobel.bidding.coach.aims import Duel, LastWord, LikeliestKeep, LowestPayingBid
from knobel.bidding.rules.dealer import own_deck, read_card
from knobel.bidding.rules.moves import Bid, DropOut
from knobel.bidding.rules.state import DICE, Decision, State, new_game
from knobel.core.moves import Deal
from knobel.core.puzzles import SEATS, SOLVER, Aim, Playthrough, SeededDraws
from knobel.widgets.language import _, ngettext

KINDS: Mapping[str, Aim[State]] = {"keep": LikeliestKeep(), "bid": LowestPayingBid()}
AIMS: Sequence[Aim[State]] = (*KINDS.values(), Duel(), LastWord())
_THROWS_FOR_A_TASK = 8  # solving a task costs more than trying a throw


def positions(kind: str, draws: SeededDraws) -> Iterator[Playthrough[State]]:
    while True:
        before = _earlier_rounds(draws)
        if (card := _card(draws)) in before.moves:
            continue
        if kind == "bid":
            yield before.after(card)
        else:
            yield from _first_throws(before.after(card, Bid(draws.one_of((2, 3, 4))), DropOut()), draws)


def _card(draws: SeededDraws) -> Deal:
    return Deal(read_card(draws.one_of(own_deck())))


def _earlier_rounds(draws: SeededDraws) -> Playthrough[State]:
    """So many that the solver opens the next."""
    rounds = draws.one_of(range(6))
    first = (SOLVER - rounds) % SEATS
    position = Playthrough(new_game(SEATS, first, {}), first)
    while position.state.round < rounds - 1:
        if (card := _card(draws)) not in position.moves:
            position = position.after(card, Bid(1), DropOut(), draws.throw(DICE, (DICE.size,)))
    return position


def _first_throws(position: Playthrough[State], draws: SeededDraws) -> Iterator[Playthrough[State]]:
    for _throw in range(_THROWS_FOR_A_TASK):
        thrown = position.after(draws.throw(DICE, position.state.to_throw))
        if thrown.state.due is Decision.KEEP:
            yield thrown


def facts(state: State) -> list[str]:
    task = _("Task: {task}", task=state.current_task)
    if state.due is not Decision.KEEP:
        return [task]
    attempts = ngettext("{n} attempt left", "{n} attempts left", state.attempts_left)
    return [task, _("Dice: {dice}", dice=state.dice), attempts]
