import csv
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import knobel
from knobel.api import workers
from knobel.site.sources import ROOT
from tests.playing import every_game, short_game

TASKS = ROOT / "tests/data/ten-tasks.txt"


@pytest.mark.parametrize("game", every_game())
def test_a_bot_plays_the_same_as_a_function_and_by_name(game):
    rules = short_game(game)
    by_name = knobel.play(game, ["casual", "novice", "casual"], seed="one", rules=rules)
    mixed = knobel.play(game, ["casual", knobel.bot("novice"), "casual"], seed="one", rules=rules)
    assert (mixed.moves, bool(mixed.winners)) == (by_name.moves, True)
    assert knobel.read_record(json.loads(json.dumps(mixed.record))) == mixed
    assert [state.play(move) for state, move in zip(mixed.states, mixed.moves, strict=False)] == list(mixed.states[1:])


def test_a_bot_gets_only_states_in_which_its_seat_is_to_move():
    given = []
    knobel.play(
        "bidding", ["novice", lambda state: given.append(state) or state.legal_moves()[0], "novice"], seed="secret"
    )
    assert {state.to_move for state in given} == {1}
    assert "secret" not in repr([(vars(state), state.facts()) for state in given])


@pytest.mark.parametrize("run", [knobel.play, lambda *given: knobel.arena(*given, games=2, cores=2)])
@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (sys.exit, "raised SystemExit"),
        (lambda: None, "answered None"),
        (lambda: "nonsense", "answered 'nonsense'"),
        (lambda: "roll 6 6 6 6 6 6", "answered 'roll 6"),
    ],
)
def test_a_failing_bot_ends_the_run_with_its_name_the_position_and_a_record(run, answer, fault):
    def clumsy(state):
        return answer() if state.facts()["round"] == 2 else state.legal_moves()[0]

    with pytest.raises(knobel.BotError, match=f"“clumsy” {fault}") as caught:
        run("bidding", [clumsy, "novice"])
    state = knobel.read_record(caught.value.record).states[-1]
    assert (caught.value.bot, caught.value.state, state.to_move, state.facts()["round"]) == ("clumsy", state, 0, 2)
    assert str(state) in str(caught.value)


def test_the_rows_and_the_records_tell_of_the_same_games(tmp_path):
    bots = [knobel.bot("casual"), "novice", lambda state: state.legal_moves()[-1]]
    found = knobel.arena("bidding", bots, games=3, rows=tmp_path / "rows.csv", records=tmp_path / "games")
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    for row in rows:
        game = knobel.read_record(tmp_path / "games" / f"{row['game']}.json")
        for bot, name in enumerate(["casual", "novice", "<lambda>"], start=1):
            seat = int(row[f"seat_{bot}"])
            assert (row[f"bot_{bot}"], game.record["seats"][seat]["name"], row["seed"]) == (
                name,
                name,
                game.record["seed"],
            )
            assert (int(row[f"score_{bot}"]), float(row[f"share_{bot}"]) > 0) == (
                game.scores[seat],
                seat in game.winners,
            )
    assert found["bots"][0]["share"] == pytest.approx(sum(float(row["share_1"]) for row in rows) / 3)
    assert found == knobel.arena("bidding", bots, games=3, cores=1)


@pytest.mark.parametrize("can_fork", [workers.CAN_FORK, False])
def test_a_local_function_plays_in_other_processes_only_where_they_can_be_forked(can_fork, monkeypatch, tmp_path):
    def noting(state):
        (tmp_path / str(os.getpid())).touch()
        return state.legal_moves()[-1]

    monkeypatch.setattr(workers, "CAN_FORK", can_fork)
    usual = signal.getsignal(signal.SIGINT)
    knobel.arena("bidding", [noting, "novice"], games=2, cores=2)
    assert {file.name != str(os.getpid()) for file in tmp_path.iterdir()} == {can_fork}
    assert signal.getsignal(signal.SIGINT) is usual


def test_the_arena_runs_outside_the_main_thread():
    with ThreadPoolExecutor() as thread:
        found = thread.submit(knobel.arena, "bidding", ["novice"] * 2, games=2, cores=2).result()
    assert [bot["share"] for bot in found["bots"]] == [0.5, 0.5]


def test_a_deck_is_read_and_played_with():
    deck = knobel.read_deck(TASKS)
    assert (deck.game, deck.chances[deck.cards.index("all even")][0]) == ("bidding", pytest.approx(1 / 64))
    for given in (deck, TASKS, list(deck.cards)):
        moves = knobel.play("bidding", ["novice"] * 2, deck=given).moves
        assert {move.removeprefix("card ") for move in moves if move.startswith("card")} == set(deck.cards)


def test_odds_take_the_dice_as_the_facts_give_them():
    assert knobel.odds("bidding", "6 6 6 6 6 6", attempts=1, dice=[1, 6, 6, 6, 6, 6]) == {
        "chance": pytest.approx(1 / 6)
    }


@pytest.mark.parametrize("run", [knobel.play, knobel.arena])
@pytest.mark.parametrize(
    ("bots", "more", "cause"),
    [
        ([], {}, "2 to 5 seats"),
        (["steady", 7], {}, "no bot"),
        (["steady"] * 2, {"deck": ["6 6"]}, "too small"),
        (["steady"] * 2, {"rules": {"colour": 1}}, "colour"),
    ],
)
def test_a_bad_set_up_is_refused(run, bots, more, cause):
    with pytest.raises(ValueError, match=cause):
        run("bidding", bots, **more)


def test_importing_knobel_loads_nothing_that_the_browser_lacks_at_its_start():
    script = "import sys, knobel; print({'numpy', 'multiprocessing', 'knobel.api'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
    assert all(hasattr(knobel, name) for name in knobel.__all__)


def test_the_worked_example(tmp_path):
    command = [sys.executable, ROOT / "examples/own_bots.py", "--games", "2"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert [line.split()[0] for line in printed.splitlines() if "95% interval" in line] == ["bidder", "farmer"]
    assert len(ElementTree.parse(tmp_path / "odds.svg").findall(".//{*}rect")) == 55
