"""A bean card that is entered as the game reaches its orders."""

import random
from dataclasses import replace

import pytest

from knobel.core.partial_card import NotEntered
from knobel.games import game_named
from knobel.table.record_json import record_from
from knobel.table.seats import Person
from knobel.table.table import NotOffered, Table
from tests.playing import record_json
from tests.screens.page import Page
from tests.screens.test_my_box import decks, enter

THROW = "submit 0 roll red red red red | blue blue green"


def dealt():
    record = record_json("beans", knobel={"real_cards": True, "real_dice": True})
    page = Page({"game:g": record}, "#game?id=g")
    for first_order in ("red", "red", "red", "green"):
        enter(page, first_order)
    return page


def table_of(page):
    return Table(record_from(page.games[0]))


def test_the_next_order_is_asked_for_and_checked_against_the_same_dice():
    page = dealt().do(THROW)
    assert "Order 2 of" in page.text("heading")
    assert "Order 3 of" in Page(enter(page, "red; blue blue").stored, page.address).text("heading")
    enter(page, "red; blue blue; yellow")
    assert ([farm.done for farm in table_of(page).state.farms], table_of(page).gap, decks(page)) == ([0, 2], None, {})
    assert [move[:14] for move in page.games[0]["moves"][:3]] == ["card red; g g "] * 2 + ["card red; blue"]


def test_a_stored_order_that_is_not_entered_is_read_as_such_and_written_back_the_same():
    record = dealt().games[0]
    table = Table(record_from(record))
    assert record["moves"][0] == "card red" + "; g g g g g g g g" * 5
    assert [isinstance(order, NotEntered) for order in table.state.farms[0].active] == [False, *[True] * 5]
    assert list(table.record.moves) == record["moves"]
    assert "Not entered yet" in Page({"game:g": record}, "#game?id=g&sheet=goal&goal=g+g+g+g+g+g+g+g").html


def test_nothing_moves_before_it():
    page = dealt().do(THROW)
    with pytest.raises(NotOffered):
        table_of(page).advance()
    assert (page.reply["next"], page.do("submit 0 place red").step, page.do("skip").step) == (None, 5, 5)
    assert "Enter order 2 first" in enter(page, "red").text("notices")


def test_the_gate_takes_nothing_while_an_order_is_missing():
    table = table_of(dealt().do(THROW))
    moves = table.moves[table.gap.dealt_at], table.state.choices()[0]
    assert [table.offers(Person(0), move, table.revision) for move in moves] == [False, False]


def test_an_order_that_is_done_can_be_changed_where_the_next_is_asked_for():
    page = enter(dealt().do(THROW), "yellow;")
    assert (table_of(page).state.farms[1].done, table_of(page).gap, page.step) == (0, None, 5)
    assert "Order 2 of" in page.tap("undo").text("heading")


def test_undo_takes_back_a_mistyped_order_and_the_card_that_it_made_whole_also_after_a_visit_elsewhere():
    whole, page = "red; yellow; a a; a a a; black; green", dealt().do(THROW)
    before = page.games[0]["moves"]
    assert decks(enter(page, whole)) == {"My box": [whole]}
    page.go("#lab?game=beans").go("#game?id=g").tap("undo")
    assert (page.games[0]["moves"], decks(page), "Order 2 of" in page.text("heading")) == (before, {"My box": []}, True)
    assert page.tap("undo").games[0]["moves"] == before[:4]


def test_undoing_a_later_move_leaves_the_orders_on_the_card():
    page = enter(dealt().do(THROW), "red; yellow")
    before = page.games[0]["moves"]
    assert page.do("submit 0 place red |").tap("undo").games[0]["moves"] == before


@pytest.mark.parametrize("seed", range(3))
def test_a_game_goes_as_it_would_with_whole_cards(seed):
    rng, deck = random.Random(seed), list(game_named("beans").dealer.own_deck())
    cards = iter(rng.sample(deck, len(deck)))
    level = ("expert", "steady", "novice")[seed]
    record = record_json("beans", bots=(level, "casual"), rules={"target": 3}, knobel={"real_cards": True})
    page, real = Page({"game:g": record}, "#game?id=g"), {}
    while (table := page.app._screen.play.table).gap or not table.state.over:
        if gap := table.gap:
            enter(page, ";".join(real[gap.dealt_at].split(";")[: len(gap.entered) + 1]))
        elif table.asked:
            real[table.step] = card = next(cards)
            enter(page, card.split(";")[0])
        else:
            page.do("skip")
    played = page.games[0]
    whole = [f"card {real[step]}" if step in real else move for step, move in enumerate(played["moves"])]
    replayed = Table(record_from({**played, "moves": whole}))

    def course(states):
        return [(state.due, [(farm.done, farm.taler) for farm in state.farms]) for state in states]

    assert course(replayed.states) == course(table.states)


def test_a_wish_waits_until_the_gap_is_filled():
    record = enter(dealt().do(THROW), "red; red; red").games[0]
    table = Table(record_from({**record, "knobel": {**record["knobel"], "wishes": ["harvest 1"]}}))
    table.settle()
    assert (table.step, table.gap.seat, len(table.wishes)) == (5, 1, 1)


def test_a_table_on_several_phones_never_waits_for_an_order():
    record = record_from(dealt().do(THROW).games[0])
    on_two_phones = replace(record, setup=replace(record.setup, elsewhere=frozenset({1})))
    assert (Table(record).gap.seat, Table(on_two_phones).gap) == (1, None)


@pytest.mark.parametrize(("typed", "beginning"), [("", "Order 1: "), ("red; rde; red; red; red; red", "Order 2: ")])
def test_a_refusal_names_the_player_and_the_order_once(typed, beginning):
    page = dealt().do(THROW)
    name = page.text("heading").partition(" of ")[2]
    assert enter(page, typed).text("notices").startswith(f"{name}: {beginning}")
