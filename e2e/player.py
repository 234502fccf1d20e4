"""Uses the page as a player does."""

import json

from playwright.sync_api import Error as PlaywrightError

from e2e.host import BLANK
from knobel.storage.packing import unpacked

PHONE = {"width": 360, "height": 640}
SETTLED = "html[data-engine=ready]:not([data-busy])"
WORK_DONE = f"{SETTLED}:not(:has(.working, .pending))"
CAN_ACT = f"{SETTLED}[data-over], {SETTLED} .talk.yours"
# The next tap towards a move, and whether it makes the move: a die if none is picked, else a button or the safest bid.
NEXT_TAP = """() => {
    const find = selector => [...document.querySelectorAll(selector)].at(-1);
    const wantsADie = find('#main[aria-disabled]') && !find('.tray [aria-pressed=true]');
    const die = wantsADie && (find('.tray button:has(.mark)') ?? find('.tray button[id^=die-]'));
    const move = find('#main:not([aria-disabled])') ?? find('#second[data-move]') ?? find('[id^=bid-][data-move]');
    return ['#' + (die || move).id, !die];
}"""
BEFORE_A_TAP = """() => {
    // As if the moment had passed in which whatever has changed under the finger takes no tap.
    delete document.documentElement.dataset.shield;
    // The click that a touch makes comes a moment later, and only then is the page busy.
    window.clicked = false;
    addEventListener('click', () => (clicked = true), {once: true});
}"""
WHAT_IS_THERE = """() => {
    const games = Object.entries(localStorage).filter(([key]) => key.startsWith('knobel:game:'));
    return [location.hash, document.body.innerText, ...games.flat()].join('\\n');
}"""
SPOKEN = """element => {
    const copy = element.cloneNode(true);
    for (const picture of copy.querySelectorAll('[role=img]')) picture.replaceWith(picture.ariaLabel);
    return copy.textContent;
}"""
# Playwright's own waiting puts a large script into each new page, and makes the browser draw frames.
COMES = """([selector, afterAClick, patience]) => new Promise(done => {
    const late = AbortSignal.timeout(patience), timer = setInterval(look, 15);
    function look() {
        const isThere = (!afterAClick || window.clicked) && document.querySelector(selector) !== null;
        if (!isThere && !late.aborted) return;
        clearInterval(timer);
        done(isThere);
    }
    look();
})"""
PATIENCE = 60_000  # ms; only so that a hang ends
MOST_REPORTED = 20_000  # characters


def as_texts(items):
    return {
        key: item if isinstance(item, str) else json.dumps(item, separators=(",", ":")) for key, item in items.items()
    }


class Player:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        self.foreign_requests = []
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        note = self._note_request
        page.context.on("request", note)
        page.on("close", lambda _page: page.context.remove_listener("request", note))

    def _note_request(self, request):
        origin = self.url[: self.url.index("/", 8) + 1]
        if request.url.removeprefix("blob:").startswith(origin) or request.url.endswith(BLANK):
            return
        worker = request.service_worker
        if worker.url.startswith(origin) if worker else request.frame.page is self.page:
            self.foreign_requests.append(request.url)

    def store(self, items):
        """Put these into the storage before the page is opened."""
        self.page.goto(self.url + BLANK)
        self.page.evaluate(
            "items => Object.entries(items).forEach(([k, v]) => localStorage.setItem('knobel:' + k, v))",
            as_texts(items),
        )

    def open(self, address="", games=None, **settings):
        stored = {f"game:{name}": record for name, record in (games or {}).items()}
        self.load(address, {**stored, "settings": {"format": 1, "speed": "instant", **settings}})
        return self.ready()

    def load(self, address, items):
        self.store(items)
        self.page.goto(self.url + address)

    def set_the_date(self, moment):
        """The page's clock runs on from there, also after a reload."""
        script = f"{{ const ahead = new Date('{moment}') - new Date(); Date.now = () => +new Date() + ahead }}"
        self.page.add_init_script(script)
        self.page.evaluate(f"() => {script}")

    def ready(self):
        self.wait(f"{SETTLED}[data-odds=ready]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def clear_the_browsers_cache(self):
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def go(self, address):
        self.page.evaluate(
            """hash => hash === (location.hash || '#') || new Promise(done => {
                addEventListener('hashchange', done, {once: true});
                location.hash = hash;
            })""",
            address,
        )
        self.settle()

    def wait(self, selector, after_a_click=False, patience=PATIENCE):
        try:
            has_come = self.page.evaluate(COMES, [selector, after_a_click, patience])
        except PlaywrightError as error:
            if "context was destroyed" not in error.message:
                raise
            return self.wait(selector, patience=patience)  # in the page that has taken its place
        assert has_come, f"{selector} did not come:\n{self.page.evaluate(WHAT_IS_THERE)[:MOST_REPORTED]}"
        return None

    def settle(self):
        self.wait(SETTLED)

    def tap(self, selector):
        self.page.evaluate(BEFORE_A_TAP)
        self.page.locator(selector).first.tap()
        self.wait(SETTLED, after_a_click=True)

    def fill(self, selector, text):
        self.page.fill(selector, text)
        self.settle()

    def text(self, selector="#app"):
        return self.page.locator(selector).first.inner_text()

    def spoken(self, selector):
        """The text, with every picture as its label."""
        return " ".join(self.page.locator(selector).first.evaluate(SPOKEN).split())

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    @property
    def step(self):
        return int(self.page.get_attribute("html", "data-step"))

    @property
    def over(self):
        return self.has("html[data-over]")

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem('knobel:' + key)", key)

    @property
    def game_id(self):
        return self.page.evaluate("new URLSearchParams(location.hash.split('?')[1]).get('id')")

    @property
    def record(self):
        return json.loads(unpacked(self.stored(f"game:{self.game_id}")))

    def await_turn(self):
        """Whether the game goes on."""
        self.wait(CAN_ACT)
        return not self.over

    def move(self, press=None):
        press = press or self.tap
        is_made = False
        while not is_made:
            control, is_made = self.page.evaluate(NEXT_TAP)
            press(control)

    def play(self, press=None, each_turn=None, turns=10_000):
        for _ in range(turns):
            if not self.await_turn():
                return
            if each_turn:
                each_turn()
            self.move(press)

    def click(self, selector):
        """Quicker than a tap, for tests that only need the game to go on. Fails at once if the control is missing."""
        self.page.eval_on_selector(selector, "control => control.click()")
        self.settle()

    def seat_a_person(self, seat):
        """In the set-up."""
        self.tap(f"#chair-{seat}")
        self.tap(f"#who-{seat}-human")

    def upload(self, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.page.tap("#import")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
