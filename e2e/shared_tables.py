"""Phones at one table, each with a storage of its own and on a line of its own to a real broker."""

from contextlib import ExitStack

from e2e.bad_line import BadLine
from e2e.host import BLANK, Host
from e2e.player import PHONE, Player

MAY_MOVE = ".bar [data-move], #bid-12[data-move]"
# Each phone plays by itself, with whichever button moves. A low bid makes a short round.
PLAY = """setInterval(() => {
    const root = document.documentElement;
    const isWanted = root.dataset.step && Number(root.dataset.step) < Number(sessionStorage.playUntil ?? 0);
    const button = document.querySelector('.bar [data-move]') ?? document.querySelector('#bid-2[data-move]');
    if (isWanted && !('busy' in root.dataset)) button?.click();
}, 60)"""


class Phone(Player):
    def says(self, selector, text):
        self.page.locator(selector, has_text=text).wait_for()
        return self

    def follow(self, link):
        """In a page that is loaded afresh, as a messenger opens it."""
        self.leave().page.goto(self.url + link[link.index("#") :])
        return self.ready()

    def leave(self):
        self.page.goto(self.url + BLANK)
        return self

    def join(self, name):
        self.fill("#name", name)
        self.tap("#main[data-join]")
        return self

    def come_back_as(self, seat):
        self.tap(f"#claim-{seat}")
        self.tap("#confirm")
        return self

    def make_a_move(self):
        self.wait(MAY_MOVE)
        self.tap(".bar [data-move]" if self.has(".bar [data-move]") else MAY_MOVE)
        return self

    def reaches(self, step):
        self.page.wait_for_function(
            "step => Number(document.documentElement.dataset.step) >= step", arg=step, polling=20
        )
        return self

    @property
    def invitation(self):
        board = self.page.evaluate("location.hash")
        self.go(f"{board}&sheet=table")
        link = self.page.get_attribute("#send-link", "data-share-link")
        self.go(board)
        return link

    @property
    def shared_record(self):
        return {key: value for key, value in self.record.items() if key != "knobel"}


class Party(ExitStack):
    def __init__(self, new_page, site, relay):
        super().__init__()
        self.new_page, self._site, self.relay = new_page, site, relay

    def phone(self, address="#", login="", viewport=PHONE, script="", **settings):
        """The script runs in each of its pages, before Knobel's own."""
        line = self.enter_context(BadLine(self.relay.url))
        host = self.enter_context(Host(self._site, relay=line.url.replace("//", f"//{login}")))
        phone = Phone(self.new_page(), host.url)
        phone.page.add_init_script(f"{PLAY};\n{script}")
        if viewport != PHONE:
            phone.page.set_viewport_size(viewport)
        phone.line = line
        return phone.open(address[address.index("#") :], **{"hints": "off", **settings})

    def table(self, game="bidding", guests=("Ben",)):
        """Returns the phones, and the first invitation. One harvest ends a game of Bean Dice."""
        seats = {f"who-{seat}": "guest" for seat in range(1, len(guests) + 1)}
        opener = self.phone(table={"game": game, "seats": str(len(guests) + 1), "rule-beans-target": "1", **seats})
        opener.tap("#again")
        first = opener.page.get_attribute("[data-invitation]", "data-invitation")
        phones = [opener, *(self.phone(first).join(name) for name in guests)]
        opener.wait("html[data-step]:not(:has(#sheet, [data-invitation]))")
        return phones, first


def play(phones, until=None):
    """To that step, or to the end."""
    for phone in phones:
        phone.page.evaluate("step => (sessionStorage.playUntil = step)", until or 10**6)
    for phone in phones:
        if until:
            phone.reaches(until)
        else:
            phone.wait("html[data-over]", patience=300_000)
    for phone in phones:
        phone.page.evaluate("delete sessionStorage.playUntil")
