"""The check of the dice says whether it passed, and where it failed."""

import pytest

from tests.playing import as_json, every_game, new_table, play_out, short_game
from tests.screens.page import Page


@pytest.mark.parametrize("game", every_game("dealer"))
def test_a_changed_seed_fails_in_a_few_words_and_leads_to_the_first_difference(game):
    record = as_json(play_out(new_table(game, "novice", "novice", rules=short_game(game, 1))))
    page = Page({"game:g": {**record, "seed": "another"}}, "#review?id=g&tab=dice").tap("verify")
    while "<progress" in page.html:
        page.do("proceed")
    said = page.text("verdict")
    assert (said.startswith("The check failed."), "at move 1." in said, len(said) < 160) == (True, True, True)
    assert ("failed-check" in page.html, page.controls["first-difference"]["href"].endswith("&step=1")) == (True, True)
