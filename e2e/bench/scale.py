"""Whether many games, long games and long goals cost more than they should."""

import json
from dataclasses import replace
from itertools import cycle
from statistics import median
from time import monotonic
from timeit import repeat

from knobel.core.goal_parser import parse_goal
from knobel.storage.packing import packed
from knobel.table.record import Accuracy, ReviewNotes
from knobel.table.record_json import read_record, record_as_json, write_record
from knobel.table.table import Table
from tests.playing import new_table, play_out

# As many different patterns as fit into 200 characters, each with about the most ways to fill it.
SLOW_GOALS = {
    "bidding": ["1-6 " * 6, "a b c 1-6 1-6 1-6", "a b+1 c+2 d+1 e+3 f", "a b 1-6 1-6 1-6 1-6", "a 1-6 1-6 1-6 1-6 1-6"]
    * 2,
    "beans": ["a b c d e f g", "a a b c d e f", "a a b b c d e", "a a a b c d e", "a a a b b c d"] * 3,
}


def _finished_games(count):
    """Five-seat bean games, stored as the page stores them."""
    records = [play_out(new_table("beans", *["steady"] * 5, seed=f"{n:032}")).record for n in range(10)]
    notes = {"updated": "2026-12-24T18:00:00", "review": ReviewNotes((0.01234,) * 5, (), (Accuracy(0.123, 25),) * 5)}
    return {
        f"{n:012}": packed(replace(record, setup=replace(record.setup, seed=f"{n:032}")).filed(id=f"{n:012}", **notes))
        for n, record in zip(range(count), cycle(records))
    }


def room(browsers):
    games = _finished_games(1500)
    size = sum(len(f"knobel:game:{game_id}{text}") for game_id, text in games.items()) / len(games)
    yield "A finished five-seat bean game", f"{size:.0f} characters; {5 * 1024 * 1024 / size:.0f} fit"
    with browsers.player() as player:
        player.open("#storage", games)
        started = monotonic()
        with player.page.expect_download() as download:
            player.click("#export-all")
        backup = download.value.path().read_bytes()
        yield "Exporting 1,500 of them", f"{monotonic() - started:.1f} s; {len(backup) / 1e6:.0f} MB"
    with browsers.player() as player:
        player.open("#games")
        started = monotonic()
        player.upload("backup.json", backup)
        player.page.locator(".notice", has_text="Imported: 1500 new").wait_for(timeout=900_000)
        yield "Importing them", f"{monotonic() - started:.0f} s"


def importing(browsers):
    """Twice the games should take twice the time, whether or not this version can read them."""
    record = record_as_json(play_out(new_table("bidding", "steady", "steady")).record)
    for kind, format_number in (("finished games", 1), ("games of a newer format", 9)):
        seconds = []
        for count in (250, 500, 1000):
            games = [{**record, "format": format_number, "seed": f"{n:032}"} for n in range(count)]
            backup = json.dumps({"format": 1, "knobel_backup": True, "games": games, "decks": []})
            with browsers.player() as player:
                player.open("#games")
                started = monotonic()
                player.upload("backup.json", backup.encode())
                player.page.locator(".notice", has_text=f"Imported: {count} ").wait_for(timeout=900_000)
                seconds.append(f"{monotonic() - started:.1f} s")
        yield f"Importing 250, 500 and 1,000 {kind}", ", ".join(seconds)


def stored_games(browsers):
    """Each measure's runs with none and with 1,500 take turns."""
    profiles = {count: browsers.new_profile() for count in (0, 1500)}
    figures = {count: [] for count in profiles}
    for run in range(4):
        for count, profile in profiles.items():
            with browsers.player(profile) as player:
                if not run:
                    player.open(games=_finished_games(count)).wait("html[data-offline=ready]")
                    continue
                player.page.goto(player.url)
                start = player.ready().page.evaluate("times.odds")
                player.go("#new?game=beans&seats=human,human")
                player.play(player.click, turns=15)
                move = median(player.page.evaluate("times.taps.splice(0)"))
                player.click("#back")
                player.page.wait_for_function("() => times.taps.length")
                figures[count].append((start, move, player.page.evaluate("times.taps.at(-1)")))
    for count, runs in figures.items():
        start, move, home = map(median, zip(*runs, strict=True))
        yield (
            f"With {count} finished games",
            f"start {start / 1000:.2f} s; a move {move:.0f} ms; the start screen {home:.0f} ms",
        )


def milliseconds(work):
    def from_scratch():
        parse_goal.cache_clear()
        work()

    return 1000 * median(repeat(from_scratch, number=1, repeat=5))


def at_the_limits(browsers):
    for target in (13, 130):
        record = play_out(new_table("beans", "steady", "steady", rules={"target": target})).record
        written = write_record(record)
        took = milliseconds(lambda text=written: Table(read_record(text)))
        yield f"Replaying {len(record.moves)} moves", f"{took:.0f} ms; {1000 * took / len(record.moves):.0f} µs a move"
    with browsers.player() as player:
        player.open().wait("html[data-offline=ready]")
        for game, options in SLOW_GOALS.items():
            goal = " or ".join(options)[:201].rpartition(" or ")[0]
            player.go(f"#lab?game={game}")
            player.page.evaluate(
                """goal => {
                    const field = document.getElementById('lab-goal');
                    field.value = goal;
                    field.click();
                    field.dispatchEvent(new Event('input', {bubbles: true}));
                }""",
                goal,
            )
            player.wait(".bars")
            took = player.page.wait_for_function("() => times.taps.pop()").json_value()
            yield f"A slow goal of {len(goal)} characters in the lab, {game}", f"{took:.0f} ms"
