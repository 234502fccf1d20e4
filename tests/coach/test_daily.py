"""The days' puzzles, checked by the plain solver, which shares no code with Knobel."""

import json
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

import pytest

from knobel.cli import main
from knobel.coach.daily import search
from knobel.table.table import Table
from tests.plain_solver import BEANS, meets, order_solver, task_solver, turn_solver

DAY = date(2027, 1, 31)


@cache
def five(day):
    return list(filter(None, search(day)))


def of_kind(due):
    return [puzzle for puzzle in five(DAY) if puzzle.state.due == due]


def assert_likeliest(puzzle, chances):
    top = max(chances.values())
    assert dict(puzzle.solution.figures) == pytest.approx(chances, abs=1e-9)
    assert set(puzzle.solution.best) == {move for move, chance in chances.items() if chance > top - 1e-9}
    assert all(top - chance >= 0.02 - 1e-9 for move, chance in chances.items() if move not in puzzle.solution.best)


def test_the_best_dice_to_keep():
    first, second = of_kind("keep")
    for puzzle in first, second:
        state, solver = puzzle.state, task_solver(str(puzzle.state.task))
        assert_likeliest(puzzle, {keep: solver(keep.dice.faces, state.attempts_left) for keep in state.choices()})


def test_the_lowest_bid_that_pays():
    (puzzle,) = of_kind("bid")
    state, solver = puzzle.state, task_solver(str(puzzle.state.task))
    blue, violet = state.rules.blue[state.round], state.rules.violet[state.round]
    lowest = next(bid for bid in range(1, 13) if solver((), bid) * blue > (1 - solver((), bid)) * violet)
    assert list(map(str, puzzle.solution.best)) == [f"bid {lowest}"]


def test_the_best_dice_to_plant():
    (puzzle,) = of_kind("place")
    state, solver = puzzle.state, order_solver(str(puzzle.state.farms[0].next_order))
    assert_likeliest(puzzle, {move: solver(*(state.field + move.dice).groups) for move in state.choices()})


def test_harvest_or_wait():
    (puzzle,) = of_kind("answer")

    def chance_to_reach_the_target(farm):
        """Any way of harvesting counts, with three orders to a check."""

        def most_taler(taler, cards, done, room, field):
            ways = [taler]
            if done >= 3:
                ways.append(most_taler(taler + done - 2, cards[1:], 0, room, field))
            if cards and room and done < 6 and meets(str(cards[0][done]), field, BEANS):
                ways.append(most_taler(taler, cards, done + 1, room - 1, field))
            return max(ways)

        wins = cache(lambda field: most_taler(farm.taler, [farm.active, farm.cover], farm.done, 3, field) >= 13)
        return turn_solver(lambda field: wins(tuple(sorted(field))))((), ())

    harvest, wait = puzzle.state.choices()
    any_card = f"card {'; '.join(['yellow yellow yellow yellow'] * 6)}"
    harvested = puzzle.state.after(harvest).play(any_card).farms[0]
    chances = {harvest: chance_to_reach_the_target(harvested), wait: chance_to_reach_the_target(puzzle.state.farms[0])}
    assert_likeliest(puzzle, chances)


@pytest.mark.parametrize("later", range(6))
def test_every_day_has_all_kinds_and_a_trap_in_each(later):
    puzzles = five(DAY + timedelta(later))
    assert sorted(puzzle.state.due for puzzle in puzzles) == ["answer", "bid", "keep", "keep", "place"]
    first, *middle, _last = (puzzle.solution.margin for puzzle in puzzles)
    assert first >= 0.05
    assert middle == sorted(middle, reverse=True)
    for puzzle in puzzles:
        table = Table(puzzle.record)
        assert (table.state, table.asked.seat) == (puzzle.state, 0)
        assert puzzle.trap in set(table.state.choices()) - set(puzzle.solution.best)


def test_the_days_never_change():
    """People compare results across devices and releases. If this fails, undo the change; never renew the hash."""
    days = [five(DAY + timedelta(later)) for later in range(6)]
    text = repr([[(each.record.moves, list(map(str, each.solution.best))) for each in day] for day in days])
    assert sha256(text.encode()).hexdigest()[:16] == "0dcd2abd6ce186bb"


def test_the_command_prints_records_that_the_other_commands_read(capsys, tmp_path):
    def printed(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    listed = printed("daily", "--date", DAY)
    assert len(listed) == 5
    for item in listed:
        (file := tmp_path / "puzzle.json").write_text(json.dumps(item["record"]))
        assert printed("replay", file)["to_move"] == 0
        assert set() < set(item["best"]) < {hint["move"] for hint in printed("hint", file)}


def test_a_printed_placement_shows_all_seven_dice(capsys):
    (puzzle,) = of_kind("place")
    assert (main(["daily", "--date", str(DAY)]), len(puzzle.state.field + puzzle.state.thrown)) == (0, 7)
    assert f"Dice: {puzzle.state.thrown}\n   On the field: {puzzle.state.field}\n" in capsys.readouterr().out


@pytest.mark.parametrize("text", ["2027-02-30", "31.1.2027", "20270131", ""])
def test_what_is_no_date_is_refused(capsys, text):
    assert main(["daily", "--date", text]) == 2
    assert "2027-01-31" in capsys.readouterr().err
