import pytest

from knobel.coach.arena import Match
from knobel.coach.grade import LEVELS, grade_name, standing, thresholds
from knobel.coach.review import judge
from knobel.core.errors import KnobelError
from knobel.games import GAMES, game_named
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.playing import record_json


@pytest.mark.parametrize("game", [game for game in GAMES if thresholds(game, 2)], ids=lambda game: game.key)
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_level_can_be_reached_and_more_loss_is_never_a_better_grade(game, seats):
    losses = [step / 10_000 for step in range(1000)]
    names = [grade_name(game, seats, loss) for loss in losses]
    assert names == sorted(names, key=LEVELS.index)
    assert set(names) == set(LEVELS)
    assert all(
        at <= standing(game, seats, loss) <= at + 1 for loss, at in zip(losses, map(LEVELS.index, names), strict=True)
    )
    assert len(thresholds(game, seats)) == len(LEVELS) - 1


@pytest.mark.parametrize(
    ("key", "chosen", "best", "slip"),
    [
        ("bidding", "bid 2", "bid 4", "too low"),
        ("bidding", "bid 2", "out", "too low"),
        ("bidding", "bid 4", "bid 2", "too high"),
        ("bidding", "out", "bid 2", "bet against too soon"),
        ("bidding", "keep 1", "keep 2", "the wrong dice"),
        ("beans", "place red red |", "place red |", "too many dice"),
        ("beans", "place red |", "place red | blue", "too few dice"),
        ("beans", "place red |", "place | blue", "the wrong dice"),
        ("beans", "harvest 0", "wait 0", "too early"),
        ("beans", "wait 0", "harvest 0", "too late"),
    ],
)
def test_a_slip_is_named_for_how_it_differs_from_the_best_move(key, chosen, best, slip):
    read = Match(key, ("steady", "steady"), "s").table(0).state.read_move
    assert game_named(key).coach.slip_of(read(chosen), read(best)).title == slip


def test_joining_the_leader_in_the_last_round_is_explained_by_the_gap():
    # Only the last round pays. On the leader's side the gap of 2 stays, however likely the task is.
    rules = {"blue": [0] * 9 + [8], "violet": [0] * 9 + [5], "head_start": [2, 0, 0, 0, 0]}
    idle_round = ["card a", "bid 1", "out", "out", "roll 1 2 3 4 5 6"]
    seats = [{"name": name} for name in "ABC"]
    table = Table(record_from(record_json("bidding", *idle_round * 9, "card 6", "bid 1", rules=rules, seats=seats)))
    decision = judge(table.game, table.state, table.state.read_move("bid 1"), 1)
    assert "the gap of 2" in table.game.coach.why_not(table.state, decision.chosen, decision.best)


@pytest.mark.parametrize("notes", [{"aided": [2]}, {"aided": True}, {"slips": "zaaa"}, {"slips": "Z 9"}, {"slips": 1}])
def test_notes_that_do_not_fit_the_table_are_refused_by_name(notes):
    with pytest.raises(KnobelError, match=next(iter(notes))):
        record_from(record_json("bidding", knobel=notes))


def test_a_game_whose_bots_are_not_measured_gives_no_grade(third_game):
    assert (bool(grade_name(game_named("bidding"), 2, 0.01)), grade_name(third_game, 2, 0.01)) == (True, "")
