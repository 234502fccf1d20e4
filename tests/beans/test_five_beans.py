"""What sets Five Beans apart: its dice and cards, the second try and the last harvest."""

import pytest

import knobel
from knobel.beans.rules.events import events_of
from knobel.beans.rules.pad_tally import after as after_entry
from knobel.beans.rules.pad_tally import blank
from knobel.core.pad_entry import Entry
from tests.beans.five_positions import NO_RED, RED, card, dealt, reds
from tests.playing import after, played


def done(state):
    return [player["done"] for player in state.facts()["players"]]


def test_it_has_three_light_and_two_dark_dice_and_its_own_usual_rules():
    facts = dealt().play("roll blue red red | yellow orange").facts()
    assert facts["thrown"] == {"light": ["blue", "red", "red"], "dark": ["orange", "yellow"]}
    assert facts["rules"] == {"target": 10, "order_limit": None}
    with pytest.raises(knobel.IllegalMove, match="3 light and 2 dark"):
        dealt().play("roll blue red | yellow orange")
    for throw in ("yellow red red | blue blue", "red red red | green blue", "black red red | blue blue"):
        with pytest.raises(knobel.MalformedMove, match="cannot show"):
            dealt().play(f"roll {throw}")


@pytest.mark.parametrize(("orders", "taler"), [(3, 1), (4, 2), (5, 3)])
def test_one_check_takes_any_number_of_orders_and_the_card_pays_for_them(orders, taler):
    assert played(dealt(reds(orders)), f"roll {RED}", f"place {RED}", "harvest 0").scores == (taler, 0)


def test_the_second_try_throws_the_same_dice_again_and_the_others_check_them():
    state = played(dealt(card(), card(), reds(1)), f"roll {NO_RED}", "place green | blue", "roll green green | blue")
    assert state.legal_moves()[-1] == "repeat"
    state = state.play("repeat")
    assert (state.to_throw, state.facts()["field"]) == ((2, 1), {"light": ["green"], "dark": ["blue"]})
    assert done(state.play("roll green red | blue")) == [0, 1]


def test_it_comes_once_in_a_turn_and_again_for_the_next_roller():
    state = played(dealt(), f"roll {RED}", "repeat", f"roll {RED}")
    assert (state.facts()["second_tries_left"], "repeat" in state.legal_moves()) == (0, False)
    with pytest.raises(knobel.IllegalMove, match="used up"):
        state.play("repeat")
    assert "repeat" in played(state, f"place {RED}", f"roll {RED}").legal_moves()


def test_a_single_die_is_a_choice_while_the_second_try_is_unused():
    state = played(dealt(), f"roll {RED}", "place green green | blue blue", "roll green |")
    assert state.legal_moves() == ("place green |", "repeat")
    assert played(state, "repeat", "roll green |").legal_moves() == ("place green |",)


def test_the_second_try_waits_for_the_throw_and_for_the_others_checks():
    asked = dealt(card(), card(), reds(5)).play(f"roll {RED}")
    for state in (dealt(), asked):
        with pytest.raises(knobel.IllegalMove):
            state.play("repeat")
    with pytest.raises(knobel.MalformedMove, match="stands alone"):
        dealt().play("repeat red |")
    with pytest.raises(knobel.MalformedMove, match="is no move"):
        after("beans", "repeat")


def test_an_order_is_not_out_of_reach_while_a_second_try_can_save_it():
    state = played(dealt(card("red red red")), f"roll {NO_RED}", "place | blue blue", "roll green green green |")
    assert not state.order_is_out_of_reach
    assert played(state, "repeat", "roll green green green |").order_is_out_of_reach


def test_the_thrown_dice_go_on_the_field_and_the_one_who_reached_the_target_may_lose():
    """Seat 1 ends it with 1 Taler on the roller's throw. The roller's card then pays 2."""
    asked = dealt(reds(4), card(), reds(3), target=1).play(f"roll {RED}")
    last_check = played(asked, "harvest 1", card())
    assert (last_check.to_move, last_check.about_to_win, done(last_check)) == (0, (0,), [4, 0])
    assert last_check.facts()["field"] == {"light": ["green", "green", "red"], "dark": ["blue", "blue"]}
    for answer in (["wait 0"], ["harvest 0", card()]):
        end = played(last_check, *answer)
        assert (end.over, end.scores, end.winners) == (True, (2, 1), (0,))


def test_the_roller_may_harvest_and_go_on_with_the_next_card_in_the_last_check():
    end = played(
        dealt(reds(3), reds(3), reds(3), target=1), f"roll {RED}", "harvest 1", card(), "harvest 0", card(), "wait 0"
    )
    assert (end.over, end.scores) == (True, (2, 1))


def test_every_ripe_card_is_paid_with_no_move_and_no_card():
    cards = reds(5), card(), reds(4), card(), reds(2)
    before = played(dealt(*cards, seats=3, target=3), f"roll {RED}", f"place {RED}", "harvest 0")
    end = before.play(card())
    assert (end.over, end.scores) == (True, (3, 2, 0))
    paid = events_of(before, before.read_move(card()), end)[1:]
    assert [(type(event).__name__, event.gains) for event in paid] == [("LastHarvest", {1: 2})]


@pytest.mark.parametrize(("moves", "scores"), [([], (0, 2)), (["roll green green | blue blue", "wait 1"], (1, 2))])
def test_an_unasked_harvest_ends_it_and_only_thrown_dice_are_checked(moves, scores):
    """The red die on the field would meet three orders of the roller."""
    state = dealt(reds(3), card(), card(*["blue"] * 4), target=2)
    state = played(state, f"roll {RED}", "wait 1", "place red |")
    state = played(state, *moves, "harvest 1", card())
    assert (state.over, state.scores) == (True, scores)


def test_the_log_tells_the_last_dice_between_the_others_orders_and_the_rollers():
    before = played(dealt(reds(1), card(), reds(3), target=1), f"roll {RED}", "harvest 1")
    events = events_of(before, before.read_move(card()), before.play(card()))
    assert [type(event).__name__ for event in events] == ["CardDealt", "LastDicePlaced", "OrderMet"]


def test_the_expert_does_not_end_a_game_that_it_would_lose_in_the_last_harvest():
    def asked(rollers_orders):
        return dealt(reds(rollers_orders), card(), reds(3), target=1).play(f"roll {RED}")

    (_, losing), (winning, _) = knobel.hints(asked(4)), knobel.hints(asked(2))
    assert (losing.move, losing.win, winning.move, winning.win) == ("harvest 1", 0, "harvest 1", 1)


def test_a_pad_pays_the_last_harvest():
    tally = blank(knobel.new_game("beans5"))
    for entry in (Entry("score", (0,), "9"), Entry("done", (0,), "4"), Entry("score", (1,), "9")):
        tally = after_entry(tally, entry)
    assert (tally.over, tally.scores) == (False, (9, 9))
    tally = after_entry(tally, Entry("harvest", (1,), "3"))
    assert (tally.over, tally.scores) == (True, (11, 10))
