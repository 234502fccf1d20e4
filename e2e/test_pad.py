"""The score pad and the lab's keys, through real controls."""

from e2e.checks import live_faults
from e2e.preview import Preview
from e2e.screens import LONG_NAMES
from tests.playing import record_json
from tests.screens.page import Page

PLACES = "[...document.querySelectorAll('.goal-keys button')].map(key => JSON.stringify(key.getBoundingClientRect()))"
NOTE_THE_WAKE_LOCK = """navigator.wakeLock.request = async () => {
    window.isAwake = true;
    return Object.assign(new EventTarget(), {release: async () => (window.isAwake = false)});
}"""
LINES_OF_EACH_NAME = """[...document.querySelectorAll('.pad-team .player-name')].map(name => {
    const range = new Range();
    range.selectNodeContents(name);
    return range.getClientRects().length;
})"""


def test_a_pad_is_kept_and_put_right(player):
    def tap_and_look(*selectors):
        for selector in selectors:
            player.tap(selector)
            assert (selector, live_faults(page)) == (selector, [])

    page = player.page
    player.open("#pad")
    page.evaluate(f"() => {{ {NOTE_THE_WAKE_LOCK} }}")
    for row, name in enumerate(["Ada", "Bne", "Cy"]):
        player.fill(f"#name-{row}", name)
    tap_and_look("#rules-bidding")
    player.fill("#rule-bidding-head_start-3", "1")
    tap_and_look("#pad-bidding")
    assert page.evaluate("window.isAwake")

    for selector in ("#player-0", "#keep", "#back"):
        player.tap(selector)
    player.wait("#player-0[aria-pressed=true]")
    tap_and_look("#made", "#rounds", "#entry-0", "#missing", "#team-1", "#was-missed", "#to-people")
    player.fill("#name-1", "Ben")
    player.tap("#main")
    # Ben misses round 1, which gives the others 2. Ada makes round 2, for 3.
    assert player.reload().text(".pad-team").split() == ["leads", "Ada", "5", "Ben", "0", "Cy", "3"]


def test_no_name_breaks_on_a_pad_of_five(page):
    drawn = Preview(page)
    for names, are_words in (
        (["Maximilian", "Alexandra", "Großmutter", "Christopher", "Jo"], True),
        (LONG_NAMES, False),
    ):
        record = record_json("bidding", seats=[{"name": name} for name in names], knobel={"pad": True})
        drawn.show(Page({"game:p": record}, "#game?id=p").reply["view"])
        assert drawn.faults() == []
        assert not are_words or page.evaluate(LINES_OF_EACH_NAME) == [1] * 5


def test_the_labs_keys_stay_put_and_in_view_through_a_whole_bean_card(page):
    lab, drawn, places = Page(address="#lab?game=beans"), Preview(page), set()
    for key in ["red", "blue", "x3", "green", ";", "no", "red", ";", "alike", ";", "different", "x4", "orange"]:
        drawn.show(lab.reply["view"])
        places.add(tuple(page.evaluate(PLACES)))
        assert drawn.faults([".goal-keys"]) == []
        lab.do(f"key {key}")
    assert (len(places), "stand-5" in lab.controls) == (1, True)
