"""Taps, hints, bots and memory, over whole five-seat games."""

import time
from contextlib import ExitStack, contextmanager
from statistics import median, quantiles
from threading import Event, Thread

from e2e.bench.browsers import GAMES_OF_BOTH, tab_process
from e2e.player import WORK_DONE
from e2e.screens import stored_games
from knobel.core.contract import BOTS
from tests.playing import record_json

SEATS = (None, *[BOTS[-1]] * 4)
STARTS_EACH = 3
THROTTLED_TURNS = 20
THINKING_MS = 120
# What stopwatch.js times.
MEASURES = {
    "lifts": "a picked die is lifted",
    "picks": "Python's answer to a pick is painted",
    "moves": "a move is painted",
    "hints": "a full set of hints",
    "bots": "a bot's move",
}


def spread(times):
    return f"p95 {quantiles(times, n=20, method='inclusive')[-1]:.0f} ms, median {median(times):.0f}, of {len(times)}"


def side_by_side(times_by_version):
    return "; ".join(f"{version}: {spread(times)}" for version, times in times_by_version.items())


def open_game(player, game):
    player.open("#game?id=g", {"g": record_json(game, bots=SEATS, seed="bench 0")}, hints="best")
    player.wait("html[data-offline=ready]")


def take_a_turn(player):
    """Looks at the board and its hints, moves, and returns once the page is idle. Says whether the game goes on."""

    def press(selector):
        player.page.wait_for_timeout(THINKING_MS)
        player.page.evaluate("selector => timedClick(selector)", selector)

    player.await_turn()
    player.wait(WORK_DONE)
    if player.has("#die-1"):  # the dice that are offered are mostly kept, which would leave few picks to time
        for _ in range(2):
            press("#die-1")
    player.move(press)
    goes_on = player.await_turn()
    come_to_rest(player)
    return goes_on


def come_to_rest(player):
    """A page that still draws its animations would take the processor from the one that is timed next."""
    player.wait(WORK_DONE)
    player.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")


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


def processor_clock(player):
    """Starts to count the time in which the page's own thread runs, which other programs change little."""
    session = player.page.context.new_cdp_session(player.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read():
        seconds = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
        session.detach()
        task, style, layout = (seconds[f"{name}Duration"] for name in ("Task", "RecalcStyle", "Layout"))
        return f"{task:.1f} s, of which style {style:.1f} and layout {layout:.1f}"

    return read


def taps(browsers):
    """Both versions play the same games, and take turns at every move, so that a busy machine slows both alike."""
    with ExitStack() as stack:
        players = {version: stack.enter_context(browsers.player(version=version)) for version in browsers.hosts}
        for game in GAMES_OF_BOTH:
            for player in players.values():
                open_game(player, game)
            clocks = {version: processor_clock(player) for version, player in players.items()}
            playing = list(players.values())
            while playing:
                playing = [player for player in playing if take_a_turn(player)]
            for measure, words in MEASURES.items():
                times = {version: player.page.evaluate(f"times.{measure}") for version, player in players.items()}
                yield f"{game}: {words}", side_by_side(times)
            yield f"{game}: the page's processor time", "; ".join(f"{key}: {read()}" for key, read in clocks.items())


def throttled_taps(browsers):
    for game in GAMES_OF_BOTH:
        for throttle, how in ((page_throttled, "by DevTools"), (tab_throttled, "with the worker too")):
            with browsers.player() as player:
                open_game(player, game)
                with throttle(player):
                    all(take_a_turn(player) for _ in range(THROTTLED_TURNS))
                for measure in ("lifts", "moves"):
                    times = player.page.evaluate(f"times.{measure}")
                    yield f"{game}: {MEASURES[measure]}, throttled fourfold {how}", spread(times)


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


def own_megabytes(tab):
    info = tab.memory_info()
    return f"{(info.rss - info.shared) / 1e6:.0f}"


def memory(browsers):
    """Linux only. Both versions play at once."""
    with ExitStack() as stack:
        tabs = {version: stack.enter_context(browsers.late_player(version)) for version in browsers.hosts}
        players, megabytes = [player for player, _ in tabs.values()], {version: [] for version in tabs}
        for player in players:
            player.go("#settings")
            for control in ("#set-hints-best", "#set-speed-instant"):
                player.page.click(control)
        for game in GAMES_OF_BOTH * 5:
            for player in players:
                player.go(f"#new?game={game}&seats=human{f',{BOTS[-1]}' * 4}")
            while playing := [player for player in players if not player.over]:
                for player in playing:
                    player.play(player.click, turns=1)
            for version, (player, tab) in tabs.items():
                player.wait(WORK_DONE)
                megabytes[version].append(own_megabytes(tab))
        for version, (player, tab) in tabs.items():
            player.page.context.new_cdp_session(player.page).send("HeapProfiler.collectGarbage")
            player.page.wait_for_timeout(2000)  # the freed pages go back to the system a moment later
            figures = f"{', '.join(megabytes[version])} MB; {own_megabytes(tab)} MB after a forced collection"
            yield f"The tab's own memory after each of ten games, {version}", figures
