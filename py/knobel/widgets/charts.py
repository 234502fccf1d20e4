"""Small charts. Each has its figures in words beside it or in its label."""

from collections.abc import Sequence

import htpy as h

from knobel.widgets.language import percent

_WIDTH, _HEIGHT, _MARGIN = 300, 110, 4
_MOST_POINTS = 150
_BLOCKS = "▁▂▃▄▅▆▇█"


def _thinned(values: Sequence[float], most: int) -> list[float]:
    count = min(len(values), most)
    return [values[round(at * (len(values) - 1) / max(count - 1, 1))] for at in range(count)]


def _x(share: float) -> str:
    return f"{_MARGIN + share * (_WIDTH - 2 * _MARGIN):.1f}"


def _y(share: float) -> str:
    return f"{_HEIGHT - _MARGIN - share * (_HEIGHT - 2 * _MARGIN):.1f}"


def line_chart(series: Sequence[Sequence[float]], label: str, cursor: float | None = None) -> h.Element:
    """One line for each seat. Values and the cursor run from 0 to 1."""
    lines = []
    for seat, values in enumerate(series):
        shown = _thinned(values, _MOST_POINTS)
        points = (f"{_x(at / max(len(shown) - 1, 1))},{_y(value)}" for at, value in enumerate(shown))
        lines.append(h.polyline(class_=f"seat-{seat}", points=" ".join(points)))
    return h.svg(".chart", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[
        (h.line(x1=_x(0), x2=_x(1), y1=_y(level), y2=_y(level)) for level in (0, 0.5, 1)),
        lines,
        cursor is not None and h.line(".cursor", x1=_x(cursor), x2=_x(cursor), y1=_y(0), y2=_y(1)),
    ]


def line_key(seat: int) -> h.Element:
    return h.svg(".chart.key", viewBox="0 0 24 6", aria_hidden="true")[
        h.polyline(class_=f"seat-{seat}", points="0,3 24,3")
    ]


def bar_chart(chances: Sequence[float], marked: int, label: str) -> h.Element:
    """One bar for each number from 1."""
    return h.ol(".bars", aria_label=label)[
        (
            h.li(aria_current="true" if count == marked else None)[
                h.b[count],
                h.svg(viewBox="0 0 100 1", preserveAspectRatio="none", aria_hidden="true")[
                    h.rect(width=f"{100 * chance:.1f}", height="1")
                ],
                h.span[percent(chance, 1)],
            ]
            for count, chance in enumerate(chances, start=1)
        )
    ]


def text_graph(values: Sequence[float]) -> str:
    return "".join(_BLOCKS[round(value * (len(_BLOCKS) - 1))] for value in _thinned(values, 60))
