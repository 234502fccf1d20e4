from dataclasses import replace

import pytest

from knobel.core.errors import KnobelError
from knobel.table.record import Record
from knobel.table.setup import check_that_it_ends
from knobel.table.table import Table
from tests.playing import new_table, play_out

EASY = "red; red; yellow; red; yellow; red"
STOPPERS = [f"no red; {bean}; {bean}; red; red; red" for bean in ("blue", "green", "black", "orange", "purple")]
BOTS = ["steady"] * 3


def table_with(deck, bots=BOTS, limit=None):
    return new_table("beans", *bots, rules={"order_limit": limit}, own_deck=tuple(deck))


@pytest.mark.parametrize("stoppers", [0, 4])
def test_a_deck_is_endless_if_the_others_can_hold_every_card_that_would_stop_the_harvest(stoppers):
    with pytest.raises(KnobelError, match="harvest for ever"):
        check_that_it_ends(table_with([EASY] * 11 + STOPPERS[:stoppers]).setup)


@pytest.mark.parametrize(("stoppers", "limit"), [(5, None), (0, 3), (0, 99)])
def test_with_one_more_such_card_or_a_limit_the_game_ends(stoppers, limit):
    table = table_with([EASY] * 11 + STOPPERS[:stoppers], limit=limit)
    check_that_it_ends(table.setup)
    assert max(play_out(table).state.scores) >= 13


def test_the_record_of_an_endless_game_still_replays():
    table = table_with([EASY] * 11)
    while table.step < 400:
        table.advance()
    assert (Table(table.record).state, table.state.over) == (table.state, False)


@pytest.mark.parametrize("bot", ["novice", "casual", "steady", "sharp", "expert"])
def test_five_bots_are_told_that_999_is_too_far(bot):
    with pytest.raises(KnobelError, match="at most 20000 moves"):
        check_that_it_ends(new_table("beans", *[bot] * 5, rules={"target": 999}).setup)


def test_the_target_that_is_offered_is_taken_and_reached():
    setup = new_table("beans", *["casual"] * 5, rules={"target": 999}).setup
    with pytest.raises(KnobelError) as refusal:
        check_that_it_ends(setup)
    offered = replace(setup, rules={"target": refusal.value.facts["highest"]})
    check_that_it_ends(offered)
    assert play_out(Table(Record(offered))).step > 15_000


def test_orders_that_hardly_ever_come_are_refused():
    rarest = "; ".join(["red red red red green green green"] * 6)
    with pytest.raises(KnobelError, match="at most 20000 moves"):
        check_that_it_ends(table_with([rarest] * 11, ["steady"] * 5, limit=1).setup)
