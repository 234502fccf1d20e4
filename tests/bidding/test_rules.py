import pytest

from knobel import IllegalMove, MalformedMove
from knobel.bidding.rules.dealer import GOALS_ON_A_CARD, read_card
from tests.playing import after as after_moves
from tests.playing import played

TASK = "card 6 6 6"
HIT, MISS = "roll 6 6 6 1 2 3", "roll 6 6 5 1 2 3"


def after(*moves, **setup):
    return after_moves("bidding", *moves, **setup)


def test_a_game_begins_with_a_card():
    state = after(seats=3)
    assert (state.to_move, state.legal_moves(), state.scores, state.over, state.winners) == (
        None,
        (),
        (0, 0, 0),
        False,
        (),
    )


def test_the_start_player_must_bid_from_one_to_the_top_bid():
    assert after(TASK).legal_moves() == tuple(f"bid {bid}" for bid in range(1, 13))
    assert after(TASK, rules={"top_bid": 2}).legal_moves() == ("bid 1", "bid 2")


def test_the_next_player_joins_undercuts_or_drops_out():
    assert after(TASK, "bid 3").legal_moves() == ("bid 1", "bid 2", "bid 3", "out")


def test_a_stone_on_the_lowest_bid_cannot_join_again():
    assert after(TASK, "bid 3", "bid 3").legal_moves() == ("bid 1", "bid 2", "out")


def test_when_everyone_stands_on_one_the_next_player_can_only_drop_out():
    assert after(TASK, "bid 1", "bid 1").legal_moves() == ("out",)


def test_bidding_goes_on_until_all_who_are_in_stand_on_one_bid():
    state = after(TASK, "bid 5", "out", "bid 4", seats=3)
    assert state.to_move == 0
    assert state.play("bid 4").to_move is None


def test_a_player_who_is_out_is_passed_over():
    assert after(TASK, "bid 5", "out", "bid 4", "bid 3", seats=3).to_move == 2


def test_a_throw_that_meets_the_task_ends_the_round_and_the_team_scores_blue():
    state = after(TASK, "bid 3", "bid 3", "out", HIT, seats=3)
    assert (state.scores, state.to_move) == ((3, 3, 0), None)
    assert state.play(TASK).to_move == 1


def test_when_the_attempts_are_used_up_those_who_dropped_out_score_violet():
    state = after(TASK, "bid 2", "out", "out", MISS, seats=3)
    assert state.scores == (0, 0, 0)
    assert played(state, "keep 6 6", "roll 1 1 1 1").scores == (0, 2, 2)


def test_the_team_has_the_attempts_of_the_lowest_bid_even_if_its_maker_dropped_out():
    assert after(TASK, "bid 5", "bid 1", "bid 1", "out", MISS).scores == (0, 2)


def test_kept_dice_count_and_may_be_thrown_again():
    state = after(TASK, "bid 3", "out", MISS, "keep 6 6", "roll 1 1 1 1")
    assert played(state, "keep 6 6", "roll 6 1 1 1").scores == (3, 0)
    assert played(state, "keep 1", "roll 6 1 1 1 1").scores == (0, 2)


def test_any_dice_may_be_kept_but_never_all_six():
    state = after(TASK, "bid 2", "out", "roll 1 1 1 1 1 2")
    kept = {" ".join(["keep", *"1" * ones, *"2" * twos]) for ones in range(6) for twos in range(2) if ones + twos < 6}
    assert sorted(state.legal_moves()) == sorted(kept)


def test_the_teams_seat_is_its_first_member_clockwise_from_the_start_player():
    state = after(TASK, "bid 4", "bid 3", "bid 3", "out", MISS, seats=3, first=1)
    assert state.to_move == 2


def test_first_names_the_start_player_and_the_next_one_starts_the_next_round():
    state = after(TASK, seats=3, first=2)
    assert state.to_move == 2
    assert played(state, "bid 1", "out", "out", HIT, TASK).to_move == 0


@pytest.mark.parametrize(
    ("throw", "rules", "scores", "winners"),
    [
        (HIT, {}, (3 + 4 + 5 + 6 + 7, 3 + 4 + 5 + 6 + 8), (1,)),
        (MISS, {}, (2 + 3 + 3 + 4 + 5, 2 + 2 + 3 + 4 + 4), (0,)),
        (HIT, {"blue": [1] * 10}, (5, 5), (0, 1)),
        (MISS, {"violet": list(range(10))}, (1 + 3 + 5 + 7 + 9, 2 + 4 + 6 + 8), (0,)),
    ],
)
def test_after_ten_rounds_the_most_points_win_and_equal_points_share(throw, rules, scores, winners):
    state = after(*[TASK, "bid 1", "out", throw] * 9, TASK, "bid 1", "out", rules=rules)
    assert (state.over, state.winners) == (False, ())
    state = state.play(throw)
    assert (state.over, state.scores, state.winners, state.to_move) == (True, scores, winners, None)
    with pytest.raises(IllegalMove, match="over"):
        state.play(TASK)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["bid 3"], "card is due"),
        ([TASK, TASK], "bid is due"),
        ([TASK, "out"], "must bid"),
        ([TASK, "bid 13"], "from 1 to 12"),
        ([TASK, "bid 3", "bid 4"], "from 1 to 3"),
        ([TASK, "bid 1", "bid 1", "bid 1"], "only move is to drop out"),
        ([TASK, "bid 2", "out", "keep"], "throw is due"),
        ([TASK, "bid 2", "out", "roll 1 2"], "must be 6"),
        ([TASK, "bid 2", "out", MISS, MISS], "what it keeps"),
        ([TASK, "bid 2", "out", MISS, "keep 6 6 6"], "on the table are 1 2 3 5 6 6"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(moves, cause):
    state = after(*moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        state.play(moves[-1])


@pytest.mark.parametrize(
    "move",
    [
        "",
        "pass",
        "bid",
        "bid x",
        "bid 0",
        "bid -1",
        "bid 1 2",
        "bid ٣",
        "out 1",
        "roll",
        "roll 7",
        "roll 1 | 2",
        "roll 1 1 1 1 1 1 1",
        "keep 1 2 3 4 5 6",
        "card",
        "card x",
        "harvest 0",
        None,
        3,
    ],
)
def test_what_is_no_move_in_any_position_is_malformed(move):
    with pytest.raises(MalformedMove):
        after(TASK).play(move)


def test_who_acts_and_who_moves_through_a_round():
    moves = [TASK, "bid 2", "bid 2", "out", MISS, "keep 6 6", "roll 6 1 1 1", TASK]
    states = [after(*moves[:step], seats=3) for step in range(len(moves))]
    assert [state.actors for state in states] == [(), (0,), (1,), (2,), (0, 1), (0, 1), (0, 1), (0, 1, 2)]
    assert [state.mover(move) for state, move in zip(states, moves, strict=True)] == [
        None,
        0,
        1,
        2,
        None,
        0,
        None,
        None,
    ]
    assert [bool(state.legal_moves()) for state in states] == [False, True, True, True, False, True, False, False]
    assert not any(state.answer_stands(state.read_move("out"), state) for state in states)
    assert after(*[TASK, "bid 1", "out", HIT] * 10).actors == ()


def test_no_more_dice_are_thrown_than_were_left():
    with pytest.raises(IllegalMove, match="must be 4"):
        after(TASK, "bid 2", "out", MISS, "keep 6 6", "roll 1 1 1 1 1")


@pytest.mark.parametrize(
    ("key", "lowest", "highest", "count"), [("blue", 0, 100, 10), ("violet", 0, 100, 10), ("top_bid", 1, 50, 0)]
)
def test_the_range_of_each_house_rule(key, lowest, highest, count):
    for value in (lowest, highest):
        assert after(TASK, rules={key: [value] * count or value}).to_move == 0
    for value in (lowest - 1, highest + 1):
        with pytest.raises(ValueError, match=f"from {lowest} to {highest}"):
            after(rules={key: [value] * count or value})


def test_a_card_has_one_goal_and_a_state_can_be_a_key():
    assert len(read_card("6 6 6")) == GOALS_ON_A_CARD
    assert len({after(TASK), after(TASK)}) == 1


@pytest.mark.parametrize(
    ("moves", "is_out_of_reach"),
    [
        (["bid 2", "out", "roll 1 2 3 4 5 5", "keep 1 2 3 4"], True),  # two dice cannot bring three sixes
        (["bid 2", "out", "roll 1 2 3 4 5 5", "keep 1 2 3"], False),
        (["bid 3", "out", "roll 1 2 3 4 5 5", "keep 1 2 3 4"], False),  # they may be thrown again later
        (["bid 3", "out", "roll 1 2 3 4 5 5", "keep 1 2 3 4", "roll 5 5"], False),
        (["bid 1", "out", MISS], True),
        (["bid 1", "out", HIT], False),
    ],
)
def test_only_the_last_attempt_is_bound_to_the_kept_dice(moves, is_out_of_reach):
    assert after(TASK, *moves).task_is_out_of_reach == is_out_of_reach
