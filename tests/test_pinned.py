"""Stored games are verified against the decks, and every bot is measured against `steady`: neither may ever change.

The digests are those of release 8a5b73e.
"""

from hashlib import sha256

import pytest

from knobel.games import game_named
from tests.playing import new_table, play_out


def digest(lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def games_of_steady(game):
    tables = (new_table(game, *["steady"] * seats, seed=f"pinned {seats}") for seats in range(2, 6))
    return [move for table in tables for move in play_out(table).record.moves]


@pytest.mark.parametrize(("game", "released"), [("bidding", "90233fd1bcdfe056"), ("beans", "00452e8b96ad6d57")])
def test_the_decks_are_as_released(game, released):
    assert digest(game_named(game).dealer.own_deck()) == released


@pytest.mark.parametrize(("game", "released"), [("bidding", "c12d4d86ad0c1137"), ("beans", "516291e1777782cb")])
def test_steady_plays_as_released(game, released):
    assert digest(games_of_steady(game)) == released


@pytest.mark.parametrize(
    ("game", "pinned"), [("bidding", "504c19bf6c5a7555"), ("beans", "febf9b32471ca31d"), ("beans5", "aa4449cb75e18f63")]
)
def test_the_choices_keep_their_order(game, pinned):
    """A shared table's message names each move by its place among them. The first two digests are of 2ff1324."""
    states = play_out(new_table(game, "steady", "steady", seed="pinned")).states
    assert digest(str(move) for state in states for move in state.choices()) == pinned
