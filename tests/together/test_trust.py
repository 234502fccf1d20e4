"""A message that does not hold changes nothing. The relay's side of this is tested with the page's client."""

import zlib
from dataclasses import replace
from functools import reduce
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knobel.core.errors import KnobelError
from knobel.core.moves import read_submission
from knobel.games import game_named
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.together.gathering import Gathering
from knobel.together.invitation import Invitation, read_invitation
from knobel.together.key import TableKey
from knobel.together.merging import merged, prevailing
from knobel.together.message import Course, GamePlan, GameStart
from knobel.together.opening import first_message, gathering_message
from knobel.together.shared_table import SharedTable
from knobel.together.wire import TooNew, read_message, write_message

KEY = TableKey(bytes(range(16)))


def result_or_refusal(attempt):
    try:
        return attempt()
    except KnobelError as refusal:
        return refusal


def opened(game="bidding", key=KEY, **setup):
    seats = Seat("Ada"), Seat("Otto")
    return SharedTable.opened(key, "ada", first_message(Setup(game_named(game), seats, **setup), [1], "ada", True))


def both():
    ada = opened()
    otto = SharedTable(KEY, "otto", ada.message)
    otto.sit_down(1, time=1)
    ada.hear(otto.message)
    return ada, otto


def move(shared, text):
    shared.submit(shared.table.asked, read_submission(text, shared.table.state.read_move), shared.table.revision)
    return shared.message


def refusal(shared, message):
    before = shared.message, shared.table.record
    with pytest.raises(KnobelError) as refused:
        shared.hear(read_message(write_message(message)))
    assert (shared.message, shared.table.record) == before
    return str(refused.value)


def with_steps(message, *steps):
    return replace(message, course=replace(message.course, steps=bytes(steps)))


def test_the_bytes_of_a_message_mean_what_they_meant():
    """0 is a card or a throw, and n the n-th of `legal_moves()`. Phones update at different times."""
    ada, otto = both()
    otto.hear(move(ada, "bid 3"))
    course = move(otto, "out").course
    assert (course.steps, course.decided) == (bytes([0, 3, 4]), 0b110)


@pytest.mark.parametrize("step", [0, 5, 239, 240, 255])
def test_a_move_against_the_rules_is_refused(step):
    ada, _otto = both()
    assert "Move 3 is against the rules" in refusal(ada, with_steps(move(ada, "bid 3"), 0, 3, step))


def test_steps_that_give_other_moves_here_than_on_their_own_phone_are_refused():
    ada, otto = both()
    assert "give another game here" in refusal(otto, with_steps(move(ada, "bid 3"), 0, 4))


def test_nobody_can_claim_an_end_that_has_not_come():
    ada, otto = both()
    assert "give another game here" in refusal(
        otto, replace(ada.message, course=replace(ada.message.course, is_over=True))
    )


def test_an_earlier_message_takes_no_move_back():
    ada, otto = both()
    earlier = ada.message
    otto.hear(move(ada, "bid 3"))
    otto.hear(earlier)
    assert otto.table.record.moves[-1] == "bid 3"


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        (Course(b"ab", 0b11), Course(b"axxxxxx", 0b01)),
        (Course(b"ab", 0b11), Course(b"axxxxxx", 0b01, is_over=True, stand_ins=(1,))),
        (Course(b"ab", 0b11, is_over=True), Course(b"axxx", 0b1111)),
        (Course(b"abx", 0b001), Course(b"ab", 0b011)),  # a bot has made the very move that its person made
    ],
)
def test_which_course_prevails(winner, loser):
    assert prevailing(winner, loser).steps == prevailing(loser, winner).steps == winner.steps


def test_phones_that_changed_the_seats_apart_come_to_one_message_in_any_order():
    ada, otto = both()
    new_phone, latecomer = SharedTable(KEY, "new", ada.message), SharedTable(KEY, "late", opened().message)
    new_phone.take_over(1, time=5)
    latecomer.sit_down(1, time=9, name="Late")
    ada.hand_to_a_bot(1)
    otto.rename(1, "Ottokar")
    messages = [shared.message for shared in (ada, otto, new_phone, latecomer)]
    [result] = {reduce(merged, order) for order in permutations(messages)}
    seat = SharedTable(KEY, "new", result)
    assert (seat.own_seats, seat.table.setup.names) == ([1], ("Ada", "Ottokar"))


@pytest.mark.parametrize("other", [opened("beans"), opened(rules={"top_bid": 5}), opened(first=1)])
def test_another_tables_message_is_refused(other):
    assert refusal(both()[0], other.message) == "That is another table."


def gathered_apart():
    """Returns the messages of one gathering, of two games that were started from it, and of a latecomer."""
    ada = SharedTable(KEY, "ada", gathering_message(game_named("bidding"), {}))
    Gathering(ada).add_person(1, "Ada", "")
    otto, late = (SharedTable(KEY, device, ada.message) for device in ("otto", "late"))
    Gathering(otto).add_person(2, "Otto", "")
    Gathering(late).add_person(3, "Late", "")
    Gathering(ada).change_plan(bots=("steady",))
    played, unplayed = Gathering(ada).start(game_named("bidding")), Gathering(otto).start(game_named("beans"))
    return ada.message, move(played, "bid 3"), unplayed.message, late.message


def test_games_that_were_started_apart_come_to_one_message_in_any_order():
    [result] = {reduce(merged, order) for order in permutations(gathered_apart())}
    table = SharedTable(KEY, "otto", result)
    assert (table.table.setup.names, table.table.record.moves[1]) == (("Ada", "Pip"), "bid 3")
    assert [member.look.name for member in Gathering(table).people] == ["Ada", "Otto", "Late"]


@pytest.mark.parametrize(
    "change",
    [
        {"rematch": GameStart("{}", ("a", "b"))},
        {"plan": GamePlan(1, "chess")},
        {"plan": GamePlan(1, "beans", 5, ("x",))},
    ],
)
def test_a_coming_game_that_cannot_be_played_is_refused(change):
    ada, otto = both()
    before = otto.message
    with pytest.raises(KnobelError):
        otto.hear(read_message(write_message(replace(ada.message, **change))))
    assert otto.message == before


def test_a_rematch_that_version_1_has_called_for_is_the_same_table_with_the_next_seat_first():
    ada, _otto = both()
    following = SharedTable(KEY, "ada", replace(ada.message, rematch=GameStart())).rematch()
    assert (following.message.beginning, following.own_seats) == (opened(first=1).message.beginning, [0])


def test_a_seed_in_a_message_chooses_no_dice():
    message = opened().message
    with_a_seed = replace(message, opening=message.opening.replace('"moves"', '"seed":"mine","moves"'))
    assert SharedTable(KEY, "x", with_a_seed).table.record == SharedTable(KEY, "x", message).table.record


def test_what_is_too_large_or_too_new_is_refused_by_name():
    content = write_message(opened().message)
    with pytest.raises(KnobelError, match="limit of 32 kB"):
        read_message(content + bytes(32_000))
    with pytest.raises(KnobelError, match="damaged"):
        read_message(b"\x02" + zlib.compress(b"\n\n" + bytes(20_000_000), wbits=-15))
    with pytest.raises(TooNew):
        read_message(b"\x03" + content[1:])


@given(st.data())
def test_any_change_to_a_message_is_taken_or_refused_with_a_reason(data):
    ada, otto = both()
    otto.hear(move(ada, "bid 3"))
    plain = zlib.decompress(write_message(move(otto, "bid 2"))[1:], wbits=-15)
    at = data.draw(st.integers(0, len(plain)))
    pieces = st.sampled_from([b"null", b"[]", b"-1", b"99", b'""', b"true", b'[[0,0,"out"]]', b"\n"]) | st.binary(
        max_size=3
    )
    changed = plain[:at] + data.draw(pieces) + plain[at + data.draw(st.integers(0, 6)) :]
    heard = result_or_refusal(lambda: ada.hear(read_message(b"\x02" + zlib.compress(changed, wbits=-15))))
    if isinstance(heard, KnobelError):
        assert (bool(str(heard)), ada.table.step) == (True, 2)
    else:
        assert ada.table.record.moves[1] == "bid 3"


@given(st.integers(0, 300), st.text(max_size=3))
def test_a_changed_invitation_is_refused_or_reads_as_it_was(at, text):
    invitation = Invitation(KEY, opened().message)
    code = str(invitation)
    read = result_or_refusal(lambda: read_invitation(code[:at] + text + code[at + 1 :]))
    assert read == invitation or "cut off or changed" in str(read)
