"""Links and files that leave the page by the share sheet or the clipboard."""

from random import Random

from tests.playing import record_json

# As the Web Share standard has it: one sheet at a time, and closing it is an AbortError.
SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.storage.persist = navigator.storage.persisted = async () => false;
    navigator.share = () => window.sheet_
        ? Promise.reject(new DOMException('', 'InvalidStateError'))
        : new Promise((send, fail) => (window.sheet_ = {send, cancel: () => fail(new DOMException('', 'AbortError'))}))
            .finally(() => (window.sheet_ = null));
"""
NO_HTTPS = (
    "window.board = navigator.clipboard; delete Navigator.prototype.clipboard; delete Navigator.prototype.canShare"
)
CARDS = [
    " or ".join(" ".join(Random(f"{card} {way}").choices("123456", k=6)) for way in range(9)) for card in range(70)
]
LONG_DECK = {"format": 1, "game": "bidding", "title": "Long", "text": "\n".join(CARDS)}


def end_the_sheet(player, how):
    player.page.evaluate(f"async () => {{ sheet_.{how}(); await new Promise(done => setTimeout(done)) }}")
    player.settle()


def test_the_reminder_goes_only_once_a_backup_has_left_and_two_taps_share_once(player):
    player.page.add_init_script(SHARE_SHEET)
    downloads = []
    player.page.on("download", lambda download: downloads.append(download))
    player.open(games={f"g{number}": record_json("bidding", "card a a a a") for number in range(31)})
    reminded = []
    for how in ("cancel", "send"):
        player.go("#storage")
        player.click("#share-all")
        player.click("#share-all")
        end_the_sheet(player, how)
        player.go("#")
        reminded.append(player.has("#backup-due"))
    assert (reminded, downloads) == ([True, False], [])


def test_a_shared_link_is_not_called_copied_and_without_https_all_of_a_long_one_is_copied(player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.store({"deck:d": LONG_DECK})
    player.page.goto(player.url + "#decks?send=d")
    player.ready().page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    player.tap("#send-link")
    player.tap("#send-link")
    end_the_sheet(player, "send")
    assert not player.has(".notice")

    player.page.evaluate(f"delete navigator.canShare; {NO_HTTPS}")
    player.tap("#send-link")
    player.page.locator(".notice", has_text="The link is copied.").wait_for()
    link = player.page.get_attribute("#send-link", "data-share-link")
    assert len(link) > 2000
    assert player.page.evaluate("board.readText()") == link
