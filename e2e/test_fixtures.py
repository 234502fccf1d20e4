"""The browser tests' own fixtures."""

import pytest

from e2e.host import Host
from e2e.player import Player

NEW_GAME = "#new?game=bidding&seats=human,human"


def seed_of(worker):
    """Lehmer's generator, from the number of the worker and the length of a seed."""
    return bytes((1000003 * worker + 16) * 48271**place % (2**31 - 1) % 256 for place in range(1, 17)).hex()


def test_games_that_are_begun_on_the_page_have_the_same_seeds_in_every_run(new_player):
    for worker in (1, 2):
        assert new_player().open(NEW_GAME).record["seed"] == seed_of(worker)


@pytest.mark.running_page
@pytest.mark.parametrize("_again", range(2))
def test_the_running_page_keeps_nothing_of_the_test_before(player, _again):
    """Each run leaves a game and a notice behind for the other."""
    player.open("#games")
    assert not player.has("[id^=open-], .notice")
    player.go(NEW_GAME)
    assert player.record["seed"] == seed_of(1)
    player.go("#nowhere")
    assert player.has(".notice")


def test_a_request_to_another_host_counts_against_the_tab_that_made_it(new_page, site):
    with Host(site, sets_headers=False) as own, Host(site) as other:
        asking, beside = Player(new_page(), own.url), Player(new_page(), own.url)
        asking.store({})
        asking.page.evaluate("url => fetch(url, {mode: 'no-cors'})", other.url)
    assert (asking.foreign_requests, beside.foreign_requests) == ([other.url], [])
