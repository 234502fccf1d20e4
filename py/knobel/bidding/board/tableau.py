"""Draws the rounds in blue and violet, with the stones that won them."""

import htpy as h
from markupsafe import Markup

from knobel.bidding.rules.events import Made, Missed, RoundEnded
from knobel.bidding.rules.pad_tally import Tally
from knobel.bidding.rules.state import Decision, HouseRules, State
from knobel.core.events import HeadStart
from knobel.widgets.language import _, listed, per_language
from knobel.widgets.parts import part
from knobel.widgets.scene import Scene

Seats = tuple[int, ...]
Field = tuple[int, str, Seats]  # its points, its look and its stones


def tableau(scene: Scene[State]) -> h.Element:
    """A player's score is the sum of the won fields that carry their stone, and any head start."""
    state, names = scene.state, tuple(scene.names)
    ended = {event.round: event for event in scene.past if isinstance(event, RoundEnded)}
    team = () if state.due is Decision.BID else state.still_in
    rules = state.rules
    blue = _fields(rules.blue[: rules.rounds], ended, Made, state.round, team)
    violet = _fields(rules.violet[: rules.rounds], ended, Missed, state.round, tuple(sorted(state.dropouts)))
    head_starts = [
        h.span[stone(seat), h.bdi[names[seat]], f" +{event.points}"]
        for event in scene.past
        if isinstance(event, HeadStart)
        for seat in event.seats
    ]
    return h.div(".tableau", role="group", aria_label=_("The points of each round"))[
        _track("blue", _("Made"), blue, state.round, names),
        _track("violet", _("Missed"), violet, state.round, names),
        bool(head_starts) and h.p(".head-starts")[_("Head start:"), head_starts],
    ]


def pad_tableau(tally: Tally, names: tuple[str, ...]) -> h.Element:
    """Rounds that were played before the pad began have no stones."""

    def fields(points: tuple[int, ...], won: dict[int, Seats]) -> tuple[Field, ...]:
        rounds = tally.rules.rounds
        looks = ["lost"] * tally.played + ["open"] + ["ahead"] * rounds
        return tuple((points[at], "won" if at in won else looks[at], won.get(at, ())) for at in range(rounds))

    blue = fields(tally.rules.blue, {each.round: each.seats for each in tally.scored if each.is_made})
    violet = fields(tally.rules.violet, {each.round: each.seats for each in tally.scored if not each.is_made})
    return h.div(".tableau", role="group", aria_label=_("The points of each round"))[
        _track("blue", _("Made"), blue, tally.played, names), _track("violet", _("Missed"), violet, tally.played, names)
    ]


def first_rounds(rules: HouseRules) -> h.Element:
    """Draws an example, in which the first seat has won a blue field and the second a violet one."""
    blue: tuple[Field, ...] = ((rules.blue[0], "won", (0,)), (rules.blue[1], "lost", ()))
    violet: tuple[Field, ...] = ((rules.violet[0], "lost", ()), (rules.violet[1], "won", (1,)))
    return h.div(".tableau", aria_hidden="true")[
        _track("blue", _("Made"), blue + _fields(rules.blue, {}, Made, 2, ())[2:], 2, ("", "")),
        _track("violet", _("Missed"), violet + _fields(rules.violet, {}, Missed, 2, ())[2:], 2, ("", "")),
    ]


def stone(seat: int) -> Markup:
    return Markup('<i class="token seat-{}"></i>').format(seat)


def _fields(
    points: tuple[int, ...], ended: dict[int, RoundEnded], wins: type[RoundEnded], now: int, hoping: Seats
) -> tuple[Field, ...]:
    def field(round_: int) -> Field:
        if round_ not in ended:
            return (points[round_], "open", hoping) if round_ == now else (points[round_], "ahead", ())
        end = ended[round_]
        return (points[round_], "won", end.seats) if isinstance(end, wins) else (points[round_], "lost", ())

    return tuple(map(field, range(len(points))))


@per_language
def _track(colour: str, label: str, fields: tuple[Field, ...], now: int, names: tuple[str, ...]) -> Markup:
    drawn = (_field(colour, round_, field, round_ == now, names) for round_, field in enumerate(fields))
    return part("rounds", h.ol(class_=colour, aria_label=label)[drawn])


@per_language
def _field(colour: str, round_: int, field: Field, is_now: bool, names: tuple[str, ...]) -> Markup:
    points, look, seats = field
    return Markup(
        h.li(id=f"{colour}-{round_}-{look}", class_=look, aria_current="step" if is_now else None)[
            h.b[points],
            bool(seats) and h.span(".stones")[map(stone, seats)],
            look == "won" and h.span(".unseen")[listed([names[seat] for seat in seats])],
        ]
    )
