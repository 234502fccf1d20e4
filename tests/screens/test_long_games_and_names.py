from knobel.core import job
from tests.playing import as_json, new_table, play_at_random, play_out, record_json
from tests.screens.page import Page


def test_a_target_that_is_too_far_is_said_at_the_start():
    page = Page().tap("play-beans").do("start", form={"seats": "5", "who-0": "steady", "rule-beans-target": "999"})
    assert ("Choose a target of" in page.html, page.games) == (True, [])


def test_an_endless_deck_is_refused_for_a_rematch_too():
    deck = ["red; red; yellow; red; yellow; red"] * 11
    table = new_table("beans", None, "steady", rules={"order_limit": None}, own_deck=tuple(deck))
    page = Page({"game:g": as_json(play_at_random(table, seed=1))}, "#game?id=g").do("rematch")
    assert ("harvest for ever" in page.html, len(page.games)) == (True, 1)


def test_an_endless_deck_is_refused_on_several_phones_where_a_bot_may_take_over_any_seat():
    text = "red; red; yellow; red; yellow; red\n" * 11
    deck = {"deck:d": {"format": 1, "game": "beans", "title": "Easy", "text": text}}
    form = {"cards-beans": "d", "rule-beans-order_limit": ""}
    apart, together = (
        Page(deck).tap("play-beans").do("start", form={**form, "who-1": who}) for who in ("guest", "human")
    )
    assert ("harvest for ever" in apart.html, apart.games, len(together.games)) == (True, [], 1)


def test_the_dice_are_checked_in_slices_with_progress(monkeypatch):
    monkeypatch.setattr(job, "_SLICE_SECONDS", -1)
    table = play_out(new_table("beans", "casual", "casual", rules={"target": 1}))
    page = Page({"game:g": as_json(table)}, "#review?id=g").tap("tab-dice").do("verify")
    assert ("<progress" in page.html, "follow from the seed" in page.html) == (True, False)
    by_chance = sum(move.startswith(("roll", "card")) for move in table.record.moves)
    assert f"All {by_chance} throws and cards follow from the seed." in page.settle().html


def test_the_second_of_a_name_is_told_apart_in_the_prompt_and_the_log():
    record = record_json("bidding", "card a a a", "bid 4", "bid 3", "bid 2", seats=[{"name": "Ada"}] * 2)
    page = Page({"game:g": record}, "#game?id=g")
    assert "Ada (2)" in page.text("prompt")
    assert "Ada (2)" in page.tap("log").html.split('id="sheet"')[1]


def test_one_game_counts_once_for_each_of_two_with_one_name():
    record = as_json(play_out(new_table("bidding", "casual", "casual")))
    page = Page({"game:g": {**record, "seats": [{"name": "Ada"}] * 2}}, "#games")
    assert all(f"<bdi>{name}</bdi></th><td>1</td>" in page.html for name in ("Ada", "Ada (2)"))
