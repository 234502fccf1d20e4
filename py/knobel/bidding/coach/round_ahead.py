"""Reasons that lie in how the bidding goes on: where it ends if everyone bids well, and what that round then pays."""

from dataclasses import dataclass

from knobel.bidding.rules.state import Decision, State
from knobel.bidding.solver import odds
from knobel.bidding.solver.expert import appraise
from knobel.core.contract import Appraisal
from knobel.widgets.language import _, number, percent, signed

_LIKELIER = 0.02
_MORE_POINTS = 0.1


@dataclass(frozen=True)
class _Ending:
    """The team is about to throw."""

    state: State

    def chance_to_score(self, seat: int) -> float:
        made = odds.chance(self.state.current_task, self.state.attempts_left)
        return 1 - made if seat in self.state.dropouts else made

    def points(self, seat: int) -> float:
        """On average."""
        blue, violet = self.state.stakes
        return self.chance_to_score(seat) * (violet if seat in self.state.dropouts else blue)

    def are_opposed(self, seat: int, other: int) -> bool:
        return (seat in self.state.dropouts) != (other in self.state.dropouts)

    def role(self, seat: int) -> str:
        bid = self.state.attempts_left
        return (
            _("bet against a bid of {bid}", bid=bid)
            if seat in self.state.dropouts
            else _("throw for a bid of {bid}", bid=bid)
        )


def _ending(state: State) -> _Ending:
    while state.due is Decision.BID:
        state = state.after(appraise(state)[0].move)
    return _Ending(state)


def why_the_round_goes_worse(state: State, chosen: Appraisal, best: Appraisal) -> str | None:
    seat, ours, better = state.bidder, _ending(state.after(chosen.move)), _ending(state.after(best.move))
    rivals = sorted(set(range(state.seats)) - {seat}, key=lambda other: -state.scores[other])
    reason = (
        _own_score(seat, ours, better)
        or _side_of(rivals[0], seat, ours, better)
        or _rivals_score(rivals, seat, ours, better)
    )
    return reason and _("if all bid well from here, {reason}", reason=reason)


def _own_score(seat: int, ours: _Ending, better: _Ending) -> str | None:
    roles = {"role": ours.role(seat), "better_role": better.role(seat)}
    chance, other = ours.chance_to_score(seat), better.chance_to_score(seat)
    if other - chance > _LIKELIER:
        return _(
            "you {role} and score with {chance}; after the best move you {better_role} and score with {other}",
            chance=percent(chance),
            other=percent(other),
            **roles,
        )
    if better.points(seat) - ours.points(seat) > _MORE_POINTS:
        return _(
            "you {role} for {points} points on average; after the best move you {better_role} for {other}",
            points=number(ours.points(seat), 1),
            other=number(better.points(seat), 1),
            **roles,
        )
    return None


def _side_of(rival: int, seat: int, ours: _Ending, better: _Ending) -> str | None:
    lead = ours.state.scores[seat] - ours.state.scores[rival]
    together, would_be_together = (not ending.are_opposed(seat, rival) for ending in (ours, better))
    if lead < 0 and together and not would_be_together:
        return _("you end up on the leader's side, and so cannot make up any of the gap of {gap}", gap=-lead)
    if lead > 0 and would_be_together and not together:
        return _(
            "your nearest rival gains on you with {chance}; on the same side you would keep your lead of {lead}",
            chance=percent(ours.chance_to_score(rival)),
            lead=lead,
        )
    return None


def _rivals_score(rivals: list[int], seat: int, ours: _Ending, better: _Ending) -> str | None:
    """Of the rival with the highest score against whom the move loses ground."""
    for rival in rivals:
        gain, other = (ending.points(seat) - ending.points(rival) for ending in (ours, better))
        if other - gain > _MORE_POINTS:
            return _(
                "the round moves you by {points} points on average against the rival who has {score}, "
                "and after the best move by {other}",
                points=signed(gain, 1),
                other=signed(other, 1),
                score=ours.state.scores[rival],
            )
    return None
