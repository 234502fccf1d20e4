import pytest

from knobel.beans.editions.five_beans import EDITION
from knobel.beans.rules.length import check_length
from knobel.beans.rules.state import Rules
from knobel.coach.arena import Match
from knobel.coach.bot_game import advance
from knobel.core import limits
from knobel.core.errors import KnobelError


def test_a_target_that_the_slowest_bots_would_not_reach_is_refused():
    bots = ("novice", "novice")
    table = Match("beans5", bots, "length", {"target": 100, "order_limit": 1}).table(0)
    while not table.state.over:
        advance(table, bots)
    too_far = int(limits.RECORD_MOVES / (table.step / max(table.state.scores)))
    with pytest.raises(KnobelError, match="Choose a target"):
        check_length(Rules(EDITION).new_game(2, 0, {"target": too_far, "order_limit": 1}), bots)
