"""One page for all the tests that only need Knobel running, which spares each of them a start."""

from e2e.host import Host
from e2e.player import SETTLED, Player, as_texts

# Added to web/engine.py. Importing the worker's module anew gives it an app that has seen nothing yet.
START_AFRESH = b"""
def start_afresh():
    import importlib, knobel.worker
    importlib.reload(knobel.worker).odds_loading.is_loaded = True

__export__.append("start_afresh")
"""
# A new app, then a storage with only these items, of which the page hears as if another tab had written them.
BEGIN_AGAIN = """async ([texts, address]) => {
    const tell = key => dispatchEvent(new StorageEvent('storage', {key}));
    await [...document.querySelectorAll('script[worker]')].at(-1).xworker.sync.start_afresh();
    for (const key of Object.keys(localStorage)) (localStorage.removeItem(key), tell(key));
    for (const name in texts) (localStorage.setItem('knobel:' + name, texts[name]), tell('knobel:' + name));
    history.pushState(null, '', location.pathname + address);
    document.activeElement.blur();
    document.getElementById('announcer').replaceChildren();
    tell('knobel:settings');
}"""


class RunningPlayer(Player):
    """The test must leave the page's scripts, its clock and its device as they are."""

    def __init__(self, page, site):
        self.host = Host(site)
        self.host.engine_addition = START_AFRESH
        super().__init__(page, self.host.url)
        super().load("", {})
        self.ready()

    def load(self, address, items):
        self.page.evaluate(BEGIN_AGAIN, [as_texts(items), address])

    def rest(self):
        """On an empty start screen, where nothing goes on by itself."""
        self.go("#")
        self.load("", {})
        self.wait(f"{SETTLED} #again")
