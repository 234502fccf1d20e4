"""Taps, hints, bots and memory, over whole five-seat games."""

import time
from contextlib import contextmanager, nullcontext
from statistics import median, quantiles
from threading import Event, Thread

from e2e.bench.browsers import tab_process
from e2e.player import WORK_DONE
from e2e.screens import stored_games
from knobel.core.contract import BOTS
from knobel.games import GAMES
from tests.playing import record_json

SEATS = (None, *[BOTS[-1]] * 4)
GAMES_EACH = 3
STARTS_EACH = 9
THINKING_MS = 120


def p95(values):
    return quantiles(values, n=20)[-1]


def open_game(player, game, seed):
    player.open("#game?id=g", {"g": record_json(game.key, bots=SEATS, seed=seed)}, hints="best")
    player.wait("html[data-offline=ready]")


def play_as_a_person(player):
    """Looks at the board and its hints before each move."""

    def look():
        player.wait(WORK_DONE)
        player.page.wait_for_timeout(THINKING_MS)

    player.play(lambda selector: player.page.evaluate("selector => timedClick(selector)", selector), look)
    return player.page.evaluate("times")


@contextmanager
def page_throttled(player):
    player.page.context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    yield


@contextmanager
def tab_throttled(player):
    """DevTools slows the page's thread but not the worker. This stops the whole tab for 6 ms in every 8."""
    tab, done = tab_process(), Event()

    def throttle():
        while not done.wait(0.002):
            tab.suspend()
            time.sleep(0.006)
            tab.resume()

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def whole_games(browsers, game, count, throttle=nullcontext):
    for number in range(count):
        with browsers.player() as player:
            open_game(player, game, f"bench {number}")
            with throttle(player):
                times = play_as_a_person(player)
        yield times


def taps(browsers):
    for game in GAMES:
        runs = list(whole_games(browsers, game, GAMES_EACH))
        first = median(tap for run in runs for tap in run["taps"][: len(run["taps"]) // 4])
        last = median(tap for run in runs for tap in run["taps"][-len(run["taps"]) // 4 :])
        slow = {kind: median(p95(run[kind]) for run in runs) for kind in ("taps", "hints", "bots")}
        yield (
            f"{game.title}: tap to paint",
            f"p95 {slow['taps']:.0f} ms; median of the first quarter {first:.0f}, of the last {last:.0f}",
        )
        yield (
            f"{game.title}: a full set of hints; a bot's move",
            f"p95 {slow['hints']:.0f} ms; p95 {slow['bots']:.0f} ms",
        )
        page, tab = (
            p95(next(whole_games(browsers, game, 1, throttle))["taps"]) for throttle in (page_throttled, tab_throttled)
        )
        yield (
            f"{game.title}: tap to paint, throttled fourfold",
            f"p95 {page:.0f} ms by DevTools; {tab:.0f} ms with the worker too",
        )


def hints(browsers):
    """The first hint after a start, when nothing is worked out yet."""
    with browsers.player() as player:
        player.open(games=stored_games(), hints="best").wait("html[data-offline=ready]")
        for name in (
            "bidding-2-bid",
            "bidding-5-bid",
            "bidding-2-keep",
            "beans-2-place",
            "beans-5-place",
            "beans-5-answer",
        ):
            cold = []
            for _ in range(STARTS_EACH):
                player.page.goto(player.url)
                player.reload().go(f"#game?id={name}")
                player.wait("#best")
                cold.append(player.page.evaluate("times.hints[0]"))
            yield (
                f"The first odds and best move after a start, {name}",
                f"{median(cold):.0f} ms; the slowest {max(cold):.0f} ms",
            )


def tab_megabytes():
    """Its own, and with its share of the browser's program."""
    info = tab_process().memory_full_info()
    return (info.rss - info.shared) / 1e6, info.pss / 1e6


def memory(browsers):
    """Linux only."""
    with browsers.late_player() as player:
        player.go("#settings")
        for control in ("#set-hints-best", "#set-speed-instant"):
            player.page.click(control)
        megabytes = []
        for number in range(10):
            player.go(f"#new?game={GAMES[number % len(GAMES)].key}&seats=human{f',{BOTS[-1]}' * 4}")
            player.play(player.click)
            player.wait(WORK_DONE)
            megabytes.append(tab_megabytes())
        for kind, figures in zip(
            ("its own", "with its share of the browser"), zip(*megabytes, strict=True), strict=True
        ):
            yield (
                f"The tab's memory after each of ten games, {kind}",
                ", ".join(f"{each:.0f}" for each in figures) + " MB",
            )
        player.page.context.new_cdp_session(player.page).send("HeapProfiler.collectGarbage")
        player.page.wait_for_timeout(2000)  # the freed pages go back to the system a moment later
        yield "The tab's own memory after a forced collection", f"{tab_megabytes()[0]:.0f} MB"
