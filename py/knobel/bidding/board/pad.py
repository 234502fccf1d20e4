"""The score pad of Bidding Dice: tap the team, then made or missed."""

import htpy as h

from knobel.bidding.board import words
from knobel.bidding.board.pad_view import bar, face, round_form
from knobel.bidding.rules.pad_tally import MADE, MISSED, ROUND, Tally, after, blank
from knobel.bidding.rules.state import DICE, ROUNDS
from knobel.core.goal_parser import parse_goals
from knobel.core.pad_entry import CARD, MOST_POINTS, SCORE, Entry
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, listed
from knobel.widgets.pad import PadScene
from knobel.widgets.scene import Names

__all__ = [
    "after",
    "bar",
    "blank",
    "correction",
    "entry_words",
    "face",
    "figures",
    "insertion",
    "may_come_twice",
    "restated",
]


def figures(tally: Tally, names: Names) -> dict[Entry, str]:
    scores = {Entry(SCORE, (seat,), str(score)): names[seat] for seat, score in enumerate(tally.scores)}
    return {**scores, Entry(ROUND, (), str(tally.played)): _("Rounds played")}


def restated(entry: Entry, was: Tally, now: Tally) -> Entry:
    """A round takes its points from its place, so no entry has to change."""
    return entry


def may_come_twice(entry: Entry) -> bool:
    return False


def correction(scene: PadScene[Tally], entry: Entry) -> h.Node:
    return entry.verb in (MADE, MISSED) and round_form(scene)


def insertion(scene: PadScene[Tally]) -> h.Node:
    return h.p[_("A game has only {rounds} rounds.", rounds=ROUNDS)] if scene.tally.over else round_form(scene)


def entry_words(entry: Entry, before: Tally, names: Names) -> str:
    who, number = listed([names[seat] for seat in entry.seats]) if entry.seats else "", before.played + 1
    if entry.verb == MADE:
        return _("Round {round}, made: {names}", round=number, names=who)
    if entry.verb == MISSED:
        return _("Round {round}, missed: {names}", round=number, names=who)
    if entry.verb == CARD:
        return _("Round {round}, task: {task}", round=number, task=goal_words(parse_goals(entry.detail, DICE)[0]))
    if entry.verb == ROUND:
        return _("Rounds played: {n}", n=entry.detail)
    return _("{name}: set to {score}", name=who, score=words.score(entry.number(0, MOST_POINTS)))
