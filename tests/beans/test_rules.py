import pytest

from knobel import IllegalMove, MalformedMove
from knobel.beans.editions.bean_dice import DICE, EDITION
from knobel.beans.rules.cards import useful_dice
from knobel.beans.rules.moves import Wait, move_reader
from knobel.core.errors import KnobelError
from tests.beans.positions import NO_RED, PLACE_NO_RED, PLACE_RED, RED, card, dealt, done, reds
from tests.playing import after, played

BLANK = card()
ANSWERS = ("harvest 1", "wait 1")


def test_the_deal_goes_seat_by_seat_active_card_first():
    state = dealt(card("red"), card("blue"), card("black"), card("yellow"))
    assert [(str(farm.active[0]), str(farm.cover[0])) for farm in state.farms] == [("red", "blue"), ("black", "yellow")]
    assert (state.to_move, state.legal_moves(), state.anytime_moves()) == (None, (), ())


def test_first_names_the_first_roller_and_the_next_player_clockwise_follows():
    state = dealt(seats=3, first=2).play(RED)
    assert state.to_move == 2
    assert played(state, PLACE_RED, RED).to_move == 0


def test_the_roller_places_at_least_one_of_the_thrown_dice():
    state = played(dealt(), RED, "place black black | blue blue", "roll red red | blue")
    assert sorted(state.legal_moves()) == [
        "place red red |",
        "place red red | blue",
        "place red |",
        "place red | blue",
        "place | blue",
    ]


def test_a_single_die_must_be_placed_too():
    state = played(dealt(), RED, "place black black black | blue blue blue", "roll red |")
    assert state.legal_moves() == ("place red |",)


def test_the_others_meet_their_orders_from_the_dice_just_thrown():
    assert done(dealt(reds(1), BLANK, reds(1), BLANK, reds(2), seats=3).play(RED)) == (0, 1, 2)


def test_dice_on_the_field_do_not_count_for_the_others():
    state = played(dealt(BLANK, BLANK, card("red red")), RED, "place red |", "roll red black black | blue blue blue")
    assert done(state.play("place red black black | blue blue blue")) == (0, 0)


def test_the_roller_checks_only_the_full_field():
    state = played(dealt(card("red red")), RED, "place red |", "roll red black black | blue blue blue", "place red |")
    assert done(state) == (0, 0)
    assert done(played(state, "roll black black | blue blue blue", "place black black | blue blue blue")) == (1, 0)


def test_the_others_meet_a_ban_only_on_a_turns_first_throw():
    state = dealt(BLANK, BLANK, card("no red"))
    assert done(state.play(NO_RED)) == (0, 1)
    assert done(played(state, RED, "place red |", "roll black black black | blue blue blue")) == (0, 0)


def test_to_stop_early_places_all_the_dice_so_a_ban_covers_all_seven():
    assert done(played(dealt(card("no red")), RED, PLACE_RED)) == (0, 0)
    assert done(played(dealt(card("no red")), NO_RED, PLACE_NO_RED)) == (1, 0)


def test_orders_are_done_strictly_from_the_bottom_up():
    assert done(dealt(BLANK, BLANK, card("red", "yellow", "red")).play(RED)) == (0, 1)


def test_a_met_order_is_advanced_without_a_question():
    state = dealt(BLANK, BLANK, reds(1)).play(RED)
    assert (done(state), state.to_move) == ((0, 1), 0)


@pytest.mark.parametrize(
    ("rules", "advanced"), [({}, 3), ({"order_limit": 1}, 1), ({"order_limit": 4}, 4), ({"order_limit": None}, 5)]
)
def test_one_die_serves_many_orders_up_to_the_limit(rules, advanced):
    assert done(dealt(BLANK, BLANK, reds(5), rules=rules).play(RED)) == (0, advanced)


def test_the_limit_is_for_each_check_not_for_each_turn():
    assert done(played(dealt(BLANK, BLANK, reds(5)), RED, "place | blue blue blue", "roll red red red red |")) == (0, 5)


def test_each_player_has_a_limit_of_their_own():
    assert done(dealt(BLANK, BLANK, reds(5), BLANK, reds(5), seats=3).play(RED)) == (0, 3, 3)


def test_nobody_is_asked_when_a_harvest_does_not_matter_now():
    assert dealt(BLANK, BLANK, reds(3)).play(RED).to_move == 0


def test_a_player_with_all_six_done_is_asked_at_every_check():
    state = played(dealt(BLANK, BLANK, reds(6)), RED, "place | blue", "roll red red red red | blue blue")
    assert state.legal_moves() == ANSWERS
    assert played(state, "wait 1", "place | blue", "roll black black black black | blue").legal_moves() == ANSWERS


def test_a_player_is_asked_when_the_harvest_reaches_the_target():
    assert dealt(BLANK, BLANK, reds(3), rules={"target": 1}).play(RED).legal_moves() == ANSWERS
    assert dealt(BLANK, BLANK, reds(3), rules={"target": 2}).play(RED).to_move == 0


def test_a_player_is_asked_when_the_dice_meet_the_cover_card_and_the_limit_allows_it():
    state = dealt(BLANK, BLANK, reds(3), reds(1)).play(RED)
    assert state.to_move == 0
    assert played(state, "place | blue", "roll red red red red | blue blue").legal_moves() == ANSWERS


def test_with_two_orders_done_nobody_is_asked():
    assert dealt(BLANK, BLANK, reds(2), reds(1), rules={"target": 1}).play(RED).to_move == 0


def test_to_wait_ends_the_check():
    state = played(dealt(BLANK, BLANK, reds(3), reds(1), rules={"order_limit": 4}), RED, "wait 1")
    assert (done(state), state.scores, state.to_move) == ((0, 3), (0, 0), 0)


def test_after_a_harvest_the_check_goes_on_and_the_limit_counts_across_it():
    state = played(
        dealt(BLANK, BLANK, reds(4), reds(6)), RED, "place | blue", "roll red red red red | blue blue", "harvest 1"
    )
    assert (state.to_move, state.anytime_moves()) == (None, ())
    state = state.play(BLANK)
    assert (done(state), state.scores, state.to_move) == ((0, 2), (0, 2), 0)


def test_with_no_limit_one_check_can_run_through_many_cards():
    state = played(
        dealt(BLANK, BLANK, reds(6), reds(6), rules={"order_limit": None}),
        RED,
        "harvest 1",
        reds(6),
        "harvest 1",
        BLANK,
    )
    assert (done(state), state.scores, state.legal_moves()) == ((0, 6), (0, 8), ANSWERS)


@pytest.mark.parametrize(("orders", "taler"), [(3, 1), (4, 2), (5, 3), (6, 4)])
def test_what_a_card_pays(orders, taler):
    assert played(dealt(BLANK, BLANK, reds(orders), rules={"order_limit": None}), RED, "harvest 1").scores == (0, taler)


def test_the_others_check_clockwise_from_the_roller():
    state = dealt(reds(3), BLANK, BLANK, BLANK, reds(3), seats=3, first=1, rules={"target": 1}).play(RED)
    assert state.to_move == 2
    assert state.play("wait 2").to_move == 0


def test_a_harvest_out_of_turn_starts_no_check_and_the_game_waits_for_the_same_thing():
    state = dealt(BLANK, BLANK, reds(3), reds(1)).play(RED)
    assert state.anytime_moves() == ("harvest 1",)
    assert "harvest 1" not in state.legal_moves()
    later = played(state, "harvest 1", BLANK)
    assert (done(later), later.scores, later.legal_moves()) == ((0, 0), (0, 1), state.legal_moves())


def test_a_harvest_out_of_turn_is_open_before_a_throw_too():
    state = played(dealt(BLANK, BLANK, reds(3)), RED, "place red |")
    assert state.anytime_moves() == ("harvest 1",)
    assert played(state, "harvest 1", BLANK, "roll red red red | blue blue blue").to_move == 0


def test_no_harvest_out_of_turn_is_open_while_someone_is_asked():
    state = dealt(BLANK, BLANK, reds(3), BLANK, reds(3), seats=3, rules={"target": 1}).play(RED).play("wait 1")
    assert (state.to_move, state.anytime_moves()) == (2, ())
    for move in ANSWERS:
        with pytest.raises(IllegalMove, match="Seat 2 must first"):
            state.play(move)


def test_the_game_ends_after_the_card_that_follows_a_harvest_out_of_turn():
    state = played(dealt(BLANK, BLANK, reds(3), rules={"target": 1}), RED, "wait 1", "harvest 1")
    assert (state.over, state.winners) == (False, ())
    state = state.play(BLANK)
    assert (state.over, state.winners, state.to_move, state.legal_moves()) == (True, (1,), None, ())


def test_the_game_ends_after_the_rollers_own_check():
    state = played(dealt(reds(3), rules={"target": 1}), RED, PLACE_RED, "harvest 0", BLANK)
    assert (state.over, state.winners) == (True, (0,))


def test_all_the_others_check_before_the_end_so_a_win_can_be_shared_and_the_roller_gets_no_check():
    state = played(
        dealt(reds(3), BLANK, reds(3), BLANK, reds(3), seats=3, rules={"target": 1}), RED, "harvest 1", BLANK
    )
    assert not state.over
    state = played(state, "harvest 2", BLANK)
    assert (state.over, state.scores, state.winners, done(state)[0]) == (True, (0, 1, 1), (1, 2), 0)


def test_the_most_taler_win_not_the_first_to_reach_the_target():
    state = dealt(BLANK, BLANK, reds(3), BLANK, reds(4), seats=3, rules={"target": 1, "order_limit": None})
    assert played(state, RED, "harvest 1", BLANK, "harvest 2", BLANK).winners == (2,)


def test_thirteen_taler_end_the_game_and_twelve_do_not():
    state = played(dealt(BLANK, BLANK, reds(6), reds(6), rules={"order_limit": None}), RED)
    state = played(state, "harvest 1", reds(6), "harvest 1", reds(3), "harvest 1", BLANK)
    assert (state.scores, state.play("wait 1").over) == ((0, 12), False)
    assert played(state, "harvest 1", BLANK).over


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([BLANK], "throw is due"),
        (["place red |"], "throw is due"),
        (["roll red | blue"], "4 white and 3 beige"),
        ([RED, "place red |", "roll red red red red | blue blue"], "3 white and 3 beige"),
        ([RED, RED], "must place"),
        ([RED, "place blue |"], "on the table are black black black red | blue blue blue"),
        ([RED, "place red red |"], "on the table"),
        ([RED, "harvest 1"], "needs 3 orders"),
        ([RED, "harvest 2"], "no seat 2"),
        ([RED, "wait 1"], "must place"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(moves, cause):
    state = played(dealt(BLANK, BLANK, reds(2)), *moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        state.play(moves[-1])


def test_nobody_throws_before_the_deal_is_complete():
    with pytest.raises(IllegalMove, match="card is due"):
        after("beans", BLANK, BLANK, BLANK, RED)


@pytest.mark.parametrize(
    "move",
    [
        "bid 1",
        "roll",
        "roll |",
        "place |",
        "place red",
        "place green |",
        "place | red",
        "roll red red red red red |",
        "harvest",
        "harvest x",
        "harvest 5",
        "wait -1",
        "card red",
        BLANK + "; red",
    ],
)
def test_what_is_no_move_in_any_position_is_malformed(move):
    with pytest.raises(MalformedMove):
        dealt().play(move)


def test_after_the_last_seat_the_first_one_rolls():
    assert [played(dealt(seats=3), *[RED, PLACE_RED] * turns, RED).to_move for turns in range(5)] == [0, 1, 2, 0, 1]


@pytest.mark.parametrize("move", ["harvest 2", "wait 2", "harvest 0", "wait 0"])
def test_only_the_player_who_is_asked_answers(move):
    state = dealt(BLANK, BLANK, reds(3), BLANK, reds(3), seats=3, rules={"target": 1}).play(RED)
    assert (state.actors, state.legal_moves()) == ((1,), ANSWERS)
    with pytest.raises(IllegalMove, match="Seat 1 must first"):
        state.play(move)


def test_no_move_is_a_seats_while_a_throw_is_due():
    assert played(dealt(), RED, "place red |").legal_moves() == ()


def test_a_seat_that_is_not_at_this_table_is_illegal_and_one_that_is_at_none_is_malformed():
    with pytest.raises(IllegalMove, match="no seat 4"):
        dealt().play("harvest 4")
    with pytest.raises(MalformedMove, match="no seat 9"):
        dealt().play("harvest 9")


def test_who_makes_a_move_and_how_it_is_written():
    moves = [BLANK, RED, "place red |", "harvest 0", "wait 2"]
    ripe = dealt(reds(3), BLANK, BLANK, BLANK, reds(3), reds(1), seats=3, first=1, rules={"order_limit": 4})
    asked = ripe.play(RED)
    placing = asked.play("wait 2")
    made_in = zip([ripe, ripe, placing, placing, asked], moves, strict=True)
    assert [state.mover(move_reader(EDITION)(move)) for state, move in made_in] == [None, None, 1, 0, 2]
    written = [BLANK, "roll black black black red | blue blue blue", *moves[2:]]
    assert [str(move_reader(EDITION)(move.upper())) for move in moves] == written


def test_a_state_tells_only_the_orders_that_the_last_move_completed():
    state = dealt(BLANK, BLANK, reds(2)).play(RED)
    assert ([met.seat for met in state.just_met], state.play("place red |").just_met) == ([1, 1], ())
    assert len({state, dealt(BLANK, BLANK, reds(2)).play(RED)}) == 1


def test_a_wait_stands_while_the_card_is_as_it_was_has_an_open_order_and_the_game_goes_on():
    rules = {"order_limit": None, "target": 4}
    again = "wait 1", "place | blue", "roll red red red red | blue blue"
    asked = dealt(BLANK, BLANK, card("red", "red", "red", "yellow"), reds(1), rules=rules).play(RED)
    unchanged, advanced = played(asked, *again), played(asked, *again[:2], "roll red red red yellow | blue blue")
    assert [
        unchanged.answer_stands(move_reader(EDITION)(move), asked)
        for move in ("wait 1", "wait 0", "wait 2", "harvest 1")
    ] == [
        True,
        False,
        False,
        False,
    ]
    assert not advanced.answer_stands(Wait(1), asked)
    assert not asked.play("wait 1").answer_stands(Wait(0), asked)

    full = dealt(BLANK, BLANK, reds(6), rules=rules).play(RED)
    assert not full.answer_stands(Wait(1), full)
    ending = played(
        dealt(BLANK, BLANK, reds(6), BLANK, reds(3), reds(1), seats=3, rules=rules), RED, "harvest 1", BLANK
    )
    assert (ending.to_move, ending.answer_stands(Wait(2), ending)) == (2, False)


def test_with_no_limit_a_check_has_room_for_both_cards():
    assert dealt(rules={"order_limit": None}).room(30) >= 12


@pytest.mark.parametrize(("key", "highest"), [("target", 999), ("order_limit", 99)])
def test_the_range_of_each_house_rule(key, highest):
    for value in (1, highest):
        assert dealt(rules={key: value}).play(RED).to_move == 0
    for value in (0, highest + 1):
        with pytest.raises(ValueError, match=f"from 1 to {highest}"):
            dealt(rules={key: value})


def test_fewer_than_three_orders_pay_nothing():
    assert [EDITION.taler_for(orders) for orders in range(3)] == [0, 0, 0]


def test_a_die_on_the_field_counts_before_a_thrown_one():
    order = dealt(card("red red blue")).farms[0].next_order
    assert useful_dice(order, DICE.read("black red |"), DICE.read("red red | blue green green")) == ({1}, {0, 2})


@pytest.mark.parametrize(
    ("moves", "is_out_of_reach"),
    [
        ([], False),
        (["roll black black black red | blue blue blue"], False),
        ([NO_RED, "place black black black | blue blue", "roll red | blue"], False),
        ([NO_RED, "place black black black | blue blue", "roll yellow | blue"], False),  # the beige die may go first
        ([NO_RED, "place black black black | blue blue blue", "roll yellow |"], True),
        ([NO_RED, "place black black black black |"], True),  # no beige die shows red
    ],
)
def test_an_order_is_out_of_reach_when_no_die_is_left_to_bring_it(moves, is_out_of_reach):
    assert played(dealt(reds(1)), *moves).order_is_out_of_reach == is_out_of_reach


def test_the_placements_are_every_choice_but_none():
    state = played(dealt(), RED, "place black black black | blue blue", "roll red | blue")
    assert sorted(map(str, state.placements)) == ["red |", "red | blue", "| blue"]


def test_after_a_full_card_the_next_order_is_the_first_of_the_cover():
    state = dealt(BLANK, BLANK, reds(6), card("yellow", "purple"), rules={"order_limit": 6}).play(RED)
    assert (done(state), str(state.farms[1].next_order)) == ((0, 6), "yellow")


@pytest.mark.parametrize("taler", [5, 6])
def test_a_head_start_must_lie_below_the_target(taler):
    with pytest.raises(KnobelError, match="less than the target of 5"):
        dealt(rules={"target": 5, "head_start": [0, taler, 0, 0, 0]})


@pytest.mark.parametrize("asked", [0, 2])
@pytest.mark.parametrize(
    ("orders", "target", "if_left_waiting"),
    [(3, 2, "wait"), (5, 13, "wait"), (6, 13, "harvest"), (3, 1, "harvest"), (4, 1, "harvest")],
)
def test_whoever_left_wait_still_harvests_a_full_card_or_to_end_the_game(asked, orders, target, if_left_waiting):
    cards = [*[BLANK] * 2 * asked, reds(orders), reds(1)]
    state = dealt(*cards, seats=4, first=1, rules={"order_limit": None, "target": target}).play(RED)
    answers = {verb: str(move) for verb, move in state.answers_in_advance().items()}
    assert answers == {"harvest": f"harvest {asked}", "wait": f"{if_left_waiting} {asked}"}


def test_whoever_left_wait_harvests_at_the_last_chance():
    rules = {"order_limit": None, "target": 2}
    state = dealt(BLANK, BLANK, reds(4), BLANK, reds(3), reds(1), seats=3, rules=rules)
    assert str(played(state, RED, "harvest 1", BLANK).answers_in_advance()["wait"]) == "harvest 2"


def test_the_roller_leaves_no_answer_and_neither_does_anyone_before_a_question():
    state = dealt(reds(3), reds(1), rules={"order_limit": None}).play(RED)
    asked = state.play(PLACE_RED)
    assert (asked.legal_moves(), asked.answers_in_advance(), state.answers_in_advance()) == (
        ("harvest 0", "wait 0"),
        {},
        {},
    )
