"""Draws small charts. Each has its figures in words beside it or in its label."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

import htpy as h

from knobel.widgets.language import _, percent

_WIDTH, _HEIGHT = 300, 140
_TOP, _RIGHT, _BOTTOM = 8, 292, 120
_MOST_POINTS = 150
_BLOCKS = "▁▂▃▄▅▆▇█"


@dataclass(frozen=True)
class _Plot:
    """A plot is the part of a chart inside its axes. Places in it run from 0 to 1, rightward and upward."""

    left: int

    def x(self, share: float) -> str:
        return f"{self.left + share * (_RIGHT - self.left):.1f}"

    def y(self, share: float) -> str:
        return f"{_BOTTOM - share * (_BOTTOM - _TOP):.1f}"

    def line(self, points: Iterable[tuple[float, float]], css: str) -> h.Element:
        return h.polyline(class_=css, points=" ".join(f"{self.x(x)},{self.y(y)}" for x, y in points))

    def dot(self, x: float, y: float, css: str) -> h.Element:
        return h.circle(class_=css, cx=self.x(x), cy=self.y(y), r="3.5")

    def axes(self, rules: Iterable[float], heights: Mapping[float, str], ends: tuple[str, str]) -> h.Node:
        return [
            (h.line(x1=self.x(0), x2=self.x(1), y1=self.y(rule), y2=self.y(rule)) for rule in rules),
            (h.text(".end", x=self.left - 6, y=self.y(height), dy="4")[text] for height, text in heights.items()),
            h.text(x=self.left, y=_HEIGHT - 4)[ends[0]],
            h.text(".end", x=_RIGHT, y=_HEIGHT - 4)[ends[1]],
        ]


def _chart(label: str, content: h.Node) -> h.Element:
    return h.svg(".chart", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=label)[content]


def _spread(count: int, most: int) -> list[int]:
    """Picks so many places at most, evenly among `count`."""
    shown = min(count, most)
    return [round(at * (count - 1) / max(shown - 1, 1)) for at in range(shown)]


@dataclass(frozen=True)
class Mark:
    seat: int
    step: int
    css: str


def chances_chart(series: Sequence[Sequence[float]], label: str, marks: Sequence[Mark], at: int | None) -> h.Element:
    """Draws one line for each seat, with a value for each step, and a cursor at one step."""
    plot, last, levels = _Plot(left=42), max(len(series[0]) - 1, 1), (0, 0.5, 1)
    steps = sorted({*_spread(len(series[0]), _MOST_POINTS), *(mark.step for mark in marks)})
    ends = _("Move {number}", number=1), _("Move {number}", number=last)
    content = [
        plot.axes(levels, {level: percent(level) for level in levels}, ends),
        (plot.line(((step / last, row[step]) for step in steps), f"seat-{seat}") for seat, row in enumerate(series)),
        at is not None and h.line(".cursor", x1=plot.x(at / last), x2=plot.x(at / last), y1=_TOP, y2=_BOTTOM),
        (plot.dot(mark.step / last, series[mark.seat][mark.step], mark.css) for mark in marks),
    ]
    return _chart(label, content)


def band_chart(
    heights: Sequence[float], apart: Container[int], bands: Sequence[str], ends: tuple[str, str], label: str
) -> h.Element:
    """Draws dots in named bands, the first at the top. The line leaves out the dots that stand apart."""
    plot, count = _Plot(left=84), len(bands)
    points = [((at + 0.5) / len(heights), height) for at, height in enumerate(heights)]
    names = {1 - (at + 0.5) / count: name for at, name in enumerate(bands)}
    content = [
        plot.axes((at / count for at in range(count + 1)), names, ends),
        plot.line((point for at, point in enumerate(points) if at not in apart), "course"),
        (plot.dot(*point, "apart" if at in apart else "counted") for at, point in enumerate(points)),
    ]
    return _chart(label, content)


def dot_key(css: str) -> h.Element:
    return h.svg(".chart.key", viewBox="0 0 24 12", aria_hidden="true")[h.circle(class_=css, cx="18", cy="6", r="4")]


def line_key(seat: int) -> h.Element:
    return h.svg(".chart.key", viewBox="0 0 24 6", aria_hidden="true")[
        h.polyline(class_=f"seat-{seat}", points="0,3 24,3")
    ]


def bar_chart(chances: Sequence[float], marked: int, label: str) -> h.Element:
    """Draws one bar for each number from 1."""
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
    return "".join(_BLOCKS[round(values[at] * (len(_BLOCKS) - 1))] for at in _spread(len(values), 60))
