import json
from dataclasses import replace

import pytest

from knobel.table.history import BadMove
from knobel.table.record_json import read_record, record_from, write_record
from knobel.table.seats import Guest, Person
from knobel.table.table import NotOffered, Stale, Table
from knobel.table.undo import undo, undo_point
from tests.beans.positions import PLACE_RED, RED, card, reds
from tests.playing import as_json, every_game, new_table, play_at_random, record_json, submit


def table_of(*moves, **setup):
    return Table(record_from(record_json(*moves, **setup)))


def shared(table, *elsewhere):
    return Table(replace(table.record, setup=replace(table.setup, elsewhere=frozenset(elsewhere))))


@pytest.mark.parametrize("game", every_game())
def test_a_reload_gives_the_same_dice_and_cards(game):
    table = play_at_random(new_table(game, None, None), 0)
    for step in range(0, table.step, 7):
        if table.record.moves[step].startswith(("card", "roll")):
            again = Table(read_record(json.dumps({**as_json(table), "moves": table.record.moves[:step]})))
            submit(again, "draw")
            assert again.moves[step] == table.moves[step]


def test_a_record_without_a_seed_gets_one_when_play_goes_on():
    table = table_of("bidding", "card a a", "bid 1", "out", seed=None)
    assert table.setup.seed is None
    submit(table, "draw")
    assert (len(table.setup.seed), table.setup.seeded_from) == (32, 3)


def test_keys_that_are_not_known_are_kept():
    content = record_json("bidding", "card a a", id=5, result={"x": [1]}, knobel={"later": True})
    content["seats"][0]["colour"] = "red"
    assert as_json(Table(record_from(content))) == content


def test_a_refused_move_changes_nothing():
    table = table_of("bidding", "card a a")
    before = table.record
    with pytest.raises(NotOffered):
        table.submit(Person(0), table.state.read_move("out"), table.revision)
    assert (table.record, len(table.states)) == (before, 2)


def test_a_records_bad_move_is_named_by_its_number_from_one():
    with pytest.raises(BadMove, match=r"^Move 3: The bid must be from 1 to 2"):
        table_of("bidding", "card a a", "bid 2", "bid 3")


def test_a_human_in_the_team_decides_for_it():
    table = table_of(
        "bidding", "card 6 6 6", "bid 2", "bid 2", "out", "roll 1 1 1 1 1 1", bots=("steady", None, "steady")
    )
    assert (table.state.to_move, table.asked) == (0, Person(1))


@pytest.mark.parametrize(
    ("moves", "step"),
    [
        (["card 6 6 6"], None),
        (["card 6 6 6", "bid 2", "out"], 1),
        (["card 6 6 6", "bid 1", "bid 1", "out"], 1),
        (["card 6 6 6", "bid 2", "out", "roll 1 1 1 1 1 1"], None),
        (["card 6 6 6", "bid 2", "out", "roll 1 1 1 1 1 1", "keep 1"], 4),
    ],
)
def test_undo_goes_back_to_a_humans_last_free_choice_and_never_crosses_a_throw_or_a_card(moves, step):
    point = undo_point(table_of("bidding", *moves, bots=(None, "steady")))
    assert (point and point.step) == step


def test_a_wait_stands_until_the_next_order_is_met_also_after_a_reload():
    table = table_of(
        "beans",
        card(),
        card(),
        card("red", "red", "red", "yellow"),
        reds(1),
        RED,
        "place | blue",
        "roll red red red red | blue blue",
        knobel={"real_dice": True},
    )
    assert table.asked == Person(1)
    submit(table, "stand wait 1")
    table = Table(read_record(write_record(table.record)))
    for move in ("place | blue", "roll red red red red | blue"):
        submit(table, move)
    assert (table.record.moves[-1], table.asked) == ("wait 1", Person(0))
    for move in ("place | blue", "roll red red red yellow |"):
        submit(table, move)
    assert table.asked == Person(1)


def test_undo_takes_back_a_standing_wait():
    table = table_of("beans", card(), card(), reds(3), reds(1), RED, rules={"order_limit": 4})
    before = table.record
    submit(table, "stand wait 1")
    submit(table, "undo")
    assert (table.asked, table.record) == (Person(1), before)


def test_a_choice_brings_its_throw_only_if_that_is_the_same_players():
    cards = [card()] * 4
    own = table_of("beans", *cards, RED, bots=(None, None))
    submit(own, "and-throw place red |")
    others = table_of("beans", *cards, RED, bots=(None, None))
    submit(others, f"and-throw {PLACE_RED}")
    assert ([move.VERB for move in own.moves[5:]], [move.VERB for move in others.moves[5:]]) == (
        ["place", "roll"],
        ["place"],
    )


def test_a_bot_with_two_moves_is_asked_and_does_not_just_make_the_first():
    """Six sixes in one throw are hopeless, and joining is the first of the two moves."""
    table = table_of("bidding", "card 6 6 6 6 6 6", "bid 1", bots=(None, "steady"))
    assert table.state.legal_moves() == ("bid 1", "out")
    table.advance()
    assert table.record.moves[-1] == "out"


def test_real_cards_leave_the_dice_and_the_bots_choices_to_knobel():
    table = table_of("bidding", bots=("steady", "steady"), knobel={"real_cards": True})
    assert table.asked == Person(0)
    submit(table, "card a a a a")
    while table.state.due != "card":
        assert (table.asked, table.setup.is_entered(table.state)) == (None, False)
        table.advance()
    assert table.asked is not None


def test_undo_tells_a_choice_from_an_entry():
    table = table_of("bidding", "card a a a a", "bid 3", bots=(None, None), knobel={"real_dice": True})
    assert undo_point(table).is_entry is False
    submit(table, "out")
    submit(table, "roll 1 2 3 4 5 6")
    assert undo_point(table).is_entry is True


def test_undo_does_not_cross_a_throw_that_knobel_made_in_place_of_real_dice():
    table = table_of("bidding", "card a a a a", "bid 3", "out", knobel={"real_dice": True})
    submit(table, "draw")
    assert undo_point(table) is None


def test_undo_takes_back_a_card_that_knobel_drew_in_place_of_a_real_one():
    table = table_of("bidding", knobel={"real_cards": True})
    submit(table, "draw")
    assert undo_point(table).step == 0


def test_a_tap_on_any_earlier_board_is_stale():
    table = play_at_random(new_table("bidding", None, None), 0)
    for step in range(table.step):
        with pytest.raises(Stale):
            undo(table, Person(0), table.history.revision(step))


def test_the_next_task_waits_for_a_tap_but_not_on_several_phones():
    alone = table_of("bidding", "card a a", "bid 1", "out", "roll 1 1 2 3 4 5")
    together = shared(alone, 1)
    for table in alone, together:
        table.settle()
    assert (alone.step, together.step) == (4, 5)


def test_the_first_bot_of_a_team_decides_for_it():
    table = table_of("bidding", "card 6 6 6", "bid 2", "bid 2", "out", bots=("novice", "expert", None))
    assert table.setup.decider(table.state).level == "novice"


def test_a_teams_keep_is_its_persons_and_a_harvest_out_of_turn_the_harvesters():
    moves = "card 6 6 6", "bid 2", "bid 2", "out", "roll 1 1 1 1 1 1", "keep 1"
    team = table_of("bidding", *moves, bots=("steady", None, "steady"))
    beans = table_of("beans", card(), card(), reds(3), card(), RED, "harvest 1")
    assert (team.maker(5), beans.maker(5)) == (Person(1), Person(1))


def asked_to_harvest(*moves, **knobel):
    """Seats 1 and 2 have ripe cards, and a red bean would also start their next ones."""
    cards = card(), card(), reds(3), reds(1), reds(3), reds(1)
    notes = {"real_dice": True, **knobel}
    return table_of("beans", *cards, RED, *moves, bots=[None] * 3, rules={"order_limit": 4}, knobel=notes)


def test_each_seat_has_its_own_standing_wait():
    table = asked_to_harvest()
    for move in "stand wait 1", "stand wait 2", "place | blue", "roll red red red red | blue blue":
        submit(table, move)
    assert (table.record.moves[-2:], table.asked) == (("wait 1", "wait 2"), Person(0))


def test_a_new_standing_wait_replaces_that_seats_last_one_alone():
    table = table_of(
        "beans",
        *[card(), card(), card("red", "red", "red", "yellow"), reds(1), reds(3), reds(1), RED],
        bots=[None] * 3,
        rules={"order_limit": 4},
        knobel={"real_dice": True},
    )
    for move in "stand wait 1", "stand wait 2", "place | blue", "roll red yellow red red | blue blue", "stand wait 1":
        submit(table, move)
    assert table.record.standing_answers == (8, 11)


def test_undo_leaves_an_earlier_standing_wait():
    table = asked_to_harvest()
    for move in "stand wait 1", "stand wait 2", "undo":
        submit(table, move)
    assert table.record.standing_answers == (7,)


@pytest.mark.parametrize("given", [7, 8])
def test_a_standing_wait_that_the_record_does_not_reach_is_dropped(given):
    assert asked_to_harvest(standing=[given]).record.standing_answers == ()


def test_a_wish_can_be_taken_back_unless_other_phones_have_seen_it():
    alone = asked_to_harvest("wait 1", wishes=["harvest 1"])
    together = shared(alone, 2)
    with pytest.raises(NotOffered):
        undo(together, Person(1), together.revision)
    undo(alone, Person(1), alone.revision)
    assert (alone.record.wishes, together.record.wishes, together.awaited) == ((), ("harvest 1",), Guest(2))


def test_nobody_is_awaited_while_a_bot_decides():
    assert table_of("bidding", "card a a", bots=("steady", None)).awaited is None


def test_a_bid_does_not_bring_the_throw_of_a_whole_team():
    table = table_of("bidding", "card a a", "bid 2", "out", bots=("steady", "steady", None))
    submit(table, "and-throw bid 2")
    assert table.record.moves[-1] == "bid 2"


def test_the_first_of_a_team_does_not_throw_for_it_with_their_bid_either():
    table = table_of("bidding", "card a a", "bid 2", "out", bots=(None, "steady", "steady"), first=1)
    submit(table, "and-throw bid 2")
    assert table.record.moves[-1] == "bid 2"


def test_a_finished_game_does_not_advance():
    table = play_at_random(new_table("bidding", None, None), 0)
    with pytest.raises(NotOffered):
        table.advance()
