"""What a device may do to the page: recolour it, and refuse to keep the screen on."""

REFUSE_FIRST_WAKE_LOCKS = """
    window.refusing = true;
    window.granted = 0;
    navigator.wakeLock.request = async () => {
        if (refusing) throw new DOMException('No recent tap', 'NotAllowedError');
        granted++;
        return (window.lock = Object.assign(new EventTarget(), {release() {}}));
    };
"""


def test_a_wake_lock_that_was_refused_or_taken_away_is_asked_for_at_the_next_tap(player):
    player.page.add_init_script(REFUSE_FIRST_WAKE_LOCKS)
    player.open("#new?game=bidding&seats=human,human")
    player.page.evaluate("refusing = false")
    player.tap("#bid-7")
    player.tap("#bid-6")
    assert player.page.evaluate("granted") == 1
    player.page.evaluate("lock.dispatchEvent(new Event('release'))")
    player.tap("#bid-5")
    assert player.page.evaluate("granted") == 2


def test_a_browser_that_darkens_websites_leaves_the_light_theme_alone(player):
    player.page.emulate_media(color_scheme="dark")  # as it is in such a browser
    player.open("#new?game=beans&seats=human,human", theme="light")
    card = player.page.locator("[id^=board-card] .orders").first
    player.wait("html[data-offline=ready] #status[hidden]")
    before = card.screenshot(animations="disabled")
    player.page.context.new_cdp_session(player.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert card.screenshot(animations="disabled") == before
    player.page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert card.screenshot(animations="disabled") != before
