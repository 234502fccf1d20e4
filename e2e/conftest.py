from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import Error as PlaywrightError

from e2e.chromium import find_chromium
from e2e.host import Host
from e2e.player import PHONE, Player
from knobel.site.build import built_site
from knobel.widgets import language

LONGEST = ("test_together", "test_evening", "test_layout", "test_interruptions", "test_offline")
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
    # A test is over before an optimised interpreter would pay, and optimising it takes half of a test's time.
    quick_start = ["--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering", "--disable-gpu"]
    args = [*quick_start, f"--disable-features={TOOLBAR},{UNPREDICTABLE}"]
    return {**browser_type_launch_args, "executable_path": find_chromium(), "args": args}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "viewport": PHONE, "has_touch": True}


@pytest.fixture
def seeded():
    """The first Python that a test starts draws the same seeds in every run, the second one others, and so on."""
    numbers = count(1)

    def seed_worker(worker):
        with suppress(PlaywrightError):  # it is gone already
            worker.evaluate(SEED_THE_WORKER, next(numbers))

    def seed_context(context):
        for page in context.pages:
            page.on("worker", seed_worker)
        context.on("page", lambda page: page.on("worker", seed_worker))
        return context

    return seed_context


@pytest.fixture
def new_context(new_context, seeded):
    return lambda **options: seeded(new_context(**options))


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
def player(page, host):
    """Fails the test on any error in the console, and on any request to anyone else."""
    player = Player(page, host.url)
    yield player
    assert (player.errors, player.foreign_requests) == ([], [])


@pytest.fixture
def on_disk(browser_type, browser_type_launch_args, tmp_path, seeded):
    """Opens a browser with a profile on disk, which caches large files as a player's does."""
    contexts = []

    def launch(url):
        profile = tmp_path / "profile"
        contexts.append(
            browser_type.launch_persistent_context(profile, viewport=PHONE, has_touch=True, **browser_type_launch_args)
        )
        return Player(seeded(contexts[-1]).pages[0], url)

    yield launch
    for context in contexts:
        context.close()
