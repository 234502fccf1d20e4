import pytest

from e2e.chromium import find_chromium
from e2e.host import Host
from e2e.player import PHONE, Player
from knobel.site.build import built_site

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


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # A test is over before an optimised interpreter would pay, and optimising it takes half of a test's time.
    quick_start = ["--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering", "--disable-gpu"]
    args = [*quick_start, f"--disable-features={TOOLBAR},{UNPREDICTABLE}"]
    return {**browser_type_launch_args, "executable_path": find_chromium(), "args": args}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return {**browser_context_args, "viewport": PHONE, "has_touch": True}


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
def on_disk(browser_type, browser_type_launch_args, tmp_path):
    """Opens a browser with a profile on disk, which caches large files as a player's does."""
    contexts = []

    def launch(url):
        profile = tmp_path / "profile"
        contexts.append(
            browser_type.launch_persistent_context(profile, viewport=PHONE, has_touch=True, **browser_type_launch_args)
        )
        return Player(contexts[-1].pages[0], url)

    yield launch
    for context in contexts:
        context.close()
