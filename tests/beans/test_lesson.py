"""The lesson shows a rival's throw at work, one idea at a time, and stands by its own advice."""

import random

import pytest

from knobel.beans.board import lesson
from knobel.beans.rules import crib
from knobel.beans.rules.moves import Place, Repeat
from knobel.beans.rules.state import Decision
from tests.screens.page import Page


def followed(seed):
    """The learner takes the tip at its word: any of the dice that fit, or else any one die. Each view is returned."""
    rng, page, shown = random.Random(seed), Page(address="#learn?game=beans").do("open"), []
    while "href" not in page.controls.get("main", {}):
        shown.append(page.html)
        table = page.app._screen.play.table
        if page.reply["next"] is not None:
            page.do("proceed")
        elif 'id="idea"' in page.html or not lesson.good_move(table.state, 0):
            page.tap("main")
        else:
            page.do(f"submit 0 {rng.choice(needed_or_one(table.state))}")
    return table, shown


def needed_or_one(state):
    order = state.farms[0].next_order
    if order.met_by(state.field + state.thrown):
        return [Place(state.thrown)]

    def fitting(dice):
        return len(order.useful(state.field + dice))

    most = max(map(fitting, state.placements))
    fewest = min(len(dice) for dice in state.placements if fitting(dice) == most)
    return [Place(dice) for dice in state.placements if (fitting(dice), len(dice)) == (most, fewest)]


@pytest.mark.parametrize("seed", range(4))
def test_whoever_follows_the_tips_is_never_faulted_and_meets_one_order_at_a_time(seed):
    table, shown = followed(seed)
    assert table.state.winners == (0,)
    assert not any('id="tutor"' in html for html in shown)
    met = [[order for order in state.just_met if order.seat == 0] for state in table.states]
    assert max(map(len, met)) == 1
    assert next(state.roller for state, orders in zip(table.states, met, strict=True) if orders) == 1


def test_the_crib_card_plants_as_the_tips_say():
    table, _shown = followed(0)
    own = [state for state in table.states if state.due is Decision.PLACE and state.roller == 0]
    assert own
    for state in own:
        assert crib.choose(state) in needed_or_one(state)


def test_the_harvest_is_explained_before_it_is_offered():
    _table, shown = followed(0)
    first = [next(at for at, html in enumerate(shown) if text in html) for text in ("Harvest, or wait", "harvest-0")]
    assert first[0] < first[1]


def test_planting_beans_that_the_order_does_not_need_is_answered():
    table, _shown = followed(0)
    state = next(state for state in table.states if state.roller == 0 and state.thrown)
    assert "a chance of 0%" in lesson.fault_of(state, Place(state.thrown), 0)


def test_in_five_beans_the_tips_lead_to_a_second_try_that_pays_and_to_a_last_harvest():
    page, advised = Page(address="#learn?game=beans5").do("open").settle(), []
    while not (table := page.app._screen.play.table).state.over:
        if 'id="idea"' in page.html or not (move := lesson.good_move(table.state, 0)):
            page.tap("main").settle()
            continue
        assert ("Tap “2nd try”" in lesson.tip(table.state, 0)) == (move == Repeat())
        advised += [table.state] * (move == Repeat())
        page.do(f"submit 0 {move}").settle()
    assert "Take the second try" in lesson.fault_of(advised[0], Place(advised[0].thrown), 0)
    assert page.text("last-harvest").endswith("Last harvest: Kiki +1.")
