"""A position in a few labelled rows, as text for a terminal and as HTML for a notebook."""

import re
from collections.abc import Sequence
from html import escape

from knobel.core.dice import DiceSet, Hand
from knobel.core.package_files import packaged

SketchRow = tuple[str, str | Hand]
_CELL = "text-align:left;vertical-align:middle;padding:2px 8px"


def as_text(title: str, rows: Sequence[SketchRow]) -> str:
    width = max(len(label) for label, _ in rows)
    return "\n".join([title, *(f"  {label:{width}}  {content or '-'}" for label, content in rows)])


def as_html(title: str, rows: Sequence[SketchRow], dice: DiceSet, package: str) -> str:
    """It needs no style sheet, script or other file. The dice are those of the game's `sprites.svg`."""
    sprites = dict(re.findall('<symbol id="([^"]+)"(.*?)</symbol>', packaged(package, "sprites.svg").decode(), re.S))

    def die(kind: int, face: str) -> str:
        name = dice.kinds[kind].name
        layers = "".join(f"<svg{sprites[sprite]}</svg>" for sprite in (f"body-{name}", f"face-{face}"))
        return f'<svg width="36" height="36" role="img"><title>{escape(face)}</title>{layers}</svg>'

    def drawn(content: str | Hand) -> str:
        return (escape(content) if isinstance(content, str) else " ".join(die(*each) for each in content)) or "-"

    cells = (f'<th style="{_CELL}">{escape(label)}</th><td style="{_CELL}">{drawn(each)}</td>' for label, each in rows)
    body = "".join(f"<tr>{each}</tr>" for each in cells)
    return f'<table><caption style="{_CELL};caption-side:top">{escape(title)}</caption>{body}</table>'
