"""A phone beside a big screen, in Chromium and with a real broker."""

from e2e import relays
from e2e.checks import live_faults
from e2e.shared_tables import Party

# Notes each buzz, and whether the board takes taps at the moment when it has got its new layout.
WATCH = """() => {
    window.noted = [];
    navigator.vibrate = () => noted.push('buzz');
    const observer = new MutationObserver(() => {
        const board = document.querySelector('.board.own-part');
        if (board) {
            noted.push(`taps: ${getComputedStyle(board.querySelector('#seat-0')).pointerEvents}`);
            observer.disconnect();
        }
    });
    observer.observe(document.documentElement, {attributes: true, childList: true, subtree: true});
}"""


def test_a_phone_is_shielded_as_it_becomes_a_remote_buzzes_once_for_its_turn_and_can_react(new_page, site):
    with relays.embedded() as relay, Party(new_page, site, relay) as party:
        phone = party.phone("#new?game=bidding&seats=human,guest")
        screen = party.phone(phone.page.get_attribute("[data-invitation]", "data-invitation")).join("Ben")
        phone.page.evaluate(WATCH)
        phone.tap("#menu")  # a browser lets a page vibrate only after a tap
        phone.tap("#close")
        screen.go(screen.page.evaluate("location.hash") + "&screen=1")
        phone.wait(".own-part #bid-12[data-move]")
        assert sorted(phone.page.evaluate("noted")) == ["buzz", "taps: none"]
        assert live_faults(phone.page) == []

        phone.tap("#react")
        assert live_faults(phone.page) == []
        phone.tap("#react-groan")
        screen.says(".reaction", "😩").tap("#menu")
        assert live_faults(screen.page) == []
