"""What holds for every game."""

import json
import random
import subprocess
import sys
from itertools import pairwise

import pytest

import knobel
from knobel.core import odds_loading
from knobel.core.events import Thrown
from knobel.games import GAMES
from knobel.table.events import stream
from knobel.table.record_json import read_record, write_record
from knobel.table.table import Table
from tests.playing import RECORDS, every_game, new_table, play_at_random, played

KEYS = every_game()


@pytest.fixture(params=[(key, seats) for key in [*KEYS, "sky", "beans4"] for seats in range(2, 6)], ids=str)
def table(request, third_game, made_up_edition):
    game, seats = request.param
    return play_at_random(new_table(game, *[None] * seats, seed=f"seed {seats}", first=seats - 1), seats)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_reference_game_replays_to_its_result(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    state = played(knobel.new_game(record["game"], seats=len(record["seats"])), *record["moves"])
    assert state.over
    assert {"scores": list(state.scores), "winners": list(state.winners)} == record["result"]


def test_a_random_game_ends_and_scores_never_fall(table):
    assert table.state.winners
    for before, after in pairwise(table.states):
        assert (before.over, before.winners) == (False, ())
        assert all(old <= new for old, new in zip(before.scores, after.scores, strict=True))


def test_the_events_add_up_to_the_scores_keep_every_die_and_can_be_told(table):
    scores, dice = [0] * len(table.setup.seats), table.game.rules.DICE
    for _step, event in stream(table):
        assert table.game.words.line(event, table.setup.names).text
        for seat, points in event.gains.items():
            scores[seat] += points
        if isinstance(event, Thrown):
            assert (event.aside + event.dice).sizes == tuple(die.count for die in dice.kinds)
    assert tuple(scores) == table.state.scores


def test_every_legal_move_is_accepted_and_no_other(table):
    seen = sorted(
        {move for state in table.states for move in state.legal_moves()} | {f"harvest {seat}" for seat in range(5)}
    )
    rng = random.Random(0)
    for state in table.states[::3]:
        allowed = (*state.legal_moves(), *state.anytime_moves())
        assert len(set(allowed)) == len(allowed)
        assert (state.to_move is None) == (state.legal_moves() == ())
        for move in allowed:
            assert state.play(move) != state
        for move in set(rng.sample(seen, min(len(seen), 12))) - set(allowed):
            with pytest.raises((knobel.IllegalMove, knobel.MalformedMove)):
                state.play(move)


def test_text_round_trips(table):
    for state in table.states[::5]:
        assert [str(state.read_move(move)) for move in state.legal_moves()] == list(state.legal_moves())
    again = Table(read_record(write_record(table.record)))
    assert (again.moves, again.states, write_record(again.record)) == (
        table.moves,
        table.states,
        write_record(table.record),
    )


def test_there_is_one_hint_for_each_legal_move(table):
    for state in table.states[::9]:
        assert sorted(hint.move for hint in knobel.hints(state)) == sorted(state.legal_moves())


def test_a_state_is_a_frozen_value(table):
    assert len({*table.states, *Table(table.record).states}) == len(set(table.states))
    with pytest.raises(AttributeError):
        table.state.scores = ()


@pytest.mark.parametrize(
    ("game", "setup"),
    [("chess", {}), (None, {})]
    + [(key, {"seats": seats}) for key in KEYS for seats in (1, 6, "2", 2.0, None)]
    + [(key, {"first": first}) for key in KEYS for first in (-1, 2, True, "0")]
    + [(key, {"rules": rules}) for key in KEYS for rules in ([], "", {"jokers": 1}, {1: 1})]
    + [
        ("bidding", {"rules": rules})
        for rules in (
            {"top_bid": 0},
            {"top_bid": 51},
            {"top_bid": None},
            {"blue": [1] * 9},
            {"blue": 3},
            {"violet": [-1] * 10},
        )
    ]
    + [
        ("beans", {"rules": rules})
        for rules in ({"target": 0}, {"target": 1000}, {"target": None}, {"target": True}, {"order_limit": 0})
    ],
)
def test_a_bad_setup_is_a_value_error(game, setup):
    with pytest.raises(ValueError, match=r"must|no game|no rule|2 to 5 seats"):
        knobel.new_game(game, **setup)


def test_every_game_starts_and_loads_its_board_without_numpy():
    program = (
        "import knobel, sys; from knobel.games import GAMES; "
        "[(knobel.new_game(game.key), game.view, game.words, game.guide) for game in GAMES]; "
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize("part", ["strategy", "odds", "coach", "puzzles"])
@pytest.mark.parametrize("game", GAMES, ids=KEYS)
def test_a_part_that_needs_numpy_waits_for_it(game, part):
    odds_loading.is_loaded = False
    with pytest.raises(odds_loading.OddsNotLoaded):
        getattr(game, part)
