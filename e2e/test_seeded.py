"""The browser tests' own fixtures."""

from e2e.player import Player

NEW_GAME = "#new?game=bidding&seats=human,human"


def test_games_that_are_begun_on_the_page_have_the_same_seeds_in_every_run(new_context, host):
    """Lehmer's generator, from the number of the worker and the length of a seed."""
    for worker in (1, 2):
        expected = bytes((1000003 * worker + 16) * 48271**place % (2**31 - 1) % 256 for place in range(1, 17))
        assert Player(new_context().new_page(), host.url).open(NEW_GAME).record["seed"] == expected.hex()
