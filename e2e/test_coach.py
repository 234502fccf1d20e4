from collections import Counter
from hashlib import sha256

import pytest
from playwright.sync_api import expect

import knobel
from knobel.games import game_named, games_with
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import as_json, new_table, play_at_random, record_json

pytestmark = pytest.mark.running_page


def finished(game, seed=1, **notes):
    record = as_json(play_at_random(new_table(game, None, "steady"), seed))
    return {**record, "knobel": {**record.get("knobel", {}), **notes}}


def faces_thrown_by_the_first_seat(record):
    state, came = knobel.new_game(record["game"]), Counter()
    for move in record["moves"]:
        if move.startswith("roll") and 0 in state.actors:
            came.update(move.replace("|", "").split()[1:])
        state = state.play(move)
    return came


def test_the_review_shows_the_figures_worked_out_by_hand(player):
    player.open("#review?id=g&tab=moves", {"g": ONE_BLUNDER})
    player.wait("#split")
    start, luck, *rest = (int(text.replace("−", "-")) for text in player.page.locator("#split td").all_inner_texts())
    assert (start + luck, rest) == (33, [-33, 0, 0])


def test_the_tutor_is_off_at_first_then_warns_and_lets_me_choose_again(player):
    player.open("#game?id=g", {"g": record_json("bidding", "card a a a a", "bid 1")})
    player.tap("#main")
    assert player.record["moves"][2] == "bid 1"
    player.tap("#undo")
    for control in ("#menu", "#set-tutor-on", "#close", "#main"):
        player.tap(control)
    assert "“Join at 1” is costly. Crib card, rule" in player.text("#tutor")
    player.tap("#main")
    assert (player.step, player.has("#tutor")) == (2, False)
    player.tap("#main")
    player.tap("#second")
    assert player.record["moves"][2] == "bid 1"
    player.tap("#undo")
    player.tap("#second")
    assert player.record["moves"][2:] == ["out"]


@pytest.mark.parametrize("game", [game.key for game in games_with("coach")])
def test_the_review(player, game):
    record = finished(game)
    player.open("#game?id=g", {"g": record})
    player.tap("#review")
    player.wait("#why-it-ended")
    assert player.page.locator(".mistake").count() == 3

    player.tap("#tab-dice")
    player.tap("#verify")
    player.wait("#verdict:not(:empty)")
    assert "throws and cards follow from the seed" in player.text("#verdict")
    figures = [float(text) for text in player.page.locator("#faces td").all_inner_texts()]
    came = faces_thrown_by_the_first_seat(record)
    assert figures[::2] == [came[face] for face in game_named(game).rules.DICE.faces]

    player.tap("#back")
    player.tap("#tab-moves")
    assert player.page.locator("[role=img] polyline").count() == 2
    for button, step in (
        ("last", len(record["moves"])),
        ("back", len(record["moves"]) - 1),
        ("first", 0),
        ("forward", 1),
    ):
        player.tap(f"#step-{button}")
        assert player.text("#place").startswith("After the last" if button == "last" else f"Before move {step + 1} of")

    player.tap("#back")
    last_that_mattered = "#moves li:not(:has-text('no longer mattered')) a >> nth=-1"
    player.tap(last_that_mattered)
    place = player.text("#place")
    player.tap(".replayed a[href*='sheet=seat'] >> nth=0")
    player.tap("#close")
    assert (player.text("#place"), player.has("#sheet"), player.has("#ranking")) == (place, False, True)
    assert player.page.evaluate("document.querySelector('#position .scroll').scrollTop") < 200
    player.page.go_back()
    expect(player.page.locator(last_that_mattered)).to_be_in_viewport(timeout=60_000)

    player.tap("#back")
    step = int(player.page.get_attribute("[id^=retry-]", "id").removeprefix("retry-"))
    games = "Object.entries(localStorage).filter(([key]) => key.startsWith('knobel:game:'))"
    before = player.page.evaluate(games)
    player.tap("#app [id^=retry-]")
    assert (player.page.url.endswith(f"#practice?id=g&step={step}"), player.step) == (True, step)
    player.play(turns=1)
    assert (player.step > step, player.page.evaluate(games)) == (True, before)


def test_a_game_shows_the_hash_at_the_start_and_the_seed_only_at_the_end(player):
    player.open("#game?id=new", {"new": record_json("bidding", "card a a a a"), "old": finished("bidding")})
    fingerprint = sha256(b"a seed").hexdigest()
    assert fingerprint[:16] not in player.text()
    player.tap("#menu")
    player.tap("#sheet a:has-text('Fair dice')")
    assert player.page.locator("code").all_inner_texts() == [fingerprint]
    player.go("#game?id=old")
    player.tap("#fair-dice")
    assert player.page.locator("code").all_inner_texts() == [fingerprint, "a seed"]


def test_the_list_shows_results_and_grades_my_earlier_games_again(player):
    earlier = {day: finished("bidding", updated=f"2026-01-{day}", losses=[0, 0]) for day in ("01", "02")}
    player.open("#game?id=later", {**earlier, "later": finished("bidding", updated="2026-02-01")})
    player.page.wait_for_function("() => localStorage.getItem('knobel:game:later').includes('accuracy')")
    player.go("#games")
    player.page.wait_for_selector(".trend:has-text('over the last 3 games')")
    assert player.page.locator("#results td").all_inner_texts()[::2] == ["3", "3"]
