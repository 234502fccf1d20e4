"""Plays Bean Dice on from a position. Each card is drawn from the whole of a deck, by default ours."""

from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from random import Random

import numpy as np
from playouts import Playout

from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.beans.solver.expert import Expert, expert_of
from knobel.beans.solver.turn import solver_for
from knobel.core.dice import Hand
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats
from knobel.core.moves import Deal, Move, Throw
from knobel.core.package_files import packaged_deck
from knobel.core.seats import final_outlook, replaced
from knobel.core.state import Due

Player = Callable[[State], Move]

_CARDS_COMPARED = 8
_LEAST_CHANCE = 0.01


@cache
def deck_of(edition: Edition) -> list[Card]:
    return [edition.read_card(text) for text in packaged_deck(edition.package)]


def play(
    state: State,
    players: Sequence[Player],
    seed: str,
    judge: Expert | None = None,
    most_turns: float = inf,
    deck: Sequence[Card] = (),
) -> Playout[State]:
    """One seed gives each seat the same cards and each turn the same dice, whatever is played.

    The judge books the luck, and gives the result of a game that is not over after so many turns.
    """
    judge, deck = judge or expert_of(state.edition), deck or deck_of(state.edition)
    piles = [Random(f"{seed} cards {seat}") for seat in range(state.seats)]
    turns, dice = 0, Random(f"{seed} dice")
    states, lucks = [state], list[Floats]()
    while not state.over:
        luck: Floats = np.zeros(state.seats)
        move: Move
        if state.due is Due.CARD:
            card, *others = piles[state.short_of_a_card or 0].choices(deck, k=1 + _CARDS_COMPARED)
            move, luck = Deal(card), _luck_of_a_card(state, card, others, judge)
        elif state.due is Due.THROW:
            if state.is_before_a_turn:
                if turns >= most_turns:
                    rounds = [judge.race(state).rounds_left(farm) for farm in state.farms]
                    return Playout(states, lucks, judge.race(state).outlook(rounds, state.roller))
                turns += 1
                dice.seed(f"{seed} dice {turns}")
            kinds = zip(state.dice_set.kinds, state.to_throw, strict=True)
            thrown = Hand.of(dice.choices(die.sides, k=die.count)[:size] for die, size in kinds)
            move, luck = Throw(thrown), _luck_of_a_throw(state, thrown, judge)
        else:
            move = players[state.actors[0]](state)
        state = state.after(move)
        states.append(state)
        lucks.append(luck)
    return Playout(states, lucks, final_outlook(state.scores))


def _luck_of_a_card(state: State, card: Card, others: Sequence[Card], judge: Expert) -> Floats:
    seat, race = state.short_of_a_card or 0, judge.race(state)
    if not all(farm.active for farm in state.farms):
        return np.zeros(state.seats)
    rounds = tuple(map(race.rounds_left, state.farms))
    dealt, *missed = (
        race.outlook(replaced(rounds, seat, race.rounds_left(state.farms[seat].with_card(each))), state.roller)
        for each in (card, *others)
    )
    return np.asarray(dealt - np.mean(missed, axis=0))


def _luck_of_a_throw(state: State, thrown: Hand, judge: Expert) -> Floats:
    solved, race, roller = judge.turn(state), judge.race(state), state.roller
    chances = np.maximum(race.outlook([race.rounds_left(farm) for farm in state.farms], roller), _LEAST_CHANCE)
    own = solved.placements(state, thrown)[0][1] - solved.worth(state)
    luck: Floats = np.zeros(state.seats)
    turn = solver_for(state.dice_set)
    for seat, gifts in solved.gifts.items():
        usual = turn.by_throw(gifts)[state.to_throw]
        own -= usual  # the field's worth was net of it
        gain = _gain(chances, seat)
        luck -= (gifts[turn.at(thrown)] - usual) * gain / gain[roller]
    return np.asarray(luck + own * _gain(chances, roller))


def _gain(chances: Floats, seat: int) -> Floats:
    """One for that seat, which the others pay for by their chances."""
    gain: Floats = -chances / (chances.sum() - chances[seat])
    gain[seat] = 1
    return gain
