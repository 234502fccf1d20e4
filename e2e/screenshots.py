"""`make screenshots`: the README's pictures, at the size of a phone."""

from playwright.sync_api import sync_playwright

from e2e.chromium import find_chromium
from e2e.host import Host
from e2e.player import WORK_DONE, Player
from e2e.screens import stored_games
from knobel.site.build import built_site
from knobel.site.sources import ROOT

PICTURES = {
    "start": ("#", "light"),
    "bidding": ("#learn?game=bidding", "light"),
    "beans": ("#game?id=beans-5-place", "dark"),
    "review": ("#review?id=beans-2-over", "light"),
}
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 1.5, "reduced_motion": "reduce"}

chromium = find_chromium()
with sync_playwright() as playwright, Host(built_site()) as host:
    page = playwright.chromium.launch(executable_path=chromium).new_page(**PHONE)
    games = {name: record for name, record in stored_games().items() if name in str(PICTURES)}
    player = Player(page, host.url).open(games=games, hints="best")
    player.wait("html[data-offline=ready] #status[hidden]")
    for name, (address, theme) in PICTURES.items():
        page.emulate_media(color_scheme=theme)
        player.go(address)
        player.wait(WORK_DONE)
        player.click("#best")
        page.screenshot(path=ROOT / "docs" / "screenshots" / f"{name}.png")
