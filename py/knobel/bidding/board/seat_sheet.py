"""Draws what a tap on a player shows: their rounds so far."""

import htpy as h

from knobel.bidding.rules.events import Made, RoundEnded, TeamsFormed
from knobel.bidding.rules.state import State
from knobel.core.events import HeadStart
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _
from knobel.widgets.scene import Scene


def seat_sheet(scene: Scene[State], seat: int) -> h.Node:
    formed = (event for event in scene.past if isinstance(event, TeamsFormed))
    ended = (event for event in scene.past if isinstance(event, RoundEnded))
    head_starts = [event.points for event in scene.past if isinstance(event, HeadStart) and seat in event.seats]
    rounds = [_round(teams, end, seat) for teams, end in zip(formed, ended, strict=False)]
    return [
        [h.p[_("Head start:"), f" +{points}"] for points in head_starts],
        h.ol(".own-rounds", id="own-rounds")[rounds] if rounds else h.p[_("No round has ended yet.")],
    ]


def _round(teams: TeamsFormed, end: RoundEnded, seat: int) -> h.Element:
    is_against = seat in teams.dropouts
    side = _("Against a bid of {bid}", bid=teams.bid) if is_against else _("On a bid of {bid}", bid=teams.bid)
    outcome = _("Made") if isinstance(end, Made) else _("Missed")
    colour = "plain" if seat not in end.seats else "violet" if is_against else "blue"
    return h.li[
        h.b[end.round + 1],
        h.span[h.b[goal_words(end.task)], h.small[side, " · ", outcome]],
        h.b(class_=f"points {colour}")[f"+{end.points}" if seat in end.seats else "0"],
    ]
