from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import Error as PlaywrightError

from e2e.chromium import find_chromium, find_quickest_chromium
from e2e.host import Host
from e2e.player import PHONE, Player
from e2e.running_page import RunningPlayer
from e2e.warm_browser import ONE_RENDERER, WarmBrowser
from knobel.site.build import built_site
from knobel.widgets import language

LONGEST = ("test_layout", "test_together", "test_interruptions", "test_offline", "test_evening")
# Chromium draws its own toolbar as web pages, which costs each new window a second of CPU.
TOOLBAR = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"
)
# A second `--disable-features` replaces Playwright's. These of its list keep input and the network predictable.
UNPREDICTABLE = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,"
    "PreconnectToSearch"
)
ARGUMENTS = ["--disable-gpu", f"--disable-features={TOOLBAR},{UNPREDICTABLE},SpareRendererForSitePerProcess"]
SAME_LETTERS = "--font-render-hinting=none"  # the headless shell would round the width of each to whole pixels
DEVICE = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
# Python's `os.urandom` ends up here. Each length has its own run of bytes, so that no id moves a game's seed.
SEED_THE_WORKER = """(number) => {
    const states = {};
    crypto.getRandomValues = (array) => {
        const next = () => (states[array.length] = (states[array.length] * 48271) % 2147483647);
        states[array.length] ??= 1000003 * number + array.length;
        array.set(Array.from(array, next));
        return array;
    };
}"""


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Workers take whole files, whose tests share views and builds. The quick ones come last, and fill the gaps."""

    def place(item):
        is_here = item.path.parent == Path(__file__).parent
        rank = LONGEST.index(item.path.stem) if item.path.stem in LONGEST else len(LONGEST)
        return not is_here, rank, item.path

    items.sort(key=place)


@pytest.fixture(autouse=True)
def in_english():
    """A test that has drawn a German page in this process must not leave the next one its language."""
    language.use("en")
    yield
    language.use("en")


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # For a browser that starts cold: a test is over before an optimised interpreter would pay.
    quick_start = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
    return {**browser_type_launch_args, "executable_path": find_chromium(), "args": [*ARGUMENTS, quick_start]}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return {**browser_context_args, **DEVICE}


@pytest.fixture(scope="session")
def warm_browser(browser_type, browser_type_launch_args, site, tmp_path_factory):
    options = {**browser_type_launch_args, **DEVICE, "args": [*ARGUMENTS, ONE_RENDERER, SAME_LETTERS]}
    options["executable_path"] = find_quickest_chromium()
    with (
        Host(site, sets_headers=False) as host,
        browser_type.launch_persistent_context(tmp_path_factory.mktemp("profile"), **options) as context,
    ):
        yield WarmBrowser(context, host)


@pytest.fixture
def seed_worker():
    """The first Python that a test starts draws the same seeds in every run, the second one others, and so on."""
    numbers = count(1)

    def seed(worker):
        with suppress(PlaywrightError):  # it is gone already
            worker.evaluate(SEED_THE_WORKER, next(numbers))

    return seed


@pytest.fixture
def seeded(seed_worker):
    def seed_page(page):
        page.on("worker", seed_worker)
        return page

    return seed_page


@pytest.fixture
def new_page(warm_browser, seeded, request):
    """Opens a tab of the warm browser. The test's marks say whether it gets the real service worker, and motion."""
    marks = {name: bool(request.node.get_closest_marker(name)) for name in ("service_worker", "motion")}
    with warm_browser.tidied_afterwards():
        yield lambda: seeded(warm_browser.new_page(**marks))


@pytest.fixture
def new_context(new_context, seeded):
    """For what the warm browser cannot give: Playwright's clock, another locale, or tabs in separate processes."""

    def seeded_context(**options):
        context = new_context(**options)
        context.on("page", lambda page: seeded(page))
        return context

    return seeded_context


@pytest.fixture
def page(request, browser_name):
    """Without `browser_name` among a test's parameters, pytest would start the browsers anew for it."""
    if request.node.get_closest_marker("own_context"):
        return request.getfixturevalue("context").new_page()
    return request.getfixturevalue("new_page")()


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the waiting moves of the user's own `knobel serve`."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("KNOBEL_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def site():
    return built_site()


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def running_player(warm_browser, spare_players, site, seed_worker, request):
    """It is handed on to the next test only if this one passes."""
    player = spare_players.pop() if spare_players else RunningPlayer(warm_browser.new_page(), site)
    failures = request.session.testsfailed
    seed_worker(player.page.workers[-1])
    player.page.on("worker", seed_worker)
    yield player
    player.page.remove_listener("worker", seed_worker)
    if request.session.testsfailed == failures and not player.errors + player.foreign_requests:
        player.rest()
        spare_players.append(player)
    else:
        player.page.close()


@pytest.fixture(scope="session")
def spare_players(warm_browser):
    return []


@pytest.fixture
def player(request, browser_name):
    """Fails the test on any error in the console, and on any request to anyone else."""
    if request.node.get_closest_marker("running_page"):
        player = request.getfixturevalue("running_player")
    else:
        player = Player(request.getfixturevalue("page"), request.getfixturevalue("host").url)
    yield player
    assert (player.errors, player.foreign_requests) == ([], [])


@pytest.fixture
def new_player(new_page, site):
    """Opens the site on another device."""
    with ExitStack() as hosts:
        yield lambda: Player(new_page(), hosts.enter_context(Host(site)).url)


@pytest.fixture
def own_profile(browser_type, browser_type_launch_args, tmp_path, seeded):
    """Opens a browser with a new profile on disk, which caches large files as a player's does."""
    with ExitStack() as contexts:

        def launch(url):
            context = browser_type.launch_persistent_context(tmp_path / "profile", **DEVICE, **browser_type_launch_args)
            return Player(seeded(contexts.enter_context(context).pages[0]), url)

        yield launch
