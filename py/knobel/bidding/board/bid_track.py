"""Draws the bid track. Stones land on it in the bidding, and walk down it with each attempt."""

from itertools import takewhile

import htpy as h
from markupsafe import Markup

from knobel.bidding.board import words
from knobel.bidding.board.tableau import stone
from knobel.bidding.rules.events import DroppedOut, Joined, Opened, RoundEnded, TaskTurnedUp, Undercut
from knobel.bidding.rules.moves import Bid
from knobel.bidding.rules.state import State
from knobel.widgets.controls import move_control, wired
from knobel.widgets.language import _, ngettext, per_language, percent
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene

_COLUMNS = 6  # as in bid_track.css
_ALWAYS_SHOWN = 12
_STEPS_SHOWN = 6


def bid_track(scene: Scene[State]) -> h.Node:
    """A long track ends with the row of the lowest bid, and is scrolled to that end."""
    state = scene.state
    last = state.rules.top_bid
    if state.lowest_bid:
        last = min(last, max(_ALWAYS_SHOWN, state.lowest_bid + -state.lowest_bid % _COLUMNS))
    came_from = {each.seats[0]: each.former for each in scene.recent if isinstance(each, Joined | Undercut)}
    bidder, spaces = scene.viewer if scene.acting else None, []
    for bid in range(1, last + 1):
        exact = scene.chances.get(Bid(bid))
        chance = "" if exact is None else percent(exact)
        stones = tuple((seat, came_from.get(seat)) for seat, at in enumerate(state.stones) if at == bid)
        spaces.append(_space(bid, bid in state.allowed_bids, bidder, chance, stones))
    return [
        h.p(".caption", id="caption")[_caption(scene)],
        h.div(
            class_=["track-window", {"from-end": bool(state.lowest_bid)}],
            tabindex="0" if last > _ALWAYS_SHOWN else None,
        )[h.div(".track", role="group", aria_label=_("Bids"), data_arrows=True)[spaces]],
    ]


def _caption(scene: Scene[State]) -> h.Node:
    """The next card turns by itself, so the last round's outcome stays in view until the first bid."""
    if scene.state.lowest_bid:
        return [h.b[words.boast(scene.state, scene.names)], forced_notice(scene)]
    end = next((event for event in reversed(scene.past) if isinstance(event, RoundEnded)), None)
    if end is None:
        return _("The lowest bid gets the dice.")
    return _("Round {round}: {outcome}", round=end.round + 1, outcome=words.line(end, scene.names).short)


def forced_notice(scene: Scene[State]) -> h.Node:
    """Until the first throw, the table is told why someone who stood on the winning bid is now against it."""
    this_round = list(takewhile(lambda event: not isinstance(event, TaskTurnedUp), reversed(scene.past)))
    forced = [scene.names[each.seats[0]] for each in this_round if isinstance(each, DroppedOut) and each.was_forced]
    if forced:
        return h.span(".forced", id="forced")[words.forced_out(forced[::-1])]
    bid = scene.state.lowest_bid or 0
    stood_on_it = [
        each.seats[0] for each in this_round if isinstance(each, Opened | Joined | Undercut) and each.bid == bid
    ]
    left = [scene.names[seat] for seat in reversed(stood_on_it) if seat in scene.state.dropouts]
    return bool(left) and h.span(".forced", id="forced")[words.would_not_go_lower(left, bid)]


@per_language
def _space(
    bid: int, is_open: bool, bidder: int | None, chance: str, stones: tuple[tuple[int, int | None], ...]
) -> Markup:
    inside = [
        h.b[bid],
        h.span(".unseen")[ngettext("throw", "throws", bid)],
        h.small[chance],
        h.span(".stones", aria_hidden="true")[(_moved_stone(seat, bid, former) for seat, former in stones)],
    ]
    if not is_open or bidder is None:
        return Markup(h.span(class_=["space", {"open": is_open}], aria_hidden="true")[inside])
    return Markup(wired(move_control("", bidder, Bid(bid)), f"bid-{bid}", "space")[inside])


def _moved_stone(seat: int, bid: int, former: int | None) -> h.Element:
    way = []
    if former:
        (row, column), (former_row, former_column) = divmod(bid - 1, _COLUMNS), divmod(former - 1, _COLUMNS)
        way = [f"from-{former_column}", f"to-{column}", "from-below" if former_row > row else "from-beside"]
    return h.span(id=f"stone-{seat}-{bid}", class_=["piece", *way])[stone(seat)]


@per_language
def countdown(bid: int, left: int, team: tuple[int, ...]) -> Markup:
    """Draws the stretch of the track around the team's stones."""
    top = min(bid, max(_STEPS_SHOWN, left + 1))
    steps = (
        h.span(class_=["step", {"here": step == left, "used": step > left}])[
            step, step == left and h.span(".stones", id=f"stones-at-{left}")[map(stone, team)]
        ]
        for step in range(max(top - _STEPS_SHOWN, 0) + 1, top + 1)
    )
    told = ngettext("{n} throw left", "{n} throws left", left)
    if left == 1:
        told = _("Last throw!") if bid > 1 else _("Just one throw!")
    return part(
        "countdown",
        h.div(class_=["countdown", {"last": left == 1}])[
            h.p(id=f"attempts-{left}")[told], h.span(".steps", aria_hidden="true")[steps]
        ],
    )
