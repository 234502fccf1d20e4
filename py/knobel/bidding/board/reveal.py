"""Draws the odds' answer to a bid: its true chance beside the calls, and the meter that swings with each throw."""

import htpy as h
from markupsafe import Markup

from knobel.bidding.board.calls import calls_of_the_round
from knobel.bidding.rules.state import Decision, State
from knobel.core import odds_loading
from knobel.widgets.call_slider import SURE, call_in_words, call_scale
from knobel.widgets.language import _, listed, ngettext, per_language, percent
from knobel.widgets.parts import part
from knobel.widgets.players import Player
from knobel.widgets.scene import Scene

_LONG_SHOT, _BOLD, _EVEN, _FAIR = 0.2, 0.42, 0.58, 0.8


def reveal(scene: Scene[State]) -> Markup | None:
    """It shows from the first throw to the round's end. Without hints, it answers only a round that has calls."""
    state = scene.state
    if state.task is None or state.due is Decision.BID or state.awaits_the_first_throw:
        return None
    calls = tuple((scene.players[seat], value) for seat, value in calls_of_the_round(scene).items())
    if not (scene.hindsight or (calls and odds_loading.is_loaded)):
        return None
    from knobel.bidding.solver import odds  # the rest is shown before numpy is there

    bid = state.lowest_bid or 0
    return _reveal(state.round, bid, odds.chance(state.task, bid), calls)


@per_language
def _reveal(round_: int, bid: int, chance: float, calls: tuple[tuple[Player, int], ...]) -> Markup:
    caption = ngettext("True chance in {n} throw", "True chance in {n} throws", bid)
    panel = h.section(id=f"reveal-{round_}", class_=["reveal", {"with-calls": bool(calls)}], aria_label=caption)[
        h.p(".truth")[h.b[percent(chance)], h.small[caption]],
        bool(calls) and call_scale(chance, calls),
        h.p(".gloss", id="gloss")[nearest_in_words(chance, calls) if calls else _daring(chance)],
    ]
    return part("reveal", panel)


def nearest_in_words(chance: float, calls: tuple[tuple[Player, int], ...]) -> str:
    truth = round(SURE * chance)
    off = min(abs(value - truth) for _player, value in calls)
    who = [player.name for player, value in calls if abs(value - truth) == off]
    names = listed(who)
    if not off:
        return ngettext("{names} called it exactly!", "{names} called it exactly!", len(who), names=names)
    if len(calls) == 1:
        value = calls[0][1]
        if value > truth:
            return _("{names} called {call}: too high", names=names, call=call_in_words(value))
        return _("{names} called {call}: too low", names=names, call=call_in_words(value))
    return _("Nearest call: {names}", names=names)


def _daring(chance: float) -> str:
    """It names the bid, as it stays while the meter moves on."""
    if chance < _LONG_SHOT:
        return _("The bid was a long shot!")
    if chance < _BOLD:
        return _("The bid was bold!")
    if chance < _EVEN:
        return _("The bid was a coin toss!")
    return _("The bid was sound.") if chance < _FAIR else _("The bid was nearly safe.")


def meter(scene: Scene[State]) -> Markup | None:
    """Draws the chance if the best dice are kept from here on, which says nothing about any pick."""
    if not (scene.hindsight and (figures := scene.hindsight.figures)):
        return None
    before, now = figures["before"], figures["now"]
    is_told = percent(before) in scene.hindsight.remark  # on a poor keep. The swing would be one figure too many
    return _meter(now if is_told else before, now, scene.throws)


@per_language
def _meter(before: float, now: float, throws: int) -> Markup:
    has_swung = percent(before) != percent(now)
    swing = h.span(id=f"swing-{throws}", class_=["swing", "up" if now > before else "down"])[
        h.span(aria_hidden="true")["▲ " if now > before else "▼ "], _("from {chance}", chance=percent(before))
    ]
    return part(
        "meter",
        h.div(".chance-meter", id="meter")[
            h.b(id=f"chance-{throws}")[h.span(".unseen")[_("The team's chance:"), " "], percent(now)],
            h.svg(viewBox="0 0 1 1", preserveAspectRatio="none", aria_hidden="true")[
                h.rect(x=0, y=-1, width="0.001", height=3, transform=f"translate({now:.3f})")
            ],
            swing if has_swung else h.span(".swing"),
        ],
    )
