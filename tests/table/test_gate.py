"""Whatever is sent from whichever seat at whichever revision, only what that seat was offered reaches the record."""

import random

import pytest

from knobel.core.errors import KnobelError
from knobel.core.moves import read_submission
from knobel.table.seats import Bot, Person
from knobel.table.table import NotOffered, Stale, Table
from knobel.table.undo import undo
from tests.playing import every_game, new_table, play_at_random, submit


def is_ripe_once_all_have_waited(state, seat):
    """A throw counts for a seat only after those before it have answered, but its owner may have seen it already."""
    while (
        state.due in ("answer", "card")
        and seat in state.checkers[1:]
        and state.farms[seat].done < min(state.edition.pay)
    ):
        state = state.play(f"wait {state.to_move}" if state.due == "answer" else f"card {state.edition.typical_card}")
    return state.farms[seat].done >= min(state.edition.pay)


def may_send(table, who, text, history_seen):
    """The rules of the table, told apart from the gate, in the public words of a state."""
    state, setup, moves = table.state, table.setup, list(table.record.moves)
    is_person = isinstance(who, Person) and not setup.seats[who.seat].bot
    if text == f"harvest {who.seat}" and is_person and not state.over and moves[: len(history_seen)] == history_seen:
        since = table.states[len(history_seen) :]
        if all(hasattr(each, "farms") and is_ripe_once_all_have_waited(each, who.seat) for each in since):
            return True
    if history_seen != moves or state.over:
        return False
    sharing = state.actors or range(len(setup.seats))
    seat = next((seat for seat in sharing if not setup.seats[seat].bot), sharing[0])
    if who != (Bot(seat, setup.seats[seat].bot) if setup.seats[seat].bot else Person(seat)):
        return False
    if text.startswith("roll "):
        return state.due == "roll" and setup.real_dice and is_person
    if text.startswith("stand"):
        return text.startswith("stand wait") and text.removeprefix("stand ") in state.legal_moves()
    return state.due == text if text in ("roll", "card") else text in state.legal_moves()


@pytest.mark.parametrize("seats", range(2, 6))
@pytest.mark.parametrize("game", every_game())
def test_nothing_reaches_the_record_that_this_seat_was_not_offered(game, seats):
    rng = random.Random(f"{game} {seats}")
    bots = [None, *(rng.choice([None, "casual"]) for _ in range(seats - 1))]
    rng.shuffle(bots)
    table = new_table(game, *bots, real_dice=seats % 2 == 1)
    elsewhere = play_at_random(new_table(game, *[None] * seats, seed="another"), 0).record.moves
    seen, accepted, refused = {}, 0, 0
    while not table.state.over:
        seen[table.revision] = list(table.record.moves)
        for _ in range(12):
            seat = rng.randrange(seats)
            who = rng.choice([Person(seat), Bot(seat, "casual")])
            text = rng.choice(
                [rng.choice(elsewhere), *table.state.legal_moves()[:2], "roll", "card", "undo", f"harvest {seat}"]
            )
            text = f"stand {text}" if rng.random() < 0.15 and text not in ("roll", "card", "undo") else text
            revision = rng.choice([table.revision, rng.choice(list(seen)[-4:])])
            before, was_due, was_current = (
                table.record,
                may_send(table, who, text, seen[revision]),
                revision == table.revision,
            )
            try:
                if text == "undo":
                    undo(table, who, revision)
                else:
                    table.submit(who, read_submission(text, table.state.read_move), revision)
            except KnobelError:
                refused += 1
                assert table.record == before
                assert not was_due or text.startswith(("roll ", "stand")), (who, text)
            else:
                accepted += 1
                if text == "undo":
                    kept = table.record.moves
                    assert (was_current, who in table.setup.people, before.moves[: len(kept)]) == (True, True, kept)
                    assert table.setup.real_dice or not any(m.startswith("roll") for m in before.moves[len(kept) :])
                else:
                    assert was_due, (who, text)
                seen[table.revision] = list(table.record.moves)
        if not table.state.over:
            submit(table, rng.choice(table.state.legal_moves() or ["draw"]))
    assert (accepted > 5, refused > 200, Table(table.record).states) == (True, True, table.states)


def bidding(*moves):
    table = new_table("bidding", None, None)
    table.settle()
    for move in moves:
        submit(table, move)
    return table


def test_a_revision_names_the_history_and_not_its_length():
    table = bidding("bid 9")
    offered_at = table.revision
    submit(table, "undo")
    submit(table, "bid 2")
    with pytest.raises(Stale):
        table.submit(Person(1), table.state.read_move("out"), offered_at)


@pytest.mark.parametrize("text", ["roll 6 6 6 6 6 6", "stand roll 6 6 6 6 6 6"])
def test_nobody_chooses_knobels_dice(text):
    table = bidding("bid 3", "out")
    with pytest.raises(NotOffered):
        table.submit(Person(0), read_submission(text, table.state.read_move), table.revision)


def test_the_table_makes_no_move_for_a_person_who_has_a_choice():
    table = bidding()
    with pytest.raises(NotOffered):
        table.advance()
