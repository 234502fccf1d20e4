"""Draws the slider on which a chance is called, from 0 to 100, and the scale on which the call meets the truth."""

from collections.abc import Sequence

import htpy as h

from knobel.widgets.language import _, percent
from knobel.widgets.players import Player

SURE = 100
_CLOSE = 7  # calls that are nearer to each other than this would hide each other's face
_MOST_STACKED = 3


def call_slider(value: int, label: str) -> h.Element:
    """Draws the form's field `slider`. The caller draws it anew with the value that each `Edit` brings."""
    return h.div(".call-slider")[
        h.b(".called", aria_hidden="true")[call_in_words(value)],
        h.input(id="slider", name="slider", type="range", min=0, max=SURE, value=str(value), aria_label=label),
        h.p(".ends", aria_hidden="true")[h.span[_("never")], h.span[_("sure")]],
    ]


def call_in_words(value: int) -> str:
    return percent(value / SURE)


def call_scale(chance: float, calls: Sequence[tuple[Player, int]]) -> h.Element:
    """Each caller's face stands where they called, and a needle on the true chance."""
    told = [f"{player.name}: {call_in_words(value)}" for player, value in calls]
    label = ". ".join([*told, _("The true chance: {chance}", chance=percent(chance))])
    pins, last, stacked = [], -SURE, 0
    for player, value in sorted(calls, key=lambda call: call[1]):
        stacked = stacked + 1 if value - last < _CLOSE else 0
        pins.append(_pin(player, value, stacked))
        last = value
    return h.div(".call-scale", role="img", aria_label=label)[
        h.svg(".pins")[pins],
        h.svg(".range")[h.rect(".needle", x=f"{100 * chance:.1f}%", y=-4, width=6, height=20, rx=3)],
    ]


def _pin(player: Player, value: int, stacked: int) -> h.Element:
    """It is placed by attributes, as the page allows no style attribute. A face is 1em wide. Close calls fan out."""
    aside = min(stacked, _MOST_STACKED) / 2
    return h.svg(class_=f"seat-{player.seat}", x=f"{value}%")[
        h.line(x1=f"{aside}em", y1="0.5em", x2=0, y2="1.23em"),
        h.circle(cx=f"{aside}em", cy="0.5em", r="0.46em"),
        h.svg(x=f"{aside - 0.385:.3f}em", y="0.115em", width="0.77em", height="0.77em", viewBox="0 0 48 48")[
            h.use(href=f"#avatar-{player.face}")
        ],
    ]
