"""From a tap on one phone to the paint on another, on the loopback."""

from contextlib import ExitStack

from e2e import relays
from e2e.bench.browsers import GAMES_OF_BOTH
from e2e.bench.playing import come_to_rest, side_by_side
from e2e.host import Host
from e2e.player import WORK_DONE
from e2e.shared_tables import MAY_MOVE

TAPS = 40
# Both browsers read the machine's one clock.
NEXT_PAINT = """() => {
    const root = document.documentElement, {step} = root.dataset;
    window.painted = new Promise(done => new MutationObserver((_changes, observer) => {
        if (root.dataset.step === step) return;
        observer.disconnect();
        requestAnimationFrame(() => scheduler.postTask(() => done(Date.now())));
    }).observe(root, {attributes: true}));
}"""
TAP = "move => { const now = Date.now(); document.querySelector(move).click(); return now }"


def sit_down(opener, guest, game):
    opener.open(f"#new?game={game}&seats=human,guest")
    guest.open(opener.page.get_attribute("[data-invitation]", "data-invitation").removeprefix(opener.url))
    guest.tap("[data-join]")
    opener.wait("html[data-offline=ready]:not(:has([data-invitation]))")
    guest.wait("html[data-offline=ready]")


def time_a_move(opener, guest):
    """Gives one time, or none if nobody can move just now."""
    mover, other = (opener, guest) if opener.has(MAY_MOVE) else (guest, opener)
    mover.wait(WORK_DONE)
    if mover.has(MAY_MOVE):
        other.page.evaluate(NEXT_PAINT)
        tapped = mover.page.evaluate(TAP, MAY_MOVE)
        yield other.page.evaluate("painted") - tapped
    mover.page.wait_for_timeout(150)
    for phone in (mover, other):
        come_to_rest(phone)


def tap_to_the_other_phone(browsers):
    """Each version has a table of two phones, and the tables take turns at every move."""
    with relays.embedded() as relay, ExitStack() as stack:
        tables = {}
        for version, site in browsers.sites.items():
            host = stack.enter_context(Host(site, relay=relay.url))
            opener, guest = tables[version] = [stack.enter_context(browsers.player()) for _ in range(2)]
            opener.url = guest.url = host.url
        for game in GAMES_OF_BOTH:
            took = {version: [] for version in tables}
            for phones in tables.values():
                sit_down(*phones, game)
            while playing := [each for each in tables if len(took[each]) < TAPS and not tables[each][0].over]:
                for version in playing:
                    took[version] += time_a_move(*tables[version])
            yield f"{game}: a tap to the other phone's paint", side_by_side(took)
