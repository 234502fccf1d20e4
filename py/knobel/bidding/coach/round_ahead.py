"""Reasons that lie in how the bidding goes on: where it ends if everyone bids well, and what that round then pays."""

from dataclasses import dataclass

from knobel.bidding.rules.moves import Bid
from knobel.bidding.rules.state import Decision, State
from knobel.bidding.solver import odds
from knobel.bidding.solver.expert import appraise
from knobel.core.contract import Appraisal
from knobel.core.moves import Move
from knobel.core.seats import leaders
from knobel.widgets.language import _, ngettext

_LIKELIER = 0.02
_MORE_POINTS = 0.1


@dataclass(frozen=True)
class _Ending:
    """This is where the bidding ends, with the team about to throw."""

    state: State
    is_crowded_out: bool  # the next bid that the seat meets is its own, which a rival has joined

    @property
    def made(self) -> float:
        return odds.chance(self.state.current_task, self.state.attempts_left)

    def chance_to_score(self, seat: int) -> float:
        return 1 - self.made if seat in self.state.dropouts else self.made

    def chance_to_lead(self, seat: int) -> float:
        """A shared lead counts by its share."""
        outcomes = (self.state.scores_if_made, self.made), (self.state.scores_if_missed, 1 - self.made)
        return sum(chance / len(leaders(scores)) for scores, chance in outcomes if seat in leaders(scores))

    def points(self, seat: int) -> float:
        """Returns the points that this seat gets on average."""
        blue, violet = self.state.stakes
        return self.chance_to_score(seat) * (violet if seat in self.state.dropouts else blue)

    def are_opposed(self, seat: int, other: int) -> bool:
        return (seat in self.state.dropouts) != (other in self.state.dropouts)

    def role(self, seat: int) -> str:
        bid = self.state.attempts_left
        if seat in self.state.dropouts:
            return _("a bet against a bid of {bid}", bid=bid)
        if len(self.state.still_in) > 1:
            return _("a shared bid of {bid}", bid=bid)
        return _("a lone bid of {bid}", bid=bid)


def _ending(before: State, move: Move) -> _Ending:
    state, met = before.after(move), []
    while state.due is Decision.BID:
        if state.bidder == before.bidder:
            met.append(state)
        state = state.after(appraise(state)[0].move)
    return _Ending(state, bool(met) and move == Bid(met[0].lowest_bid or 0))


def why_the_round_goes_worse(state: State, chosen: Appraisal, best: Appraisal) -> str | None:
    seat, ours, better = state.bidder, _ending(state, chosen.move), _ending(state, best.move)
    rivals = sorted(set(range(state.seats)) - {seat}, key=lambda other: -state.scores[other])
    return (
        _side_of(rivals[0], seat, ours, better)
        or _last_round(seat, ours, better)
        or _crowded_out(seat, ours, better)
        or _lets_off(seat, ours, better)
        or _own_score(seat, ours, better)
        or _rivals_score(rivals, ours, better)
        or _long_shot(rivals[0], seat, ours, better)
        or _same_ending(ours, better)
    )


def _last_round(seat: int, ours: _Ending, better: _Ending) -> str | None:
    if not ours.state.is_last_round or better.chance_to_lead(seat) - ours.chance_to_lead(seat) <= _LIKELIER:
        return None
    return _(
        "In the last round only first place counts, and {better_role} gets there more often than {role}.",
        role=ours.role(seat),
        better_role=better.role(seat),
    )


def _crowded_out(seat: int, ours: _Ending, better: _Ending) -> str | None:
    if not ours.is_crowded_out or better.is_crowded_out:
        return None
    return _("A rival can join this bid, and whoever stood there first must then go lower or bet against.")


def _lets_off(seat: int, ours: _Ending, better: _Ending) -> str | None:
    if not (seat in ours.state.dropouts & better.state.dropouts and ours.made - better.made > _LIKELIER):
        return None
    return _(
        "It lets the others off with a bid of {bid}. They can be pushed down to {lower}, which they miss more often.",
        bid=ours.state.attempts_left,
        lower=better.state.attempts_left,
    )


def _side_of(rival: int, seat: int, ours: _Ending, better: _Ending) -> str | None:
    lead = ours.state.scores[seat] - ours.state.scores[rival]
    together, would_be_together = (not ending.are_opposed(seat, rival) for ending in (ours, better))
    if lead < 0 and together and not would_be_together:
        return ngettext(
            "If all bid well, it ends on the leader's side, where the gap of {n} point cannot shrink.",
            "If all bid well, it ends on the leader's side, where the gap of {n} points cannot shrink.",
            -lead,
        )
    if lead > 0 and would_be_together and not together:
        return ngettext(
            "If all bid well, it risks the lead of {n} point, which is safe on the nearest rival's side.",
            "If all bid well, it risks the lead of {n} points, which is safe on the nearest rival's side.",
            lead,
        )
    return None


def _own_score(seat: int, ours: _Ending, better: _Ending) -> str | None:
    roles = {"role": ours.role(seat), "better_role": better.role(seat)}
    if better.chance_to_score(seat) - ours.chance_to_score(seat) > _LIKELIER:
        return _("If all bid well, it leads to {role}, which scores less often than {better_role}.", **roles)
    if better.points(seat) - ours.points(seat) > _MORE_POINTS:
        return _("If all bid well, it leads to {role}, which pays less on average than {better_role}.", **roles)
    return None


def _rivals_score(rivals: list[int], ours: _Ending, better: _Ending) -> str | None:
    """Speaks of the rival with the highest score among those to whom the move gives more."""
    for rival in rivals:
        if ours.points(rival) - better.points(rival) > _MORE_POINTS:
            return ngettext(
                "If all bid well, it hands the rival with {n} point {role}, which pays better than {other_role}.",
                "If all bid well, it hands the rival with {n} points {role}, which pays better than {other_role}.",
                ours.state.scores[rival],
                role=ours.role(rival),
                other_role=better.role(rival),
            )
    return None


def _long_shot(rival: int, seat: int, ours: _Ending, better: _Ending) -> str | None:
    (blue, violet), gap = ours.state.stakes, ours.state.scores[rival] - ours.state.scores[seat]
    if not (gap > violet < blue and seat in ours.state.dropouts - better.state.dropouts):
        return None
    return _(
        "A gap of {gap} points calls for a risk: making the bid brings {blue}, and betting against only {violet}.",
        gap=gap,
        blue=blue,
        violet=violet,
    )


def _same_ending(ours: _Ending, better: _Ending) -> str | None:
    """The expert allows for others who do not bid as it does, and nothing else can set such moves apart."""
    if (ours.state.dropouts, ours.state.attempts_left) != (better.state.dropouts, better.state.attempts_left):
        return None
    return _("If all bid well, it ends the same, but it leaves the others less room to go wrong.")
