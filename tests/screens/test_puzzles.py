"""Today's five and the player's own mistakes, as the page shows them."""

import json
import re
from datetime import date
from functools import cache
from urllib.parse import unquote_plus

import pytest

from knobel.bidding.rules.moves import Bid
from knobel.coach.daily import puzzles_of
from knobel.coach.puzzle_mistakes import puzzle_from
from knobel.coach.review import Review, moments
from knobel.core.puzzles import CalledChance
from knobel.storage.saved_mistakes import Mistake, SavedMistakes
from knobel.storage.store import Store
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.playing import as_json
from tests.screens.page import Page

DAY = "2027-01-31"


class Phone(Page):
    def __init__(self, today, stored=None, address="#more"):
        self.today = today
        super().__init__(stored, address)
        self.settle()

    def do(self, action, **request):
        return super().do(action, now=f"{self.today}T12:00:00", **request)

    def answer(self, puzzle, move):
        """By taps alone."""
        if isinstance(move, CalledChance):
            return self.tap(f"call-{move.percent}")
        picks = puzzle.game.picking.picks_for(puzzle.state, move)
        while picks is not None and (wrong := picks ^ self.picked):
            self.do(f"pick {max(wrong, key=lambda die: die in picks)}")  # a tap may pick several
        return self.tap(next(name for name, each in self.controls.items() if each.get("data-move") == str(move)))

    def play(self, day, marks):
        self.go(f"#daily?date={day}").settle()
        for puzzle, mark in zip(five(day), marks, strict=False):
            self.answer(puzzle, puzzle.solution.best[0] if mark == "1" else puzzle.trap).tap("main").settle()
        return self

    @property
    def picked(self):
        return self.app._screen._board.play.draft.picked

    @property
    def streak(self):
        return int((re.search(r"Streak: (\d+)", self.go("#more").html) or (0, 0))[1])


@cache
def five(day):
    return puzzles_of(date.fromisoformat(day))


def finished(*days):
    return {f"daily:2027-01-{day}": "11011" for day in days}


def test_the_answer_is_hidden_until_the_move_and_nothing_is_kept_as_a_game():
    phone = Phone(DAY, {"settings": {"format": 1, "hints": "best", "tutor": "on"}}).tap("to-daily").settle()
    for puzzle in five(DAY):
        assert phone.text("aim").startswith(puzzle.question())
        assert not re.search(
            r"\d%(?![\dA-F]{2})|#lab|Best:", re.sub(r'<button[^>]* id="call-.*?</button>', "", phone.html)
        )
        assert not phone.picked
        step = phone.step
        phone.answer(puzzle, puzzle.trap)
        assert phone.step > step
        if puzzle.kind == "call":
            assert phone.text("verdict") == "Another call is nearer."
        else:
            assert phone.text("verdict") == "There is a better move."
            assert puzzle.figure(puzzle.solution.best[0]) in phone.text("ranked")
            assert ("the right answer" in phone.text("ranked")) == (len(puzzle.solution.best) == 1)
        assert "data-move" not in phone.html
        assert phone.reply["next"] is None
        phone.tap("main").settle()
    assert phone.text("day-score") == "0 of 5 right"
    assert sorted(phone.stored) == [f"daily:{DAY}", "mistakes", "settings"]


def test_the_task_card_of_a_puzzle_marks_no_way_to_the_task():
    phone, puzzle = Phone(DAY, address="#daily"), five(DAY)[0]
    assert not re.search("lacking|to go", phone.spoken("goal"))
    assert not re.search("lacking|to go", phone.answer(puzzle, puzzle.trap).spoken("goal"))
    in_a_game = Phone(DAY, {"game:g": record_of(THREE_SIXES_THROWN_AWAY[:4])}, "#game?id=g")
    assert re.search("lacking: 6.*1 die to go", in_a_game.spoken("goal"))


def test_a_reload_goes_on_and_a_second_try_changes_nothing():
    phone = Phone(DAY, Phone(DAY).play(DAY, "10").stored, "#daily")
    assert "Puzzle 3 of 5" in phone.html
    for puzzle in five(DAY)[2:]:
        phone.answer(puzzle, puzzle.solution.best[-1]).tap("main").settle()
    phone.tap("again-2").settle().answer(five(DAY)[1], five(DAY)[1].solution.best[0])
    assert phone.text("verdict") == "Right!"
    shared = phone.tap("main").settle().controls["share-result"]["data-share-link"]
    assert shared == f"Knobel · {DAY}\n🟩⬜🟩🟩🟩 4/5\n#daily?date={DAY}"


@pytest.mark.parametrize("number", range(5))
def test_an_answer_outlasts_a_reload(number):
    puzzle = five(DAY)[number]
    phone = Phone(DAY, {f"daily:{DAY}": "1" * number}, "#daily").answer(puzzle, puzzle.trap)
    reloaded = Phone(DAY, phone.stored, phone.address)
    assert (reloaded.text("verdict"), reloaded.text("why")) == (phone.text("verdict"), phone.text("why"))
    assert 'id="verdict"' not in reloaded.tap("main").settle().html
    assert reloaded.stored[f"daily:{DAY}"] == "1" * number + "0"


def test_an_address_gives_no_answer_away():
    phone = Phone(DAY, address=f"#daily?puzzle={DAY}+2&answer=bid+1")
    assert (phone.text("prompt"), phone.address) == ("Puzzle 1 of 5", "#daily")


def test_the_lab_opens_your_own_card_and_leads_back_to_the_answer():
    puzzle = five(DAY)[3]
    phone = Phone(DAY, {f"daily:{DAY}": "111"}, "#daily").answer(puzzle, puzzle.trap)
    answer, lab = phone.address, phone.controls["to-lab"]["href"]
    assert str(puzzle.state.farms[0].next_order) in unquote_plus(lab)
    assert phone.go(lab).settle().go(answer).settle().text("verdict") == "There is a better move."


@pytest.mark.parametrize("bid", [1, 12])
def test_the_answer_about_a_bid_counts_by_the_crib_card_and_says_how_a_game_differs(bid):
    puzzle = five(DAY)[1]
    phone = Phone(DAY, {f"daily:{DAY}": "1"}, "#daily").answer(puzzle, Bid(bid))
    assert f"the fair bid is {puzzle.solution.best[0].attempts}" in phone.text("why")
    assert "In a game, open higher" in phone.text("why")
    assert re.match("Crib card, rule [12]", phone.text("crib-rule"))
    assert phone.text("ranked").count("+") == 1  # no higher bid looks better than the answer


def test_each_missed_puzzle_comes_back_among_the_mistakes():
    phone = Phone(DAY).play(DAY, "01000").go("#mistakes").settle()
    for puzzle in five(DAY)[:1] + five(DAY)[2:]:
        assert phone.text("aim").startswith(puzzle.question())
        phone.answer(puzzle, puzzle.solution.best[0])
        phone = Phone(DAY, phone.stored, phone.address)
        assert phone.text("verdict") == "Right!"
        phone.tap("main").settle()
    assert (phone.app.visit.mistakes.waiting(), phone.stored[f"daily:{DAY}"]) == ([], "01000")


def test_a_sheet_opens_over_a_puzzle():
    phone = Phone(DAY, address="#daily").tap("menu")
    assert phone.text("sheet-title") == "Menu"
    assert phone.go("#daily?sheet=seed").tap("close").text("prompt") == "Puzzle 1 of 5"


@pytest.mark.parametrize(("today", "streak"), [(24, 2), (25, 3), (26, 3), (27, 3), (28, 0)])
def test_a_streak_counts_up_to_today_and_stands_while_the_next_day_can_be_finished(today, streak):
    assert Phone(f"2027-01-{today}", finished(21, 23, 24, 25)).streak == streak


@pytest.mark.parametrize(("today", "streak"), [("2027-02-01", 2), ("2027-02-02", 0)])
def test_only_yesterday_can_be_caught_up(today, streak):
    phone = Phone(today, finished(30)).play(DAY, "00000")
    assert phone.streak == streak
    assert "0 of 5 right" in phone.go("#archive").text(f"day-{DAY}")


def test_to_play_today_before_yesterday_points_to_the_gap_and_counts_no_day_beyond_it():
    phone = Phone(DAY, finished(27, 28, 29)).play(DAY, "11111")
    assert (phone.text("streak"), "keep your streak" in phone.text("to-yesterday")) == ("Streak: 1 day", True)
    assert phone.go("#more").controls["to-yesterday"]["href"] == "#daily?date=2027-01-30"
    assert Phone("2027-02-01", phone.stored).streak == 1
    assert (phone.play("2027-01-30", "00000").streak, "to-yesterday" in phone.controls) == (5, False)


def test_three_days_in_one_sitting_are_a_streak_of_one():
    phone = Phone(DAY)
    for day in ("2027-01-30", DAY, "2027-02-01"):
        phone.play(day, "11111")
    assert (phone.streak, "Streak" in phone.go("#daily").controls["share-result"]["data-share-link"]) == (1, False)


def test_after_midnight_both_days_can_be_reached():
    phone = Phone("2027-02-01", {f"daily:{DAY}": "110"})
    assert "3 of 5 answered" in phone.text("to-yesterday")
    assert Phone("2027-02-01", finished(31), f"#daily?date={DAY}").controls["to-daily"]["href"] == "#daily"
    assert "to-yesterday" not in Phone(DAY).controls


def test_a_result_that_was_left_open_overnight_leads_to_the_new_day():
    phone = Phone(DAY, finished(31), "#daily")
    phone.today = "2027-02-01"
    assert (phone.do("refresh").address, phone.text("day-score")) == (f"#daily?date={DAY}", "4 of 5 right")
    assert phone.tap("to-daily").settle().text("aim") == five("2027-02-01")[0].question()


def test_a_puzzle_that_is_open_at_midnight_stays_and_counts_for_its_own_day():
    phone, puzzle = Phone(DAY, address="#daily"), five(DAY)[0]
    phone.today = "2027-02-01"
    assert phone.tap("menu").text("sheet-title") == "Menu"
    assert phone.tap("close").answer(puzzle, puzzle.trap).stored[f"daily:{DAY}"] == "0"


def test_one_square_can_be_tried_twice_in_a_row():
    phone, puzzle = Phone(DAY, finished(31), "#daily"), five(DAY)[0]
    for _try in range(2):
        assert phone.tap("again-1").settle().text("aim") == puzzle.question()
        assert phone.answer(puzzle, puzzle.trap).tap("main").text("day-score") == "4 of 5 right"


@pytest.mark.parametrize("today", ["2027-01-29", "2027-01-30", "2027-02-02"])
def test_a_day_that_is_played_too_early_or_too_late_says_that_it_does_not_count(today):
    phone = Phone(today).play(DAY, "11111")
    assert "no part of a streak" in phone.text("late")
    then = Phone(DAY, phone.stored)
    assert (then.streak, "outside the streak" in then.go("#archive").text(f"day-{DAY}")) == (0, True)


def test_a_day_that_was_played_early_counts_once_a_puzzle_is_answered_again_on_the_day():
    phone, puzzle = Phone(DAY, {**finished(30), f"daily:{DAY}": "11111 late"}, "#daily"), five(DAY)[0]
    assert (phone.text("streak"), "Tap one" in phone.text("late")) == ("Streak: 1 day", True)
    assert "is-open" in phone.go("#more").controls["to-daily"]["class"]
    phone.tap("to-daily").tap("again-1").settle().answer(puzzle, puzzle.trap)
    assert (phone.stored[f"daily:{DAY}"], phone.streak) == ("11111", 2)
    assert "is-open" not in phone.go("#more").controls["to-daily"]["class"]


def test_the_longest_streak_is_kept():
    phone = Phone(DAY, {**finished(10, 11, 12, 14, 15, 31), "daily:2027-01-13": "11111 late", "daily:x": "1"}, "#daily")
    assert (phone.text("streak"), phone.text("longest")) == ("Streak: 1 day", "Your longest: 3 days")


def test_a_backup_is_merged_with_the_days_that_are_here():
    old = Phone(DAY, {**finished(28, 29), "daily:2027-01-30": "0"})
    backup = json.loads(old.do("export_all").reply["file"]["text"])
    backup["daily"] |= {"never": "11111", "2027-01-27": 7}
    new = Phone(DAY, {**finished(30, 31), "daily:2027-01-29": "1"}).upload(json.dumps(backup))
    assert new.text("notices").endswith("no games or decks. Knobel has taken the daily puzzles' results from it.")
    assert (new.streak, new.stored) == (4, finished(28, 29, 30, 31))


def test_a_bad_date_is_named():
    assert "“2027-13-01” is no date" in Phone(DAY).go("#daily?date=2027-13-01").html


THREE_SIXES_THROWN_AWAY = ["card 6 6 6 6", "bid 5", "out", "roll 1 2 3 6 6 6", "keep 1 2 3"]
BET_AGAINST_A_SURE_THING = ["card 6 6 6 6", "bid 5", "out", "roll 1 2 6 6 6 6", "card a a", "bid 9", "out"]


def record_of(moves):
    seats = [{"name": "Ann"}, {"name": "Bot", "bot": "casual"}]
    return {"format": 1, "game": "bidding", "seats": seats, "moves": moves}


def reviewed(phone, moves):
    """The mistakes that wait after a game of Ann's against a bot."""
    table = Table(record_from(record_of(moves)))
    phone.app.visit.mistakes.add_from(table, Review(list(moments(table))))
    return phone.do("refresh").app.visit.mistakes.waiting()


def test_a_mistake_returns_until_it_is_solved_and_never_after():
    phone = Phone(DAY)
    (mistake,) = reviewed(phone, THREE_SIXES_THROWN_AWAY)
    puzzle = puzzle_from(mistake)
    assert str(puzzle.solution.best[0]) == "keep 6 6 6"
    assert all(str(move).endswith("6 6 6") for move in puzzle.solution.best)
    assert reviewed(phone, THREE_SIXES_THROWN_AWAY) == [mistake]
    phone.go("#more").tap("to-undo").settle().answer(puzzle, puzzle.trap).tap("main").settle()
    assert phone.text("practised") == "0 of 1 right"
    assert phone.text("returning") == "1 that you missed returns on 3 Feb 2027."
    assert 'id="aim"' not in Phone("2027-02-02", phone.stored, "#mistakes").html
    later = Phone("2027-02-03", phone.stored, "#mistakes").answer(puzzle, puzzle.solution.best[0])
    assert (later.text("verdict"), later.text("basis")) == ("Right!", "These chances to win are estimates.")
    assert (reviewed(later, THREE_SIXES_THROWN_AWAY), later.games) == ([], [])


def test_mistakes_come_five_at_a_time():
    phone = Phone(DAY)
    for bid in range(4, 10):
        waiting = reviewed(phone, ["card 6 6 6 6", f"bid {bid}", *THREE_SIXES_THROWN_AWAY[2:]])
    phone.go("#mistakes").settle()
    for puzzle in map(puzzle_from, waiting[:5]):
        phone.answer(puzzle, puzzle.solution.best[0]).tap("main").settle()
    assert (phone.text("practised"), phone.text("more")) == ("5 of 5 right", "Practise more: 1 to go")
    assert phone.tap("more").settle().text("prompt").startswith("Your mistakes: 1 to go")


def test_a_missed_mistake_gets_a_reason_and_the_day_of_its_return():
    phone = Phone(DAY)
    (puzzle,) = map(puzzle_from, reviewed(phone, BET_AGAINST_A_SURE_THING))
    phone.go("#mistakes").settle().answer(puzzle, puzzle.trap)
    assert phone.text("verdict") == "There is a better move."
    assert "Bet against" in phone.text("why")
    assert phone.text("sequel") == "This puzzle returns on 3 Feb 2027."


def test_no_die_comes_picked_and_the_main_button_solves_nothing():
    phone = Phone(DAY)
    reviewed(phone, [*THREE_SIXES_THROWN_AWAY[:4], "keep 6 6 6", "roll 1 2 3", "keep 1 2 3"])
    phone.go("#mistakes").settle()
    assert (phone.text("prompt"), phone.picked) == ("Your mistakes: 1 to go", frozenset())
    assert "data-move" not in phone.controls.get("main", {})


def test_from_a_review_the_mistakes_of_that_game_come_first():
    phone = Phone(DAY, {"game:g": record_of(BET_AGAINST_A_SURE_THING)})
    reviewed(phone, THREE_SIXES_THROWN_AWAY)
    reviewed(phone, BET_AGAINST_A_SURE_THING)
    assert "bid-1" not in phone.go("#mistakes").settle().controls
    assert "bid-1" in phone.go("#mistakes?id=g").settle().controls


def test_of_two_people_each_practises_their_own_mistake_first():
    moves = [*THREE_SIXES_THROWN_AWAY, "roll 6 6 6", "keep 6 6 6", "roll 6 1 1", "card a a", "bid 9", "out"]
    record = {**record_of([*moves, "roll 1 1 2 3 4 5"]), "seats": [{"name": "Ann"}, {"name": "Ben"}]}
    table = Table(record_from({**record, "rules": {"rounds": 2}}))
    phone = Phone(DAY, {"game:g": as_json(table)})
    for seat in (0, 1):
        phone.go(f"#review?id=g&player={seat}").settle().tap("mistakes").settle()
        assert phone.app._screen._puzzle.puzzle.seat == seat


def test_a_backup_brings_the_mistakes_but_no_solved_one_back():
    old = Phone(DAY)
    kept, bet = reviewed(old, THREE_SIXES_THROWN_AWAY)[0], reviewed(old, BET_AGAINST_A_SURE_THING)[1]
    backup = old.do("export_all").reply["file"]["text"]
    assert Phone(DAY).upload(backup).app.visit.mistakes.waiting() == [kept, bet]
    new = Phone(DAY)
    new.app.visit.mistakes.retire(*reviewed(new, THREE_SIXES_THROWN_AWAY))
    assert new.upload(backup).app.visit.mistakes.waiting() == [bet]


def test_a_bots_blunder_is_nobodys_puzzle():
    assert reviewed(Phone(DAY), ["card a a", "bid 1", "out"]) == []


@pytest.mark.parametrize("stored", ["{", '{"format":1,"known":[],"waiting":[{"id":"a","record":"{}","played":"out"}]}'])
def test_damaged_mistakes_leave_an_empty_page(stored):
    assert "Nothing to practise now" in Phone(DAY, {"mistakes": stored}, "#mistakes").html


@pytest.mark.parametrize(("size", "kept"), [(10, 30), (30_000, 3)])
def test_the_oldest_mistakes_give_way(size, kept):
    saved = SavedMistakes(Store())
    saved.save([Mistake(str(number), "x" * size, "out") for number in range(50)], [])
    assert [int(mistake.id) for mistake in saved.load()[0]] == list(range(50 - kept, 50))
