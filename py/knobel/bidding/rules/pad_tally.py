"""What the entries on a pad of Bidding Dice add up to."""

from dataclasses import dataclass, replace

from knobel.bidding.rules.dealer import read_card
from knobel.bidding.rules.state import HouseRules, State
from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card
from knobel.core.pad_entry import CARD, MOST_POINTS, SCORE, Entry, unknown_entry
from knobel.core.seats import replaced

MADE, MISSED, ROUND = "made", "missed", "round"


@dataclass(frozen=True)
class Scored:
    round: int
    is_made: bool
    seats: tuple[int, ...]  # who got the points


@dataclass(frozen=True)
class Tally:
    rules: HouseRules
    scores: tuple[int, ...]
    played: int = 0
    scored: tuple[Scored, ...] = ()
    task: Card = ()

    @property
    def over(self) -> bool:
        return self.played == self.rules.rounds


def blank(start: State) -> Tally:
    return Tally(start.rules, start.scores)


def after(tally: Tally, entry: Entry) -> Tally:
    if entry.verb in (MADE, MISSED):
        return _after_round(tally, entry.seats, entry.verb == MADE)
    if entry.verb == CARD:
        return replace(tally, task=read_card(entry.detail))
    if entry.verb == SCORE:
        return replace(tally, scores=replaced(tally.scores, entry.seat, entry.number(0, MOST_POINTS)))
    if entry.verb == ROUND:
        played = entry.number(0, tally.rules.rounds)
        return replace(tally, played=played, scored=tuple(each for each in tally.scored if each.round < played))
    raise unknown_entry(entry)


def _after_round(tally: Tally, team: tuple[int, ...], is_made: bool) -> Tally:
    dropouts = tuple(seat for seat in range(len(tally.scores)) if seat not in team)
    if tally.over:
        raise KnobelError(N_("This game ends with round {last}."), last=tally.rules.rounds)
    if not team or not dropouts:
        raise KnobelError(N_("Tap the team first. At least one player stays out of it."))
    seats, points = (team, tally.rules.blue) if is_made else (dropouts, tally.rules.violet)
    scores = tuple(score + points[tally.played] * (seat in seats) for seat, score in enumerate(tally.scores))
    return Tally(tally.rules, scores, tally.played + 1, (*tally.scored, Scored(tally.played, is_made, seats)))
