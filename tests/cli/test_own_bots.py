import json
import multiprocessing

import pytest

import knobel as library
from knobel.api import workers


@pytest.fixture
def bot_file(tmp_path):
    def write(source):
        (tmp_path / "mybot.py").write_text(source)
        return tmp_path / "mybot.py"

    return write


@pytest.mark.parametrize("can_fork", [workers.CAN_FORK, False])
def test_a_function_in_a_file_plays_as_it_does_in_python(knobel, bot_file, monkeypatch, can_fork):
    name = f"{bot_file('def last(state): return state.legal_moves()[-1]')}:last"
    monkeypatch.setattr(workers, "CAN_FORK", can_fork)
    expected = library.arena("bidding", [lambda state: state.legal_moves()[-1], "novice"], games=2, cores=1)
    expected["bots"][0]["bot"] = name
    assert knobel("arena", "bidding", name, "novice", "--games", 2, "--cores", 2, "--json").json == expected


def test_what_a_bot_prints_does_not_spoil_the_json(knobel, bot_file):
    file = bot_file("def choose(state): print('hm'); return state.legal_moves()[-1]")
    done = knobel("arena", "bidding", f"{file}:choose", "novice", "--games", 1, "--json")
    assert (json.loads(done.out)["games"], "hm" in done.err) == (1, True)


def test_a_failing_bot_leaves_a_record_on_the_last_line(knobel, bot_file, saved):
    file = bot_file("def choose(state):\n    return state.facts()['tusk']")
    failed = knobel("arena", "bidding", f"{file}:choose", "novice", "--games", 2)
    first, position, *_, record = failed.err.splitlines()
    assert (failed.status, failed.out, position) == (2, "", "bidding: seat 0 to bid")
    assert first.endswith(f"mybot.py:choose” raised KeyError('tusk') in {file}, line 2.")
    assert knobel("replay", saved(record), "--json").json["to_move"] == 0


def test_each_bot_imports_the_files_beside_its_own(knobel, tmp_path):
    for name, answer in ("anna", "state.legal_moves()[0]"), ("ben", "'Ben was here'"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "helper.py").write_text(f"def answer(state): return {answer}")
        (tmp_path / name / "bot.py").write_text("def choose(state): import helper; return helper.answer(state)")
    failed = knobel("arena", "bidding", *(f"{tmp_path / name}/bot.py:choose" for name in ("anna", "ben")), "--games", 1)
    assert "ben/bot.py:choose” answered 'Ben was here'" in failed.err


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("def choose(): pass", "was given')."),
        ("import knobel\ndef choose(state): knobel.bot('x')", "mybot.py, line 2."),
    ],
)
def test_a_failure_is_placed_in_the_bot_and_never_in_knobel(knobel, bot_file, source, ending):
    failed = knobel("arena", "bidding", f"{bot_file(source)}:choose", "novice", "--games", 1)
    assert failed.err.splitlines()[0].endswith(ending)


def test_a_file_without_its_ending_is_named(knobel, bot_file):
    assert "with its ending" in knobel("arena", "bidding", f"{bot_file('').with_suffix('')}:choose", "novice").refusal


def test_two_runs_are_never_mixed_in_one_folder(knobel, tmp_path):
    def run(games):
        return knobel("arena", "bidding", "novice", "novice", "--games", games, "--records", tmp_path)

    run(1)
    assert "another run" in run(10).refusal
    assert [file.name for file in tmp_path.iterdir()] == ["1.json"]


@pytest.mark.parametrize(
    ("source", "ending", "cause"),
    [
        ("choose = 3", ":choose", "has no function"),
        ("def choose(", ":choose", "SyntaxError"),
        ("", "", "Name the function"),
        ("", "x:choose", "No such file"),
    ],
)
def test_a_bad_file_is_refused(knobel, bot_file, source, ending, cause):
    assert cause in knobel("arena", "bidding", f"{bot_file(source)}{ending}", "novice").refusal


@pytest.mark.parametrize("can_fork", [workers.CAN_FORK, False])
@pytest.mark.parametrize(("end", "cause"), [("os._exit(7)", "status 7"), ("os.kill(os.getpid(), 9)", "signal 9")])
def test_a_process_that_dies_ends_the_arena(knobel, bot_file, monkeypatch, can_fork, end, cause):
    monkeypatch.setattr(workers, "CAN_FORK", can_fork)
    file = bot_file(f"import os\ndef choose(state): {end}")
    refusal = knobel("arena", "bidding", f"{file}:choose", "novice", "--cores", 2).refusal
    assert (cause in refusal, "game 1 " in refusal, multiprocessing.active_children()) == (True, True, [])


@pytest.mark.parametrize("earlier", [{"rows.csv": "earlier rows"}, {}])
def test_a_failed_run_leaves_the_file_of_rows_as_it_was(knobel, bot_file, tmp_path, earlier):
    for name, text in earlier.items():
        (tmp_path / name).write_text(text)
    bot = f"{bot_file('def choose(state): 1 / 0')}:choose"
    assert knobel("arena", "bidding", bot, "novice", "--rows", tmp_path / "rows.csv").status == 2
    assert {file.name: file.read_text() for file in tmp_path.glob("*.csv")} == earlier


def test_rows_that_cannot_be_written_are_refused_before_any_game(knobel, bot_file, tmp_path):
    bot = f"{bot_file('def choose(state): 1 / 0')}:choose"
    assert "No such file" in knobel("arena", "bidding", bot, "novice", "--rows", tmp_path / "no/rows.csv").refusal


def test_a_seed_or_a_name_that_begins_like_a_formula_stays_text(tmp_path):
    def choose(state):
        return state.legal_moves()[-1]

    choose.__name__ = "@bot"
    library.arena("bidding", [choose, "novice"], games=1, seed="=2+2;=3", rows=tmp_path / "rows.csv")
    assert (tmp_path / "rows.csv").read_text().splitlines()[1].startswith("1,'=2+2;'=3 0,'@bot,")


def test_the_longest_seed_gives_records_that_can_be_verified(knobel, tmp_path):
    knobel("arena", "bidding", "novice", "novice", "--games", 3, "--seed", "s" * 128, "--records", tmp_path)
    hashes = [knobel("verify", tmp_path / f"{number}.json", "--json").json["hash"] for number in (1, 2, 3)]
    assert hashes[0] == hashes[1] != hashes[2]
