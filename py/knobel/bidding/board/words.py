"""Words what the board says about Bidding Dice."""

from dataclasses import replace

from knobel.bidding.rules import events
from knobel.bidding.rules.dice import DICE
from knobel.bidding.rules.moves import Bid, Keep
from knobel.bidding.rules.state import Decision, State
from knobel.core.events import Event, Thrown
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.dice import hand_words
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, listed, ngettext
from knobel.widgets.scene import Cue, Line, Names
from knobel.widgets.shared_lines import named, shared_line

_BID_MS = 700
_TEAMS_MS = 1400
_REVEAL_MS = 1600  # reveal.css shows the chance first, and then the dice
_VERDICT_MS = 3400  # after it, the next card turns by itself


def score(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def prompt(state: State, name: str) -> str:
    if state.due is Due.CARD:
        return _("The round is over.")
    if state.due is Due.THROW and state.task_is_out_of_reach:
        return _("{name}, task out of reach. Throw the rest.", name=name)
    if state.due is Due.THROW and len(state.still_in) > 1:
        return _("{name}, you throw for the team.", name=name)
    if state.due is Due.THROW:
        return _("{name}, throw the dice.", name=name)
    if state.due is Decision.KEEP:
        return _("{name}, tap the dice to keep.", name=name)
    return _bidding_prompt(state, name)


def _bidding_prompt(state: State, name: str) -> str:
    if (bid := state.lowest_bid) is None:
        return _("{name}, how many throws do you need?", name=name)
    if bid == 1:  # whoever stands on 1 already has no choice, and is not asked
        return _("{name}, will one throw do?", name=name)
    if bid in state.allowed_bids:
        return _("{name}, can you do it in fewer than {bid}?", name=name, bid=bid)
    return _("{name}, go below {bid}, or bet against.", name=name, bid=bid)


def boast(state: State, names: Names) -> str:
    """Says who stands on the lowest bid."""
    who = [names[seat] for seat in state.still_in if state.stones[seat] == state.lowest_bid]
    throws = ngettext("{n} throw", "{n} throws", state.lowest_bid or 0)
    return ngettext("{names} says {throws}.", "{names} say {throws}.", len(who), names=listed(who), throws=throws)


def forced_out(who: Names) -> str:
    return ngettext(
        "{names} cannot go below 1, and must bet against.",
        "{names} cannot go below 1, and must bet against.",
        len(who),
        names=listed(list(who)),
    )


def would_not_go_lower(who: Names, bid: int) -> str:
    return ngettext(
        "{names} had to go below {bid} or bet against.",
        "{names} had to go below {bid} or bet against.",
        len(who),
        names=listed(list(who)),
        bid=bid,
    )


def hopeless() -> str:
    return _("With these dice, no throw can make it.")


def status(state: State, names: Names) -> str:
    if state.due is Due.CARD:
        scorers = listed([names[seat] for seat in state.scorers])
        return _("{points} for {names}.", points=score(state.points_scored), names=scorers)
    if state.due is Decision.BID and not state.allowed_bids:
        return forced_out([names[state.bidder]])
    if state.due is Decision.BID:
        return _("{name} is bidding…", name=names[state.bidder])
    team = [names[seat] for seat in state.still_in]
    return ngettext("{team} is throwing…", "{team} are throwing…", len(team), team=listed(team))


def line(event: Event, names: Names) -> Line:
    return _of_the_bidding(event, names) or _of_the_attempts(event, names) or shared_line(event, names)


def _of_the_bidding(event: Event, names: Names) -> Line | None:
    name = named(event, names)
    match event:
        case events.TaskTurnedUp(task=task):
            return Line(_("Round {round}: {task}.", round=event.round + 1, task=goal_words(task)), goal=task)
        case events.Opened(bid=bid):
            return Line(_("{name} bids {bid}.", name=name, bid=bid), rest_ms=_BID_MS)
        case events.Joined(bid=bid):
            return Line(_("{name} joins at {bid}.", name=name, bid=bid), rest_ms=_BID_MS)
        case events.Undercut(bid=bid):
            return Line(_("{name} undercuts with {bid}.", name=name, bid=bid), rest_ms=_BID_MS)
        case events.DroppedOut(was_forced=True):
            return Line(forced_out([name]), short=_("{name} had to bet against", name=name))
        case events.DroppedOut():
            return Line(_("{name} bets against.", name=name), rest_ms=_BID_MS)
        case events.TeamsFormed(seats, bid=bid):
            text = ngettext(
                "{team} takes the bid of {bid}.", "{team} take the bid of {bid}.", len(seats), team=name, bid=bid
            )
            short = _("{team}: bid {bid}", team=name, bid=bid)
            return Line(text, cue=Cue.BID, short=short, rest_ms=_TEAMS_MS, invites_guesses=True)
    return None


def _of_the_attempts(event: Event, names: Names) -> Line | None:
    who, size = named(event, names), len(event.seats)
    match event:
        case Thrown(is_first=True):
            return replace(shared_line(event, names), cue=Cue.SLOW_THROW, rest_ms=_REVEAL_MS)
        case events.Kept(dice=dice) if dice:
            return Line(ngettext("{team} keeps", "{team} keep", size, team=who), dice)
        case events.Kept():
            return Line(ngettext("{team} keeps nothing.", "{team} keep nothing.", size, team=who))
        case events.LastAttempt():
            return Line(_("Last throw!"), cue=Cue.SUSPENSE)
        case events.Made():
            text = _("Made it! {points} for {names}.", points=score(event.points), names=who)
            short = _("Made: {names} +{n}", names=who, n=event.points)
            return Line(text, event.dice, cue=Cue.SCORE, short=short, rest_ms=_verdict_ms(event))
        case events.Missed():
            text = _("Missed! {points} for {names}.", points=score(event.points), names=who)
            short = _("Missed: {names} +{n}", names=who, n=event.points)
            return Line(text, event.dice, cue=Cue.MISS, short=short, rest_ms=_verdict_ms(event))
    return None


def _verdict_ms(end: events.RoundEnded) -> int:
    return _VERDICT_MS + (_REVEAL_MS if end.on_the_first_throw else 0)


def move_name(state: State, move: Move) -> str:
    match move:
        case Keep(dice):
            return _("Keep {dice}", dice=hand_words(DICE, dice)) if dice else _("Keep none")
        case Bid(bid):
            return _("Join at {bid}", bid=bid) if bid == state.lowest_bid else _("Bid {bid}", bid=bid)
    return _("Bet against")
