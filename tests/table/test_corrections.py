"""An earlier throw or card is corrected, and the later moves stay for as long as they hold."""

import random

import pytest

from knobel.coach.fairness import verify
from knobel.core.errors import KnobelError
from knobel.core.moves import Deal, Throw
from knobel.table.corrections import can_correct, corrected, resumed, taken_back
from knobel.table.record_json import read_record, write_record
from knobel.table.seed import Seed
from knobel.table.table import Table
from tests.beans.positions import RED, card, reds
from tests.playing import every_game, new_table, short_game, submit
from tests.table.test_table import shared, table_of

REAL = {"real_dice": True, "real_cards": True}
ROUND = "card 6 6 6", "bid 3", "out"


def correction(table, step, text):
    return corrected(table, step, table.state.read_move(text))


def test_only_what_was_entered_on_one_phone_can_be_corrected():
    moves = *ROUND, "roll 6 6 6 1 1 1", "card 5 5 5", "bid 3", "out", "roll 1 1 1 1 1 1"

    def correctable(table):
        return [step for step in range(table.step + 1) if can_correct(table, step)]

    both = table_of("bidding", *moves, bots=(None, "steady"), knobel=REAL)
    dice = table_of("bidding", *moves, knobel={"real_dice": True})
    tables = both, dice, table_of("bidding", *moves), shared(dice, 1)
    assert list(map(correctable, tables)) == [[0, 3, 4], [3, 7], [], []]


def test_a_die_that_was_kept_is_corrected_in_the_later_choices_too():
    later = "keep 5 6", "roll 1 1 2 2", "keep 5 6", "roll 1 2 3 6"
    table = table_of("bidding", *ROUND, "roll 1 2 3 4 5 6", *later, knobel=REAL)
    mended = correction(table, 3, "roll 1 2 3 4 6 6")
    assert mended.table.record.moves[4:] == ("keep 6 6", "roll 1 1 2 2", "keep 6 6", "roll 1 2 3 6")
    assert (mended.dropped, table.state.scores, mended.table.state.scores) == (0, (0, 2), (3, 0))


def test_what_the_rules_no_longer_allow_is_dropped_and_counted():
    table = table_of("bidding", *ROUND, "roll 1 2 3 4 6 6", "keep 6 6", "roll 1 1 2 2", knobel=REAL)
    before = table.record
    mended = correction(table, 3, "roll 1 2 3 6 6 6")
    assert (mended.dropped, mended.table.step, table.record) == (2, 4, before)
    assert taken_back(mended.table, before).record == before


def test_playing_on_from_a_throw_drops_all_that_followed():
    table = table_of("bidding", *ROUND, "roll 1 2 3 4 6 6", "keep 6 6", "roll 1 1 2 2", knobel=REAL)
    again = resumed(table, 3, table.moves[3])
    assert (again.dropped, again.table.record.moves) == (2, table.record.moves[:4])


def test_a_question_that_comes_or_goes_with_a_correction_costs_no_later_move():
    """Three red beans ripen B's card, and a fourth order is allowed, so B is asked whether to harvest."""
    cards, rest = (card(), card(), reds(3), reds(1)), ("place | blue", "roll black black black black | blue blue")
    harmless = "roll black black black black | blue blue blue"
    table = table_of("beans", *cards, harmless, *rest, rules={"order_limit": 4}, knobel={**REAL, "undo_floor": 7})
    asked = correction(table, 4, RED)
    assert (asked.dropped, asked.table.record.moves[5:], asked.table.record.undo_floor) == (0, ("wait 1", *rest), 8)
    back = correction(asked.table, 4, harmless)
    assert (back.dropped, back.table.record) == (0, table.record)


def test_a_standing_wait_moves_with_its_answer_and_goes_with_its_question():
    cards = card(), card(), reds(3), reds(1)
    table = table_of("beans", *cards, RED, "wait 1", rules={"order_limit": 4}, knobel={**REAL, "standing": [5]})
    other_card = correction(table, 0, card("green green green green"))
    no_question = correction(table, 4, "roll black black black black | blue blue blue")
    assert (other_card.table.record.standing_answers, no_question.table.record.standing_answers) == ((5,), ())


def test_with_knobels_dice_a_card_is_corrected_only_if_every_throw_stands():
    table = table_of("bidding", *ROUND, "roll 1 2 3 4 6 6", "keep 6 6", "roll 1 1 2 2", knobel={"real_cards": True})
    assert correction(table, 0, "card 6 6 1 1").table.state.scores == (3, 0)
    with pytest.raises(KnobelError, match="a throw that Knobel has made"):
        correction(table, 0, "card 6 6")


def any_throw(table, state, rng):
    return Throw(Seed(str(rng.random())).throw(0, table.game.rules.DICE, state.to_throw))


def played_with_the_box(game, rng, **setup):
    table = new_table(game, None, "novice", None, rules=short_game(game, target=5), **setup)
    table.settle()
    while not table.state.over:
        state = table.state
        if table.setup.is_entered(state) and state.due == "roll":
            submit(table, str(any_throw(table, state, rng)))
        elif table.setup.is_entered(state):
            submit(table, f"card {rng.choice(table.setup.deck)}")
        else:
            submit(table, rng.choice(state.legal_moves() or ["draw"]))
    return table


@pytest.mark.parametrize("box", [{"real_dice": True}, {"real_cards": True}, REAL], ids=str)
@pytest.mark.parametrize("game", every_game("decks"))
def test_any_corrected_game_replays_and_verifies(game, box):
    rng, losses = random.Random(f"{game} {box}"), []
    table = played_with_the_box(game, rng, **box)
    entries = [step for step in range(table.step) if can_correct(table, step)]
    for step in rng.choices(entries, k=40):
        is_a_throw = isinstance(table.moves[step], Throw)
        other_card = Deal(table.game.dealer.read_card(rng.choice(table.setup.deck)))
        entry = any_throw(table, table.states[step], rng) if is_a_throw else other_card
        try:
            mended = corrected(table, step, entry)
        except KnobelError:
            assert "real_dice" not in box
            continue
        again = Table(read_record(write_record(mended.table.record)))
        assert (again.states, again.moves[: step + 1]) == (mended.table.states, [*table.moves[:step], entry])
        assert "real_dice" in box or again.throws == table.throws
        assert not any(map(again.is_seeded, range(again.step))) or verify(again).mismatches == []
        assert corrected(table, step, table.moves[step]).table.record == table.record
        losses.append(mended.dropped)
    assert 0 in losses


def test_a_larger_harvest_changes_knobels_next_card_so_the_old_one_does_not_stay():
    deck = [card("red", "red", "red", "green", f"{'black ' * count}yellow") for count in range(6)]
    table = new_table(
        "beans", None, None, real_dice=True, own_deck=tuple(text[5:] for text in deck), rules={"order_limit": 4}
    )
    table.settle()
    for move in "roll red red red red | blue blue blue", "harvest 1", "place red |":
        submit(table, move)
    mended = correction(table, 4, "roll red red red red | blue blue green")
    assert (mended.table.state.scores, mended.dropped, verify(mended.table).mismatches) == ((0, 2), 2, [])
