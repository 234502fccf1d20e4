"""Plays Bidding Dice on from a position. A team's throws are one draw against the exact odds of perfect keeps."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from playouts import Playout

from knobel.bidding.rules.dealer import own_deck, read_card
from knobel.bidding.rules.state import MOST_ROUNDS, State
from knobel.bidding.solver import bots as strategy
from knobel.bidding.solver import odds
from knobel.core.goal_arrays import Floats
from knobel.core.moves import Deal
from knobel.core.seats import final_outlook
from knobel.core.state import Due

DECK = [read_card(text) for text in own_deck()]


def play(state: State, bots: Sequence[str], seed: str) -> Playout[State]:
    """One seed gives each round the same task and the same draw, whatever is bid."""
    random = Random(seed)
    cards, draws = random.sample(DECK, MOST_ROUNDS), [random.random() for _ in range(MOST_ROUNDS)]
    states, lucks = [state], list[Floats]()
    while not state.over:
        luck: Floats = np.zeros(state.seats)
        if state.due is Due.CARD:
            state = state.after(Deal(cards[state.round + 1]))
        elif state.due is Due.THROW:
            state, luck = _thrown(state, draws[state.round])
        else:
            state = state.after(strategy.choose(bots[state.bidder], state))
        states.append(state)
        lucks.append(luck)
    return Playout(states, lucks, final_outlook(state.scores))


def _thrown(state: State, draw: float) -> tuple[State, Floats]:
    due = Due.OVER if state.is_last_round else Due.CARD
    made, missed = (replace(state, due=due, scores=each) for each in (state.scores_if_made, state.scores_if_missed))
    chance = odds.chance(state.current_task, state.attempts_left)
    at_stake = np.subtract(strategy.outlook(made), strategy.outlook(missed))
    return (made, (1 - chance) * at_stake) if draw < chance else (missed, -chance * at_stake)
