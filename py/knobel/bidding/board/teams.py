"""Draws the players. Each keeps their place, and takes the colour of the team that they are on."""

import htpy as h
from markupsafe import Markup

from knobel.bidding.board import words
from knobel.bidding.board.tableau import stone
from knobel.bidding.rules.state import Decision, State
from knobel.core.state import Due
from knobel.widgets.language import _, per_language_briefly
from knobel.widgets.parts import part
from knobel.widgets.players import Player, avatar, player_name, score_figure
from knobel.widgets.scene import Scene


def teams(scene: Scene[State]) -> h.Element:
    state = scene.state
    if state.task is None or state.due is Decision.BID:
        standings = [_in_the_bidding(state, seat) for seat in range(state.seats)]
    else:
        standings = [_on_a_team(state, seat, _thrower(scene)) for seat in range(state.seats)]
    return h.ul(".teams", aria_label=_("Players"))[(_seat(scene, seat, *each) for seat, each in enumerate(standings))]


def _thrower(scene: Scene[State]) -> int:
    """The team's first person throws, as at a real table. A bot throws only among bots."""
    return min(scene.state.still_in, key=lambda seat: bool(scene.players[seat].level))


def _in_the_bidding(state: State, seat: int) -> tuple[str, str]:
    if seat in state.dropouts:
        return "violet", _("against")
    if (bid := state.stones[seat]) is None:
        return "undecided", ""
    return "blue bidding" if bid == state.lowest_bid else "outbid bidding", _("bid {bid}", bid=bid)


def _on_a_team(state: State, seat: int, thrower: int) -> tuple[str, str]:
    is_against = seat in state.dropouts
    colour, side = ("violet", _("against")) if is_against else ("blue", _("throws") if seat == thrower else _("with"))
    if state.due not in (Due.CARD, Due.OVER):
        return f"{colour} member" + " thrower" * (seat == thrower), side
    return (f"{colour} gaining", f"+{state.points_scored}") if seat in state.scorers else (f"lost was-{colour}", side)


def _seat(scene: Scene[State], seat: int, look: str, tag: str) -> Markup:
    acts = scene.acts(seat) and (scene.state.due is Decision.BID or seat == _thrower(scene))
    address = scene.sheet("seat", seat=seat)
    return _drawn(scene.players[seat], scene.state.scores[seat], acts, scene.leads(seat), look, tag, address)


@per_language_briefly
def _drawn(player: Player, points: int, acts: bool, leads: bool, look: str, tag: str, address: str) -> Markup:
    seat = player.seat
    return part(
        "player",
        h.li(class_=look)[
            h.a(id=f"seat-{seat}", href=address)[
                h.span(".portrait")[avatar(player, acts, leads), h.span(".stones")[stone(seat)]],
                score_figure(seat, points, words.score(points)),
                player_name(player),
                bool(tag) and h.span(".tag", id=f"tag-{seat}-{tag.replace(' ', '-')}")[tag],
            ]
        ],
    )
