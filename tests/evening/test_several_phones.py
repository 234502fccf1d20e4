"""The standings are alike on every phone of a table."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knobel.evening.reports import latest_reports, read_report, write_report
from knobel.evening.standings import standings_of
from knobel.games import game_named
from knobel.screens.evening.picture import picture
from knobel.storage.game_version import stored_form
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.together.invitation import Invitation
from knobel.together.key import TableKey
from knobel.together.message import merged_evening
from knobel.together.opening import first_message
from knobel.together.shared_table import SharedTable
from tests.evening.stored import crowns, pad, shown
from tests.together.phones import SETTINGS, Tab, World
from tests.together.tables import gathered, hand_to_a_bot, play

HOUR = 3600
START = int(datetime(2027, 1, 30, 20, tzinfo=UTC).timestamp())
REPORT = '0001 g1 ["g1",1,"bidding",[["Ada","fox",7,0,"a1"],["Ben","cat",3,0,"b2"]],[[0,2,12.5]],[[1],"6 6 6",0.06]]'


@pytest.fixture(autouse=True)
def the_same_dice_and_own_clocks(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(1).randbytes)
    do = Tab.do

    def with_its_own_clock(tab, action, **request):
        time = tab.world.time + int(tab.phone.storage.get("clock-is-off-by", 0))
        return do(tab, action, now=datetime.fromtimestamp(time, UTC).isoformat()[:19], **request)

    monkeypatch.setattr(Tab, "do", with_its_own_clock)


def table(*guests, has_relay=True, openers=None):
    """Ada opens games of one round. A guest is a name and what their phone has stored."""
    world = World(has_relay)
    world.time = START
    setup = Setup(game_named("bidding"), (Seat("Ada"), *[Seat("?")] * len(guests)), rules={"rounds": 1})
    shared = SharedTable.opened(TableKey.new(), "ada", first_message(setup, range(1, len(guests) + 1), "ada", True))
    record = replace(shared.table.record, together=f"ada {Invitation(shared.key, shared.message)} unsent")
    game_id = shared.key.game_id
    tabs = [ada := world.open(f"#game?id={game_id}", {f"game:{game_id}": stored_form(record), **(openers or {})})]
    for name, stored in guests:
        tabs.append(world.open(ada.invitation if has_relay else ada.send_link(), stored).tap("main", name=name))
        if not has_relay:
            ada.go(tabs[-1].send_link())
    return tabs


def finish(tabs, minutes=10):
    """Returns the names of those with the highest score."""
    tabs[0].world.time += 60 * minutes
    play(tabs)
    stored = tabs[0].records[tabs[0].board.partition("=")[2]]
    scores = stored["knobel"]["final_scores"]
    return [seat["name"] for seat, score in zip(stored["seats"], scores, strict=True) if score == max(scores)]


def rematch(tabs):
    caller, *others = tabs
    board = caller.board
    caller.go("#more").go(board).tap("rematch")
    address = caller.board if caller.world.broker else caller.send_link()
    for tab in others:
        tab.go(address)


def standings(tab):
    """With the digits of its highlights, which are alike in every language."""
    back = tab.address
    found = crowns(tab.go("#tonight")), re.findall(r"\d+", " ".join(shown(tab, ".awards li, #games-so-far")))
    tab.go(back)
    return found


def alike(tabs):
    first, *others = map(standings, tabs)
    assert others == [first] * len(others)
    return dict(first[0]), int(first[1][0])


def counted(winners, names=("Ada", "Ben")):
    return {name: winners.count(name) for name in names}


@pytest.mark.parametrize(("has_relay", "off_by"), [(True, -9 * HOUR), (False, 400 * 24 * HOUR)])
def test_each_game_counts_once_whatever_the_clocks_and_languages(has_relay, off_by):
    german = json.dumps({**json.loads(SETTINGS), "language": "de"})
    tabs, winners = table(("Ben", {"clock-is-off-by": str(off_by), "settings": german}), has_relay=has_relay), []
    for game in range(3):
        game and rematch(tabs)
        winners += finish(tabs)
    assert alike(tabs) == (counted(winners), 3)


def test_a_phone_that_comes_for_the_third_game_knows_the_first_two():
    tabs = table(("Ben", {}))
    winners = finish(tabs)
    rematch(tabs)
    winners += finish(tabs)
    rematch(tabs)
    late = tabs[0].world.open(tabs[0].invitation, {"clock-is-off-by": str(5 * HOUR)}).tap("watch")
    assert alike([*tabs, late]) == (counted(winners), 2)
    assert late.go("#tonight").controls["main"]["href"] == tabs[0].board
    winners += finish(tabs)
    assert alike([*tabs, late.reload()]) == (counted(winners), 3)


@pytest.mark.parametrize(("leaver", "newcomer"), [("Cleo", "Clea"), ("", "")])
def test_whoever_takes_a_leavers_seat_begins_with_no_games_and_the_big_screen_agrees(leaver, newcomer):
    (screen, ada, ben, cleo), link = gathered("Ada", "Ben", leaver, on_a_big_screen=True)
    ada.tap("length-bidding-short").tap("start")
    winners = finish([ada, ben, cleo])
    cleo.go(f"#next?after={cleo.board.partition('=')[2]}").tap("remove-2")
    clea = screen.world.open(link).tap("main", name=newcomer)
    ada.go("#tonight").tap("again").world.wait(15)
    for tab in (ben, clea):
        tab.go(ada.board)
    winners += finish([ada, ben, clea])
    wins, games = alike([screen, ada, ben, clea])
    assert (games, len(wins), wins["Ada"], sum(wins.values())) == (2, 4, winners.count("Ada"), len(winners))
    assert shown(clea.go("#tonight"), "#standings small") == ["1 of 2 games"] * 2


def test_a_rematch_that_was_left_does_not_hide_a_later_evening():
    ada, _ben = tabs = table(("Ben", {}))
    finish(tabs)
    rematch(tabs)
    ada.world.time += HOUR
    ada.go("#pad?name-0=Cem&name-1=Dora").tap("pad-beans").do("set_figures", form={"score-1": "13"})
    assert crowns(ada.go("#tonight")) == [("Dora", 1), ("Cem", 0)]


def test_a_rematch_after_a_long_break_begins_a_new_evening():
    tabs = table(("Ben", {}))
    finish(tabs)
    tabs[0].world.time += 4 * HOUR
    rematch(tabs)
    winners = finish(tabs)
    assert alike(tabs) == (counted(winners), 1)


def test_a_name_that_is_corrected_at_the_table_stays_one_person():
    _ada, ben = tabs = table(("Xy", {}))
    winners = finish(tabs)
    rematch(tabs)
    ben.go(f"{ben.board}&sheet=name&seat=1").tap("main", name="Benjamin")
    winners += finish(tabs)
    assert alike(tabs) == ({"Ada": winners.count("Ada"), "Benjamin": 2 - winners.count("Ada")}, 2)


def test_a_win_by_a_bot_that_stood_in_is_not_the_persons():
    ada, ben = table(("Ben", {}))
    hand_to_a_bot(ben, 1)
    hand_to_a_bot(ada, 0).world.wait(5)
    assert finish([ada, ben])
    assert alike([ada, ben]) == ({"Ada": 0, "Ben": 0}, 1)


@pytest.mark.parametrize("keeper", [0, 1])
def test_a_pad_on_one_phone_counts_on_all_until_it_is_deleted(keeper):
    stored = [{}, {}]
    stored[keeper] = {"game:pad": pad("19:30", "Ben, Ada"), "game:others": pad("19:00", "Cem, Dora")}
    tabs = table(("Ben", stored[1]), openers=stored[0])
    winners = finish(tabs)
    assert alike(tabs) == (counted([*winners, "Ben"]), 2)
    shared = tabs[0].app.visit.tables.get(tabs[0].board.partition("=")[2])
    assert "Dora" not in str(shared.message.evening)
    tabs[keeper].go("#games").tap("delete-pad")
    assert alike(tabs) == (counted(winners), 1)


def test_a_report_is_written_as_it_is_read():
    assert write_report(1, "g1", read_report(REPORT).result) == REPORT


def test_a_message_keeps_only_the_latest_report_of_a_game():
    assert merged_evening([REPORT, "0003 g1 null", "0002 g2 null", REPORT]) == ("0002 g2 null", "0003 g1 null")


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("0001", "1"),
        ("bidding", "chess"),
        ('"fox"', '"#crown"'),
        ('"Ada"', json.dumps("A" * 41)),
        (",7,", ",7e3,"),
        ("[0,2,", "[2,2,"),
        ("[0,2,", "[0,0,"),
        ("12.5", "NaN"),
        ("6 6 6", "6 6 7"),
        ("0.06", "-0.06"),
        ("[[1],", "[[],"),
        ("0.06]]", "0.06]"),
        ('["g1"', "[" * 2000),
    ],
)
def test_a_damaged_report_is_left_out(sound, damaged):
    assert list(latest_reports([REPORT.replace(sound, damaged), REPORT.replace("g1", "g2")])) == ["g2"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from([found.span() for found in re.finditer(r'"[^"]*"|[\d.]+|\[[^][]*\]', REPORT)]),
    st.recursive(
        st.none() | st.booleans() | st.integers(-1, 9) | st.floats() | st.text(max_size=3), st.lists, max_leaves=4
    ),
)
def test_any_report_that_is_taken_can_be_drawn(span, value):
    report = read_report(REPORT[: span[0]] + json.dumps(value) + REPORT[span[1] :])
    assert report is None or "after 1 game" in picture(standings_of([report.result]), "2027-01-30")
