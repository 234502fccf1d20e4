"""The crib card's code does what its words say. Every position is worked out by hand from those words."""

import random

import pytest

from knobel.bidding.rules import crib
from knobel.bidding.rules.crib import COUNT, JOIN, LEADER, NEAREST, OPEN, SUMS, TURN
from knobel.bidding.rules.dealer import own_deck, read_card
from knobel.bidding.rules.state import new_game
from knobel.bidding.solver import odds
from knobel.core.state import Due

ODD_TASKS = ("sum >= 37", "sum = 20", "spread >= 5", "1 1, no 1", "a a, 1 2", "6 6 even", "6", "a a a a a or sum < 9")


def after(moves, seats=2, **rules):
    state = new_game(seats, 0, rules)
    for move in moves.split("; "):
        state = state.play(move)
    return state


def verdicts(state, *moves):
    return [crib.broken_by(state, state.read_move(move)) for move in moves]


def chosen(state, without=None):
    return str(crib.choose(state, without))


@pytest.mark.parametrize(
    ("task", "fair", "rule"),
    [
        ("a a+1 a+2 a+3", 2, COUNT),
        ("a a a b b", 3, COUNT),
        ("1 1 2 2", 2, COUNT),
        ("6 6 6", 3, COUNT),
        ("1 1 1 6 6 6", 6, COUNT),
        ("a a a a a or 1 2 3 4 5 6", 3, COUNT),
        ("all even", 3, TURN),
        ("even even even even even", 2, TURN),
        ("spread <= 1", 4, TURN),
        ("sum >= 28", 3, TURN),  # the 1 and the 2 become sixes
        ("sum <= 16", 2, TURN),
        ("1 3 5, all odd", 4, TURN),
        ("6 6, sum <= 18", 4, TURN),  # 1 2 2 1 6 6 turns the 3, the 4 and the 5
    ],
)
def test_the_fair_bid_is_counted_and_a_lower_one_breaks_the_rule_that_counts_it(task, fair, rule):
    state = after(f"card {task}")
    assert (crib.fair_bid(state.task), verdicts(state, f"bid {fair - 1}")) == (fair, [rule])
    assert chosen(state, without=rule) == "bid 6"


@pytest.mark.parametrize("task", ["6", "no 1", "odd even"])
def test_no_fair_bid_is_below_one(task):
    assert crib.fair_bid(read_card(task)[0]) == 1


def test_the_count_is_within_one_throw_of_the_exact_fair_bid_on_most_of_our_deck():
    tasks = [read_card(text)[0] for text in own_deck()]
    exact = [next(bid for bid in range(1, 13) if odds.chance(task, bid) >= 0.4) for task in tasks]
    assert sum(abs(crib.fair_bid(task) - bid) <= 1 for task, bid in zip(tasks, exact, strict=True)) >= 0.8 * len(tasks)


def test_the_opening_is_at_least_three_above_the_fair_bid_as_far_as_the_top_bid_allows():
    state = after("card 6 6 6")
    assert (chosen(state), chosen(state, OPEN)) == ("bid 6", "bid 3")
    assert verdicts(state, "bid 3", "bid 5", "bid 6", "bid 12") == [OPEN, OPEN, None, None]
    assert chosen(after("card 6 6 6", top_bid=2)) == "bid 2"


def test_whoever_is_joined_goes_one_lower_until_the_fair_bid():
    state = after("card 6 6 6; bid 6; bid 6")
    assert verdicts(state, "bid 5", "bid 4", "bid 2", "out") == [None, OPEN, COUNT, OPEN]
    assert (chosen(state), chosen(after("card 6 6 6; bid 3; bid 3"))) == ("bid 5", "out")


def test_a_fair_bid_is_joined_and_a_lower_one_is_bet_against():
    state = after("card 6 6 6; bid 5")
    assert (chosen(state), chosen(state, JOIN)) == ("bid 5", "bid 3")
    assert verdicts(state, "bid 5", "bid 4", "out") == [None, JOIN, JOIN]
    assert [chosen(after(f"card 6 6 6; bid {bid}")) for bid in (3, 2)] == ["bid 3", "out"]


def test_a_task_that_no_dice_meet_is_bet_against():
    assert chosen(after("card sum >= 37; bid 12")) == "out"


@pytest.mark.parametrize(
    ("bids", "scores", "rounds", "move"),
    [
        ("bid 3", [5, 0, 0], 3, "out"),
        ("bid 5", [5, 0, 0], 3, "bid 4"),
        ("bid 3", [0, 0, 5], 3, "out"),  # the leader has yet to speak
        ("bid 3", [5, 0, 0], 4, "bid 3"),
        ("bid 3", [5, 5, 0], 3, "bid 3"),
        ("bid 3", [5, 0], 3, "bid 3"),
        ("bid 3; out", [0, 5, 0], 3, "bid 3"),
    ],
)
def test_whoever_is_behind_near_the_end_does_not_side_with_the_leader(bids, scores, rounds, move):
    assert chosen(after(f"card 6 6 6; {bids}", len(scores), rounds=rounds, head_start=[*scores, 0, 0, 0][:5])) == move


def test_any_fair_undercut_leaves_the_leader():
    state = after("card 6 6 6; bid 5", 3, rounds=3, head_start=[5, 0, 0, 0, 0])
    assert verdicts(state, "bid 5", "bid 4", "bid 3", "bid 2", "out") == [LEADER, None, None, COUNT, LEADER]
    assert chosen(state, LEADER) == "bid 5"


@pytest.mark.parametrize(
    ("task", "throw", "allowed", "wrong", "rule"),
    [
        ("a a a a", "2 2 2 4 6 6", {"2 2 2"}, "2 2 2 6 6", NEAREST),
        ("a a a a", "2 2 3 4 6 6", {"2 2", "6 6"}, "2", NEAREST),
        ("1 2 3 or 4 5 6", "1 1 1 4 5 5", {"4 5"}, "1", NEAREST),
        ("all even", "1 2 2 3 5 6", {"2 2 6"}, "2 2", NEAREST),
        ("spread <= 1", "1 3 3 4 6 6", {"3 3 4"}, "6 6", NEAREST),
        ("6 6 6 6, all even", "1 2 4 5 6 6", {"6 6"}, "2 4 6 6", NEAREST),
        ("6 6 6 6, all even", "1 2 6 6 6 6", {"2 6 6 6 6"}, "6 6 6 6", NEAREST),
        ("a a a a, no 1/2", "1 1 1 3 5 5", {"5 5"}, "1 1 1", NEAREST),
        ("sum >= 28", "1 3 4 5 6 6", {"5 6 6"}, "4 5 6 6", SUMS),
        ("sum >= 34", "1 2 5 5 5 6", {"5 5 6"}, "5 5 5 6", SUMS),
        ("sum <= 14", "1 2 2 3 4 6", {"1 2 2"}, "1", SUMS),
        ("sum = 15", "1 2 3 3 4 6", {"1 2 3 3 4"}, "1 2 3", SUMS),
        ("6 6, sum <= 18", "1 2 3 4 5 6", {"1 2 6"}, "1 2 3 6", SUMS),
        ("6 6, sum <= 18", "1 2 3 4 5 6", {"1 2 6"}, "1 2", NEAREST),
    ],
)
def test_the_card_allows_just_these_keeps(task, throw, allowed, wrong, rule):
    state = after(f"card {task}; bid 3; out; roll {throw}")
    assert {str(move.dice) for move in state.choices() if not crib.broken_by(state, move)} == allowed
    assert verdicts(state, f"keep {wrong}") == [rule]


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_bot_moves_legally_and_breaks_no_rule_wherever_random_play_leads(seats):
    chance = random.Random(seats)
    for rules in ({}, {"rounds": 8, "top_bid": 2}):
        state = new_game(seats, 0, rules)
        tasks = list(ODD_TASKS if rules else chance.sample(own_deck(), 10))
        while not state.over:
            if state.due is Due.CARD:
                state = state.play(f"card {tasks.pop()}")
            elif state.due is Due.THROW:
                state = state.play("roll " + " ".join(chance.choices("123456", k=state.to_throw[0])))
            else:
                assert {crib.choose(state, without) for without in (None, *crib.RULES)} <= set(state.choices())
                assert crib.broken_by(state, crib.choose(state)) is None
                state = state.after(chance.choice(state.choices()))
