"""Records as people save them, and as an enemy would."""

import json
import subprocess
import sys

import pytest

from tests.playing import RECORDS, record_json, reference

GAME = reference("beans-3")
TEXT = json.dumps(GAME, indent=2, ensure_ascii=False)
LOUD = {**GAME, "game": " Beans ", "moves": [f"  {move.upper().replace(' ', '  ')}\u00a0" for move in GAME["moves"]]}
MEMORY_CAP, SECONDS_CAP = 1_000_000_000, 20


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n"),
        TEXT.encode("utf-16"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.encode("cp1252"),
        json.dumps(LOUD),
        json.dumps({key.title(): value for key, value in GAME.items()}),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be", "utf-32", "cp1252", "case and spaces", "keys"],
)
def test_a_record_as_people_save_it_reads_like_a_clean_one(knobel, saved, content):
    assert knobel("replay", saved(content)).out == "Ada: 9 Taler\nOtto: 9 Taler\nZoë: 13 Taler\nZoë wins!\n"


def changed(**keys):
    return json.dumps({**record_json("bidding"), **keys})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not valid JSON, at line 1"),
        ("[]", "must be an object"),
        ("{}", "“format”"),
        (changed(format=2), "newer version"),
        (changed(format=True), "“format”"),
        (changed(game=["beans"]), "no game"),
        (changed(seats=2), "“seats” must be a list"),
        (changed(seats=["A", "B"]), "object with a “name”"),
        (changed(seats=[{"name": "A"}]), "2 to 5 seats"),
        (changed(seats=[{"name": "x" * 41}] * 2), "at most 40"),
        (changed(seats=[{"name": "A", "bot": 1}] * 2), "no bot"),
        (changed(moves="bid 1"), "“moves” must be a list"),
        (changed(moves=[["card a"]]), "Move 1: A move is a line of text"),
        (changed(moves=["card " + "a/" * 101]), "Move 1: A goal has at most 200"),
        (changed(first="0"), "“first”"),
        (changed(rules={"jokers": 1}), "no rule “jokers”"),
        (changed(rules=None), "“rules”"),
        (changed(seed=7), "“seed”"),
        (changed(knobel={"standing": "x"}), "“standing”"),
        (changed(knobel={"deck": ["a"]}), "“deck”"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_faulty_record_is_refused_with_its_cause(knobel, saved, content, cause):
    assert cause in knobel("replay", saved(content)).refusal


def test_what_is_just_within_the_limits_is_read(knobel, saved):
    longest_goal = ("a b c d e 1-6 or " * 12)[:196] + " a a"
    throws = ["roll 1 1 1 1 1 1", "keep"] * 49
    record = changed(
        seats=[{"name": "x" * 40}] * 2, rules={"top_bid": 50}, moves=[f"card {longest_goal}", "bid 50", "out", *throws]
    )
    assert (len(longest_goal), knobel("hint", saved(record), "--json").json) == (200, [])


HOSTILE = {
    "deep": ("replay", "[" * 500_000, "nested"),
    "deep in an unknown key": ("replay", changed(extra=json.loads("[" * 30 + "]" * 30)), "nested"),
    "a long number": ("replay", '{"format": 1' + "0" * 900_000 + "}", "out of range"),
    "a huge number": ("replay", '{"format": 1e999}', "out of range"),
    "a huge rule": ("hint", changed(rules={"top_bid": 10**15}), "from 1 to 50"),
    "a huge bid": ("replay", changed(moves=["card a", "bid " + "9" * 1000]), "whole number"),
    "many moves": ("replay", changed(moves=["out"] * 20_001), "at most 20000 moves"),
    "many seats": ("replay", changed(seats=[{}] * 200_000), "2 to 5 seats"),
    "a large record": ("replay", changed(extra="x" * 1_000_000), "limit of 1000 kB"),
    "a large deck": ("deck", "a" * 200_001, "limit of 200 kB"),
    "one long line": ("deck", "a a\n" + '"a ' * 60_000, "Line 2: A goal has at most 200"),
    "a large backup": (
        "replay",
        json.dumps({"format": 1, "knobel_backup": True, "games": [""] * 20_001, "decks": []}),
        "at most 20000",
    ),
    "an endless file": ("replay", None, "limit of 100000 kB"),
}


@pytest.mark.parametrize(("command", "content", "cause"), HOSTILE.values(), ids=HOSTILE)
def test_past_the_limits_the_refusal_comes_under_a_cap_on_memory_and_time(saved, command, content, cause):
    capped = f'ulimit -v {MEMORY_CAP // 1024} 2>/dev/null; ulimit -t {SECONDS_CAP}; exec "$@"'
    program = [sys.executable, "-m", "knobel", command, "/dev/zero" if content is None else saved(content)]
    refused = subprocess.run(["sh", "-c", capped, "sh", *program], capture_output=True, text=True, check=False)
    assert (refused.returncode, refused.stderr.count("\n"), len(refused.stderr) < 200) == (2, 1, True)
    assert cause in refused.stderr


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_name_cannot_steer_the_terminal(knobel, saved, command):
    out = knobel(command, saved(changed(seats=[{"name": "\x1b[2J\nB\u202e\ud83d"}, {"name": "{0}%s"}]))).out
    assert ("\\x1b[2J\\nB\\u202e\\ud83d" in out, "{0}%s" in out, "\x1b" in out) == (True, True, False)


@pytest.mark.parametrize("empty", ["", " "])
def test_an_empty_hash_is_refused(knobel, empty):
    assert "nothing to compare" in knobel("verify", RECORDS[0], "--hash", empty).refusal


@pytest.mark.parametrize("size", [1_000_001, 5_000_000])
@pytest.mark.parametrize("command", ["review", "hint", "verify"])
def test_a_record_that_is_too_large_is_refused_with_the_limit_of_the_docs(knobel, saved, command, size):
    assert "limit of 1000 kB" in knobel(command, saved(" " * size)).refusal
