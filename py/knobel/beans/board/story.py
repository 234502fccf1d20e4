"""Draws what the result tells of a game of Bean Dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

import htpy as h

from knobel.beans.board.last_harvest import ending_of
from knobel.beans.rules.events import Harvested, OrderMet
from knobel.beans.rules.state import State
from knobel.core.events import Event, HeadStart
from knobel.core.goal import Goal
from knobel.widgets.extras import LuckyThrow
from knobel.widgets.language import _
from knobel.widgets.players import avatar
from knobel.widgets.scene import Names, Scene

_MOST_SHARED = 13  # harvests in a row of emoji
_NARROWEST_LABELLED = 0.04  # of a lane
_KEYCAP = "\N{VARIATION SELECTOR-16}\N{COMBINING ENCLOSING KEYCAP}"


def rounds(scene: Scene[State]) -> h.Node:
    """Draws the race: a lane for each player, with a block for each harvest and a line at the target."""
    scores, ending = scene.state.scores, ending_of(scene)
    return h.section(".harvest-race", id="rounds")[
        h.h2[_("The race to {target} Taler, harvest by harvest", target=scene.state.rules.target)],
        ending is not None and h.p(id="last-harvest")[ending.in_words],
        h.ol[(_lane(scene, seat) for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]))],
        any(isinstance(event, HeadStart) for event in scene.past) and h.small[_("A dashed block is a head start.")],
    ]


def _lane(scene: Scene[State], seat: int) -> h.Element:
    player, length = scene.players[seat], max(scene.state.scores)
    gains = [event.taler for event in scene.past if isinstance(event, Harvested) and seat in event.seats]
    head_start = scene.state.scores[seat] - sum(gains)
    blocks = zip(accumulate(gains, initial=head_start), gains, strict=False)
    in_words = [_("head start {n}", n=head_start)] * bool(head_start) + list(map(str, gains))
    target = f"{scene.state.rules.target / length:.2%}"
    return h.li(class_=f"seat-{seat}")[
        avatar(replace(player, mood="")),
        h.svg(".lane", role="img", aria_label=f"{player.name}: {' + '.join(in_words) or 0}")[
            h.line(x1=target, x2=target, y1="0", y2="100%"),
            bool(head_start) and h.g(".head-start")[_block(0, head_start / length, head_start)],
            (_block(before / length, taler / length, taler) for before, taler in blocks),
        ],
    ]


def _block(left: float, width: float, taler: int) -> h.Node:
    return [
        h.rect(x=f"{left:.2%}", width=f"{width:.2%}", y="10%", height="80%", rx="7"),
        width >= _NARROWEST_LABELLED and h.text(x=f"{left + width / 2:.2%}", y="50%")[taler],
    ]


def twist(scene: Scene[State]) -> str:
    if (ending := ending_of(scene)) and ending.is_overtaken:
        return _("{name} reached the target first, but the last harvest decided.", name=ending.name)
    return ""


def lucky_throws(past: Sequence[Event], names: Names) -> list[LuckyThrow]:
    """Gives each throw that met the order of another player. The roller's own order takes a whole turn."""
    return [
        LuckyThrow(
            met.order,
            met.checked,
            _chance(met.order, met.checked.sizes),
            _("{roller} threw it, and {name} met an order", roller=names[met.roller], name=names[met.seats[0]]),
        )
        for met in past
        if isinstance(met, OrderMet) and met.roller not in met.seats
    ]


@lru_cache(maxsize=512)
def _chance(order: Goal, sizes: tuple[int, ...]) -> float:
    from knobel.beans.solver import odds  # the rest is shown before numpy is there

    return odds.any_in_one_throw((order,), sizes)


def emoji_row(past: Sequence[Event], seat: int) -> str:
    harvests = [f"{event.taler}{_KEYCAP}" for event in past if isinstance(event, Harvested) and seat in event.seats]
    return "🌱" + "".join(harvests[:_MOST_SHARED]) + "…" * (len(harvests) > _MOST_SHARED)
