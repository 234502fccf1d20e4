"""`make screenshots`: the README's pictures at the size of a phone, and a turn from frames of the real animations."""

from io import BytesIO

from PIL import Image

from e2e.preview import preview, view_at
from knobel.site.sources import ROOT
from tests.playing import record_json
from tests.screens.page import Page

FOLDER = ROOT / "docs" / "screenshots"
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 1.5}
TABLE = [{"name": "Ada"}, {"name": "Pip", "bot": "steady"}, {"name": "Dot", "bot": "expert"}]
FRAME_MS = 50
REST_MS = 1300
# The page patches each view into the last, so only what is new moves.
PATCH = """html => {
    Idiomorph.morph(document.getElementById('app'), html, {morphStyle: 'innerHTML'});
    window.moving = document.getAnimations();
    for (const each of moving) each.pause();
    return Math.max(0, ...moving.map(each => each.effect.getComputedTiming().endTime).filter(Number.isFinite));
}"""


def stills():
    return {
        "start": Page().reply["view"],
        "bidding": view_at("#game?id=bidding-5-bid", hints="after"),
        "beans": view_at("#game?id=beans-5-place", theme="dark", hints="after"),
        "result": view_at("#game?id=beans-5-over", hints="after"),
    }


def a_turn():
    """From the bid to the verdict."""
    record = record_json("bidding", "card a a a b b", "bid 3", "out", "out", seats=TABLE, seed="a turn")
    page = Page({"game:g": record}, "#game?id=g").rest()
    views = [page.reply["view"]]
    while 'class="verdict' not in page.html:
        state = page.app._screen.play.table.state
        picks = state.current_task.useful(state.dice)
        while wrong := picks ^ page.app._screen.play.draft.picked:
            page.tap(f"die-{max(wrong, key=picks.__contains__)}")
        views.append(page.tap("main").rest().reply["view"])
    return views


def frames(opened, views):
    """Each picture with the milliseconds for which it stays."""
    opened.show(views[0])
    opened.page.add_script_tag(path=ROOT / "web/node_modules/idiomorph/dist/idiomorph.js")
    for view in views:
        opened.page.evaluate("document.getAnimations().forEach(each => each.cancel())")
        length = round(opened.page.evaluate(PATCH, str(view["html"])))
        for now in [*range(0, length, FRAME_MS), length]:
            opened.page.evaluate("now => moving.forEach(each => (each.currentTime = now))", now)
            yield Image.open(BytesIO(opened.page.screenshot(scale="css"))), REST_MS if now == length else FRAME_MS


if __name__ == "__main__":
    with preview(**PHONE) as opened:
        for name, view in stills().items():
            opened.show(view)
            opened.page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")
        (first, *rest), durations = zip(*frames(opened, a_turn()), strict=True)
    first.save(FOLDER / "turn.webp", save_all=True, append_images=rest, duration=durations, loop=0, quality=80)
