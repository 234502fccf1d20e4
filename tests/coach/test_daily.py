"""The days' puzzles, checked by the plain solver, which shares no code with Knobel."""

import json
from datetime import date
from functools import cache
from itertools import product

import pytest
from choose_puzzles import agrees_with_the_coach, is_fair
from measure_puzzles import best_blind_rule, blind_rules_that_solve, choices, essence, whole_list

from knobel.bidding.rules.dice import DICE
from knobel.cli import main
from knobel.coach.daily import KINDS, book, puzzle_of, puzzles_of
from knobel.core.dice import Hand
from knobel.core.goal_parser import parse_goal
from knobel.table.table import Table
from knobel.widgets.out_words import counting_favours
from tests.plain_solver import BEANS, meets, order_solver, task_solver, turn_solver

DAY = date(2027, 1, 31)


all_of_kind = cache(whole_list)


def assert_likeliest(puzzle, chances):
    top = max(chances.values())
    assert dict(puzzle.solution.figures) == pytest.approx(chances, abs=1e-9)
    assert set(puzzle.solution.best) == {move for move, chance in chances.items() if chance > top - 1e-9}
    assert all(top - chance >= 0.02 - 1e-9 for move, chance in chances.items() if move not in puzzle.solution.best)


def test_the_best_dice_to_keep():
    puzzle = puzzle_of(DAY, "keep")
    state, solver = puzzle.state, task_solver(str(puzzle.state.task))
    assert_likeliest(puzzle, {keep: solver(keep.dice.faces, state.attempts_left) for keep in state.choices()})


def test_the_lowest_bid_that_pays():
    puzzle = puzzle_of(DAY, "bid")
    state, solver = puzzle.state, task_solver(str(puzzle.state.task))
    blue, violet = state.rules.blue[state.round], state.rules.violet[state.round]
    lowest = next(bid for bid in range(1, 13) if solver((), bid) * blue > (1 - solver((), bid)) * violet)
    assert list(map(str, puzzle.solution.best)) == [f"bid {lowest}"]


def test_the_best_dice_to_plant():
    puzzle = puzzle_of(DAY, "place")
    state, solver = puzzle.state, order_solver(str(puzzle.state.farms[0].next_order))
    assert_likeliest(puzzle, {move: solver(*(state.field + move.dice).groups) for move in state.choices()})


def test_harvest_or_wait():
    puzzle = puzzle_of(DAY, "harvest")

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


def test_a_call_is_the_nearest_to_the_share_of_all_throws_that_succeed():
    calls = [puzzle for puzzle in all_of_kind("call") if puzzle.game.key == "beans"]
    for puzzle in calls[:5]:
        state = puzzle.state
        dice = [
            die.sides for die, count in zip(state.dice_set.kinds, state.to_throw, strict=True) for _ in range(count)
        ]
        order = str(state.farms[0].next_order)
        met = [meets(order, state.field.faces + throw, BEANS) for throw in product(*dice)]
        nearest = min((10, 30, 50, 70, 90), key=lambda call: abs(call - 100 * sum(met) / len(met)))
        assert list(map(str, puzzle.solution.best)) == [f"call {nearest}"]
    assert calls


def test_the_answer_about_a_harvest_names_the_chance_of_the_order_apart_from_that_of_waiting():
    puzzle = puzzle_of(date(2026, 12, 29), "harvest")
    alone = order_solver(str(puzzle.state.farms[0].next_order))((), ())
    waiting = puzzle.solution.figures[puzzle.state.choices()[1]]
    assert waiting > alone + 0.01
    assert f"brings them with {alone:.1%}.\nWaiting comes to {waiting:.1%} in all" in puzzle.why(puzzle.trap)


@pytest.mark.parametrize("kind", KINDS)
def test_in_any_sixty_days_no_puzzle_comes_twice_and_no_blind_rule_does_well(kind):
    puzzles = all_of_kind(kind)
    assert len(set(map(essence, puzzles))) == len(book()[kind]) >= 60
    assert best_blind_rule(puzzles)[1] <= (0.6 if all(len(choices(each)) == 2 for each in puzzles) else 0.4)


def test_the_measure_finds_a_run_that_goes_over_the_end_of_the_list():
    harvests = all_of_kind("harvest")
    one, other = ([each for each in harvests if rule in blind_rules_that_solve(each)] for rule in ("first", "last"))
    mixed = [one[0], other[0]] * 40
    assert best_blind_rule([one[0]] * 30 + mixed + [one[0]] * 30)[1] == 1


@pytest.mark.parametrize("kind", KINDS)
def test_every_question_is_short_and_can_be_answered_by_counting(kind):
    for puzzle in all_of_kind(kind):
        assert len(puzzle.question().split()) <= 15
        assert is_fair(puzzle)


def test_counting_sides_is_no_reason_where_any_side_may_help():
    task = (parse_goal("1 2 a a", DICE),)
    assert not counting_favours(task, DICE.empty, Hand.of([["3", "3"]]))
    assert counting_favours(task, Hand.of([["1", "3", "3"]]), Hand.of([["3", "3"]]))


def test_a_day_is_replayed_from_its_records_and_agrees_with_the_lesson_and_the_review():
    for puzzle in puzzles_of(DAY):
        assert Table(puzzle.record).state == puzzle.state
        assert puzzle.trap in set(choices(puzzle)) - set(puzzle.solution.best)
        assert agrees_with_the_coach(puzzle)


def test_the_command_prints_records_that_the_other_commands_read(capsys, tmp_path):
    def printed(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    listed = printed("daily", "--date", DAY)
    assert len(listed) == 5
    assert listed.pop(KINDS.index("call"))["best"][0].startswith("call ")
    for item in listed:
        (file := tmp_path / "puzzle.json").write_text(json.dumps(item["record"]))
        assert printed("replay", file)["to_move"] == 0
        assert set() < set(item["best"]) < {hint["move"] for hint in printed("hint", file)}


def test_a_printed_placement_shows_all_seven_dice(capsys):
    puzzle = puzzle_of(DAY, "place")
    assert (main(["daily", "--date", str(DAY)]), len(puzzle.state.field + puzzle.state.thrown)) == (0, 7)
    assert f"Dice: {puzzle.state.thrown}\n   On the field: {puzzle.state.field}\n" in capsys.readouterr().out


@pytest.mark.parametrize("text", ["2027-02-30", "31.1.2027", "20270131", ""])
def test_what_is_no_date_is_refused(capsys, text):
    assert main(["daily", "--date", text]) == 2
    assert "2027-01-31" in capsys.readouterr().err
