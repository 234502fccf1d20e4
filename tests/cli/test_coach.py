import json
from hashlib import sha256

import pytest

from knobel.games import games_with
from tests.coach.one_blunder import A_SIX, ONE_BLUNDER
from tests.playing import (
    DATA,
    RECORDS,
    as_json,
    every_game,
    new_table,
    play_at_random,
    play_out,
    record_json,
    reference,
    submit,
)


@pytest.fixture(scope="module", params=every_game())
def record(request):
    return as_json(play_at_random(new_table(request.param, None, None, None), 3))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_review_runs_from_the_start_to_the_recorded_result(knobel, path):
    review, game = knobel("review", path, "--json").json, reference(path.stem)
    assert len(review["chances"]) == len(game["moves"]) + 1
    for number, seat in enumerate(review["seats"]):
        assert seat["result"] == (number in game["result"]["winners"])
        losses = [mistake["loss"] for mistake in seat["costliest"]]
        assert losses == sorted(losses, reverse=True)[:3]
        assert all(game["moves"][each["number"] - 1] == each["move"] != each["better"] for each in seat["costliest"])


def test_the_parts_of_a_review_are_those_worked_out_by_hand(knobel, saved):
    review = knobel("review", saved(ONE_BLUNDER), "--json").json
    loser, winner = review["seats"]
    assert [chances[0] for chances in review["chances"][-4:]] == pytest.approx([A_SIX, A_SIX, 1 - A_SIX, 0], abs=1e-6)
    thrown_away = 2 * A_SIX - 1
    parts = [(seat["start"] + seat["luck"], seat["skill"], seat["others"]) for seat in (loser, winner)]
    assert parts[0] == pytest.approx((thrown_away, -thrown_away, 0), abs=1e-6)
    assert parts[1] == pytest.approx((1 - thrown_away, 0, thrown_away), abs=1e-6)
    assert [(each["move"], each["better"]) for each in loser["costliest"]] == [("out", "bid 1")]


def test_the_hint_for_a_team_is_that_of_the_person_in_it(knobel):
    # That seat cannot lose any more, and the bot who is first in the team cannot win.
    assert knobel("hint", DATA / "faults/bot-first-in-team.json", "--json").json[0]["win"] == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("game", [game.key for game in games_with("coach")])
def test_the_expert_loses_nothing_by_its_own_play_and_the_casual_bot_does(knobel, saved, game):
    played = as_json(play_out(new_table(game, "expert", "casual")))
    expert, casual = knobel("review", saved(played), "--json").json["seats"]
    assert (expert["skill"], expert["costliest"], len(casual["costliest"])) == (0, [], 3)
    assert (expert["grade"], expert["diagnosis"], casual["grade"] != "Dice sage") == ("Dice sage", None, True)
    assert sum(slip["share"] for slip in casual["slips"]) == pytest.approx(1)
    assert expert["others"] == pytest.approx(-casual["skill"])


def test_a_review_for_people_names_the_blunder_and_its_reason(knobel, saved):
    out = knobel("review", saved(record_json("bidding", "card a a a a", "bid 1", "bid 1", "out"))).out
    assert "Round 1: “Join at 1” is costly. Crib card, rule " in out
    assert "Better: Bet against" in out


def test_verify_accepts_a_game_made_from_its_seed(knobel, saved, record):
    verdict = knobel("verify", saved(record), "--hash", sha256(b"a seed").hexdigest()[:16], "--json").json
    assert (verdict["ok"], verdict["checked"]) == (True, sum(move[:4] in ("card", "roll") for move in record["moves"]))
    other = knobel("verify", saved(record), "--hash", "0123")
    assert (other.status, "The check failed." in other.out, "follow from the seed" in other.out) == (1, True, False)
    assert knobel("verify", saved({**record, "seed": "another"})).status == 1


@pytest.mark.parametrize(("step", "forged"), [(0, "card 1 1 1 1 1 1"), (3, "roll 6 6 6 6 6 6")])
def test_verify_names_a_changed_throw_or_card(knobel, saved, step, forged):
    table = new_table("bidding", None, None)
    for move in ("draw", "bid 1", "out", "draw"):
        submit(table, move)
    record = as_json(table)
    record["moves"][step] = forged
    outcome = knobel("verify", saved(record))
    assert (outcome.status, "The check failed." in outcome.out, f"at move {step + 1}." in outcome.out) == (
        1,
        True,
        True,
    )
    mismatches = json.loads(knobel("verify", saved(record), "--json").out)["mismatches"]
    assert [each["recorded"] for each in mismatches] == [forged]


def test_verify_refuses_a_record_without_a_seed(knobel, saved):
    assert "nothing to check" in knobel("verify", DATA / "records/beans-2.json").refusal
    assert "nothing to check" in knobel("verify", saved(record_json("bidding", "card a", seed=None))).refusal


def test_the_arena_reports_shares_intervals_and_calibration(knobel):
    found = knobel("arena", "bidding", "steady", "steady", "--games", 6, "--json").json
    # The same bot on both sides of the same seeds must come out level.
    assert [bot["share"] for bot in found["bots"]] == [0.5, 0.5]
    assert found["bots"][0]["interval"] == pytest.approx([0.1876, 0.8124], abs=1e-4)
    assert sum(band["positions"] for band in found["calibration"]) > 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["steady"], "2 to 5 seats"),
        (["steady", "wizard"], "no bot"),
        (["steady", "steady", "--games", 0], "from 1 to"),
        (["steady", "steady", "--rules", "{"], "JSON"),
    ],
)
def test_a_bad_arena_is_refused(knobel, arguments, cause):
    assert cause in knobel("arena", "beans", *arguments).refusal
