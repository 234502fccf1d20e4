"""Keeps a spreadsheet from taking our text for a formula, whichever separator it splits the file at."""

import re

_CELL_START = r"""((?:^|[,;\t\r])[ "]*)"""
_FORMULA_START = r"(?='*[=+\-@])"


def escape_formulas(text: str) -> str:
    """Puts an apostrophe before each cell that begins like a formula, or like one that is escaped."""
    return re.sub(_CELL_START + _FORMULA_START, r"\1'", text, flags=re.MULTILINE)


def unescape_formulas(text: str) -> str:
    return re.sub(_CELL_START + "'" + _FORMULA_START, r"\1", text, flags=re.MULTILINE)
