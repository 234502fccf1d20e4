"""Deck files on the cut-down Python of the browser."""

import pytest

MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.running_page
def test_the_browser_has_all_that_it_needs_to_read_each_encoding(player):
    player.open("#decks")
    for mark, encoding in [("", "utf-8"), ("", "cp1252"), *(("\ufeff", each) for each in MARKED)]:
        title = f"Würfel™ {encoding} {len(mark)}"
        player.upload("box.txt", f"{mark}# {title}\na a a".encode(encoding))
        player.page.locator("h2", has_text=title).wait_for()
    player.upload("box.xlsx", b"PK\x03\x04\x00\x81")
    player.page.locator(".notice", has_text="not a text file").wait_for()
