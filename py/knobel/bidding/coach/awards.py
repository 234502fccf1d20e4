"""Something true and playful about each player's game of Bidding Dice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from knobel.bidding.board.calls import CALL
from knobel.bidding.board.story import lucky_throws
from knobel.bidding.rules.events import Made
from knobel.bidding.rules.moves import Bid
from knobel.bidding.rules.state import State
from knobel.bidding.solver import odds
from knobel.core.events import Event
from knobel.core.guess import Guess
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.awards import best_guesser, calls_in_words, holders, luckiest_throw
from knobel.widgets.extras import Award, LuckyThrow
from knobel.widgets.language import _, ngettext, percent
from knobel.widgets.scene import Names, Scene

_EVEN = 0.5
_SPURT = 3  # rounds


def awards(scene: Scene[State], states: Sequence[State], moves: Sequence[Move]) -> list[Award]:
    rounds = [state for state in states if state.task and state.due in (Due.CARD, Due.OVER)]  # as each ended
    return [
        *_best_nose(scene, states),
        *luckiest_throw(throws_with_seats(scene.past, scene.names)),
        *_boldest_bid(states, moves),
        *_worst_luck(rounds),
        *(award for player in scene.players for award in _habits(player.seat, rounds)),
    ]


def throws_with_seats(past: Sequence[Event], names: Names) -> list[tuple[Sequence[int], LuckyThrow]]:
    teams = (event.seats for event in past if isinstance(event, Made))
    return list(zip(teams, lucky_throws(past, names), strict=True))


def call_errors(states: Sequence[State], guesses: Sequence[Guess]) -> dict[int, list[float]]:
    errors = defaultdict(list)
    for guess in guesses:
        if guess.kind == CALL and guess.step < len(states) and states[guess.step].awaits_the_first_throw:
            state = states[guess.step]
            errors[guess.seat].append(abs(guess.value - 100 * odds.chance(state.current_task, state.attempts_left)))
    return errors


def _best_nose(scene: Scene[State], states: Sequence[State]) -> Iterator[Award]:
    errors = call_errors(states, scene.guesses)
    means = {seat: sum(own) / len(own) for seat, own in sorted(errors.items())}
    if seats := holders({seat: -mean for seat, mean in means.items()}):
        fact = calls_in_words(len(errors[seats[0]]), means[seats[0]])
        yield best_guesser(seats, _("The best nose"), fact, scene.players)


def _boldest_bid(states: Sequence[State], moves: Sequence[Move]) -> Iterator[Award]:
    bids = {
        step: odds.chance(states[step].current_task, move.attempts)
        for step, move in enumerate(moves)
        if isinstance(move, Bid)
    }
    for step in holders({step: -chance for step, chance in bids.items() if chance < _EVEN}):
        state, chance = states[step], bids[step]
        fact = _(
            "bid {bid} in round {round}, with a chance of {chance}",
            bid=states[step + 1].lowest_bid,
            round=state.round + 1,
            chance=percent(chance),
        )
        yield Award(state.bidder, _("The boldest bid"), fact, 0.95 - chance / 2)


def _worst_luck(rounds: Sequence[State]) -> Iterator[Award]:
    missed = {
        at: odds.chance(each.current_task, each.lowest_bid or 0) for at, each in enumerate(rounds) if not each.made_it
    }
    for at in holders({at: chance for at, chance in missed.items() if chance > _EVEN}):
        fact = _(
            "missed a bid in round {round} that had a chance of {chance}", round=at + 1, chance=percent(missed[at])
        )
        for seat in rounds[at].still_in:
            yield Award(seat, _("The worst luck"), fact, 0.9 * missed[at])


def _habits(seat: int, rounds: Sequence[State]) -> Iterator[Award]:
    """Several players may earn the same of these awards. Each weighs more the more rounds bear it out."""
    scored = [seat in each.scorers for each in rounds]
    threw = sum(seat in each.still_in for each in rounds)
    made = [each for each in rounds if each.made_it and seat in each.scorers]
    doubted = sum(scored) - len(made)
    alone = sum(len(each.still_in) == 1 and each.seats > 2 for each in made)
    just = sum(each.lowest_bid != 1 and each.attempts_left == 0 for each in made)
    run = max((len(list(same)) for has_scored, same in groupby(scored) if has_scored), default=0)
    if just:
        fact = ngettext("made a task with the very last throw", "made {n} tasks with the very last throw", just)
        yield Award(seat, _("Nerves of steel"), fact, 0.4 + just / 20)
    if alone:
        fact = ngettext("made a task alone against all", "made {n} tasks alone against all", alone)
        yield Award(seat, _("Lone wolf"), fact, 0.4 + alone / 20)
    if doubted > 1:
        yield Award(seat, _("Born sceptic"), _("was right to drop out {n} times", n=doubted), 0.2 + doubted / 15)
    if run > 2:
        yield Award(seat, _("On a roll"), _("scored in {n} rounds in a row", n=run), 0.2 + run / 15)
    is_long_enough = len(rounds) > _SPURT  # for a start and a finish that differ
    if is_long_enough and all(scored[:_SPURT]):
        yield Award(seat, _("Quick off the mark"), _("scored in each of the first {n} rounds", n=_SPURT), 0.45)
    if is_long_enough and all(scored[-_SPURT:]):
        yield Award(seat, _("Strong finish"), _("scored in each of the last {n} rounds", n=_SPURT), 0.5)
    if 2 * threw >= len(rounds):
        fact = ngettext("threw in {n} round", "threw in {n} rounds", threw)
        yield Award(seat, _("In the thick of it"), fact, threw / 30)
    else:
        fact = ngettext("let the others throw in {n} round", "let the others throw in {n} rounds", len(rounds) - threw)
        yield Award(seat, _("Cool head"), fact, 0.1)
