from random import Random

import pytest

from knobel.coach.arena import Match
from knobel.coach.grade import LEVELS, accuracy_of, grade_name, level_of, place_on_the_scale, pooled
from knobel.coach.review import JudgedMove, Review, judge, moments
from knobel.core.contract import Appraisal
from knobel.core.errors import KnobelError
from knobel.core.moves import NotYet
from knobel.games import game_named
from knobel.table.record import Accuracy
from knobel.table.record_json import read_record, record_from
from knobel.table.table import Table
from tests.playing import every_game, record_json


def decision(chosen, *wins):
    played, best = (Appraisal(NotYet(), None, (win, 1 - win)) for win in (chosen, max(wins)))
    return JudgedMove(0, played, best, wins)


def accuracies(key, players, seed, **rules):
    table = Table(read_record(Match(key, players, seed, rules).play(0).record))
    review = Review(list(moments(table)))
    return [accuracy_of(review.decisions(seat).values()) for seat in range(len(players))]


def test_every_level_can_be_reached_and_giving_more_away_is_never_a_better_grade():
    shares = [step / 1000 for step in range(1001)]
    levels = [LEVELS.index(grade_name(Accuracy(share, 20))) for share in shares]
    assert (levels == sorted(levels), len(set(levels))) == (True, len(LEVELS))
    assert all(level <= place_on_the_scale(share) <= level + 1 for share, level in zip(shares, levels, strict=True))


@pytest.mark.parametrize(
    ("wins", "mattered"), [((0.005, 0), False), ((1, 0.995), False), ((0.999, 0.6), True), ((0.3, 0), True)]
)
def test_a_decision_matters_until_no_move_changes_who_wins(wins, mattered):
    assert [decision(chosen, *wins).mattered for chosen in wins] == [mattered, mattered]


def test_a_decision_weighs_by_the_root_of_its_stake():
    # All of a stake of 0.04 and a quarter of one of 0.16: (1 * 0.2 + 0.25 * 0.4) / 0.6.
    assert accuracy_of([decision(0.46, 0.5, 0.46), decision(0.46, 0.5, 0.46, 0.34)]) == (0.5, 2)


def test_best_moves_in_a_decided_game_or_without_a_stake_flatter_nobody():
    slips, idle = [decision(0.4, 0.5, 0.4)] * 6, [decision(0.004, 0.004, 0), decision(1, 1, 0.995), decision(0.5, 0.5)]
    assert (grade_name(accuracy_of(slips + idle * 20)), grade_name(accuracy_of(idle * 20))) == ("Newcomer", "")


def test_five_decisions_are_too_few_for_a_grade():
    assert [grade_name(accuracy_of([decision(0.5, 0.5, 0.4)] * count)) for count in (0, 5, 6)] == ["", "", "Dice sage"]


@pytest.mark.parametrize("key", every_game("coach"))
def test_random_play_against_the_expert_gets_one_of_the_two_lowest_grades(key):
    rng = Random(key)
    players = lambda state: rng.choice(state.legal_moves()), "expert"
    grades = [grade_name(accuracies(key, players, str(seed))[0]) for seed in range(3)]
    assert set(grades) <= set(LEVELS[-2:])


@pytest.mark.parametrize("rounds", [3, 10])
def test_the_bots_are_graded_in_their_order_in_short_and_full_games(rounds):
    bots = ("expert", "steady", "casual", "novice")
    games = [accuracies("bidding", bots, str(seed), rounds=rounds) for seed in range(60 // rounds)]
    levels = [level_of(pooled(of_one_bot)) for of_one_bot in zip(*games, strict=True)]
    assert levels == sorted(set(levels))


def test_betting_against_in_every_round_is_graded_low_and_not_called_daring():
    def timid(state):
        return "out" if "out" in state.legal_moves() else str(game_named("bidding").strategy.choose("casual", state))

    games = [accuracies("bidding", (timid, "steady", "steady"), str(seed))[0] for seed in range(3)]
    assert grade_name(pooled(games)) in ("Apprentice", "Beginner", "Newcomer")


def test_joining_the_leader_in_the_last_round_is_explained_by_the_gap():
    # Only the last round pays. On the leader's side the gap of 2 stays, however likely the task is.
    rules = {"blue": [0] * 9 + [8], "violet": [0] * 9 + [5], "head_start": [2, 0, 0, 0, 0]}
    idle_round = ["card a", "bid 1", "out", "out", "roll 1 2 3 4 5 6"]
    seats = [{"name": name} for name in "ABC"]
    table = Table(record_from(record_json("bidding", *idle_round * 9, "card 6", "bid 1", rules=rules, seats=seats)))
    decision = judge(table.game, table.state, table.state.read_move("bid 1"), 1)
    assert "the gap of 2" in table.game.coach.why_not(table.state, decision.chosen, decision.best)


@pytest.mark.parametrize(
    "notes",
    [
        {"aided": [2]},
        {"aided": True},
        {"slips": "zaaa"},
        {"slips": "Z 9"},
        {"slips": 1},
        {"crib": [{}]},
        {"crib": [{"a": "1"}, {}]},
        {"crib": [[], []]},
        {"accuracy": [[0.1, 9]]},
        {"accuracy": [0.1, 0.2]},
        {"accuracy": [[2, 9], [0, 9]]},
    ],
)
def test_notes_that_do_not_fit_the_table_are_refused_by_name(notes):
    with pytest.raises(KnobelError, match=next(iter(notes))):
        record_from(record_json("bidding", knobel=notes))
