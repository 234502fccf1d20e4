"""The browser's Python finds the same puzzles as the command line's."""

from datetime import date

import pytest

from knobel.coach.daily import puzzles_of

pytestmark = pytest.mark.running_page


def test_a_day_is_played_to_its_result(player):
    player.open("#daily?date=2027-01-31")
    for puzzle in puzzles_of(date(2027, 1, 31)):
        player.wait("#aim")
        assert player.text("#aim").startswith(puzzle.question())
        if puzzle.kind == "call":
            player.tap("#call-50")
            player.wait("#verdict")
            player.reload()
            player.wait("#verdict")
            assert player.text("#why") == puzzle.why(puzzle.trap)
        else:
            assert player.step == len(puzzle.record.moves)
            player.move()
            assert puzzle.figure(puzzle.solution.best[0]) in player.text("#ranked")
        player.tap("#main")
    player.reload()
    assert player.text("#day-score").endswith("of 5 right")
