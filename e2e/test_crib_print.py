"""The crib card prints whole on one sheet, in letters that can be read."""

import re

import pytest

from e2e.preview import Preview, view_at
from knobel.widgets.language import LANGUAGES
from tests.playing import every_game

SMALLEST_LETTERS = """() => Math.min(...[...document.querySelectorAll('.crib-rule :is(h2, p, figcaption)')]
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
CUT_OFF = """() => [...document.querySelectorAll('#screen, #screen :has(.crib-card)')]
    .filter((each) => each.scrollHeight > each.clientHeight + 1).length"""
EIGHT_POINTS = 8 * 96 / 72


@pytest.mark.parametrize("game", every_game("crib"))
def test_the_card_fits_one_sheet_of_either_size_in_every_language(page, game):
    shown = Preview(page, is_painted=True)
    page.emulate_media(media="print")
    for language in LANGUAGES:
        shown.show(view_at(f"#crib?game={game}", language=language, theme="dark"))
        sheets = {paper: len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) for paper in ("A4", "Letter")}
        assert (sheets, page.evaluate(CUT_OFF)) == ({"A4": 1, "Letter": 1}, 0), language
        assert page.evaluate(SMALLEST_LETTERS) >= EIGHT_POINTS
        assert page.locator("#heading").evaluate("each => getComputedStyle(each).color") == "rgb(0, 0, 0)"
        assert not page.locator("#print").is_visible()
