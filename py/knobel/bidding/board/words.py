"""What the board says about Bidding Dice."""

from knobel.bidding.rules import events
from knobel.bidding.rules.dice import DICE
from knobel.bidding.rules.moves import Bid, Keep
from knobel.bidding.rules.state import Decision, State
from knobel.core.events import Event
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.dice import hand_words
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, listed, ngettext
from knobel.widgets.scene import Cue, Line, Names
from knobel.widgets.shared_lines import named, shared_line


def score(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def _team(state: State, names: Names) -> str:
    return listed([names[seat] for seat in state.still_in])


def prompt(state: State, name: str) -> str:
    if state.due is Due.CARD:
        return _("The round is over.")
    if state.due is Due.THROW and state.task_is_out_of_reach:
        return _("{name}, task out of reach. Throw the rest.", name=name)
    if state.due is Due.THROW:
        return _("{name}, throw the dice.", name=name)
    if state.due is Decision.KEEP:
        return _("{name}, tap the dice to keep.", name=name)
    return _bidding_prompt(state, name)


def _bidding_prompt(state: State, name: str) -> str:
    if state.lowest_bid is None:
        return _("{name}, open the bidding.", name=name)
    if state.lowest_bid == 1:  # whoever stands on 1 already has no choice, and is not asked
        return _("{name}, join or bet against.", name=name)
    if state.lowest_bid in state.allowed_bids:
        return _("{name}, join, undercut or bet against.", name=name)
    return _("{name}, undercut or bet against.", name=name)


def hopeless() -> str:
    return _("With these dice, no throw can make it.")


def status(state: State, names: Names) -> str:
    if state.due is Due.CARD:
        return _("The round is over.")
    if state.due is Decision.BID:
        return _("{name} is bidding…", name=names[state.bidder])
    return ngettext("{team} is throwing…", "{team} are throwing…", len(state.still_in), team=_team(state, names))


def line(event: Event, names: Names) -> Line:
    return _of_the_bidding(event, names) or _of_the_attempts(event, names) or shared_line(event, names)


def _of_the_bidding(event: Event, names: Names) -> Line | None:
    name = named(event, names)
    match event:
        case events.TaskTurnedUp(task=task):
            return Line(_("Round {round}: {task}.", round=event.round + 1, task=goal_words(task)), goal=task)
        case events.Opened(bid=bid):
            return Line(_("{name} bids {bid}.", name=name, bid=bid))
        case events.Joined(bid=bid):
            return Line(_("{name} joins at {bid}.", name=name, bid=bid))
        case events.Undercut(bid=bid):
            return Line(_("{name} undercuts with {bid}.", name=name, bid=bid))
        case events.DroppedOut():
            return Line(_("{name} bets against.", name=name))
        case events.TeamsFormed(seats, bid=bid):
            text = ngettext(
                "{team} takes the bid of {bid}.", "{team} take the bid of {bid}.", len(seats), team=name, bid=bid
            )
            return Line(text, cue=Cue.BID, short=_("{team}: bid {bid}", team=name, bid=bid))
    return None


def _of_the_attempts(event: Event, names: Names) -> Line | None:
    who, size = named(event, names), len(event.seats)
    match event:
        case events.Kept(dice=dice) if dice:
            return Line(ngettext("{team} keeps", "{team} keep", size, team=who), dice)
        case events.Kept():
            return Line(ngettext("{team} keeps nothing.", "{team} keep nothing.", size, team=who))
        case events.LastAttempt():
            return Line(_("Last attempt!"), cue=Cue.SUSPENSE)
        case events.Made():
            text = _("Made it! {points} for {names}.", points=score(event.points), names=who)
            return Line(text, event.dice, cue=Cue.SCORE, short=_("Made: {names} +{n}", names=who, n=event.points))
        case events.Missed():
            text = _("Missed! {points} for {names}.", points=score(event.points), names=who)
            return Line(text, event.dice, cue=Cue.MISS, short=_("Missed: {names} +{n}", names=who, n=event.points))
    return None


def move_name(state: State, move: Move) -> str:
    match move:
        case Keep(dice):
            return _("Keep {dice}", dice=hand_words(DICE, dice)) if dice else _("Keep none")
        case Bid(bid):
            return _("Join at {bid}", bid=bid) if bid == state.lowest_bid else _("Bid {bid}", bid=bid)
    return _("Bet against")
