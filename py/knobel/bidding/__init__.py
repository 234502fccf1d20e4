"""Bidding Dice, after the rules of Biddle."""

from typing import TYPE_CHECKING

from knobel.core.errors import N_
from knobel.core.game import Game, instance, module

_PARTS = {
    "rules": module("knobel.bidding.rules.state"),
    "events": module("knobel.bidding.rules.events"),
    "dealer": module("knobel.bidding.rules.dealer"),
    "strategy": module("knobel.bidding.solver.bots"),
    "odds": module("knobel.bidding.solver.odds"),
    "view": module("knobel.bidding.board.view"),
    "words": module("knobel.bidding.board.words"),
    "guide": module("knobel.bidding.board.guide"),
    "lengths": instance("knobel.bidding.board.lengths", "lengths"),
    "picking": module("knobel.bidding.board.picking"),
    "guessing": module("knobel.bidding.board.calls"),
    "decks": module("knobel.bidding.board.decks"),
    "lab": module("knobel.bidding.board.lab"),
    "story": module("knobel.bidding.board.story"),
    "pad": module("knobel.bidding.board.pad"),
    "lesson": module("knobel.bidding.board.lesson"),
    "crib": module("knobel.bidding.board.crib"),
    "coach": module("knobel.bidding.coach.advice"),
    "awards": module("knobel.bidding.coach.awards"),
    "call_questions": module("knobel.bidding.coach.call_questions"),
    "puzzles": module("knobel.bidding.coach.puzzles"),
}
BIDDING_DICE = Game("bidding", N_("Bidding Dice"), "knobel.bidding", _PARTS)

if TYPE_CHECKING:  # the type checker holds each part to its protocol
    from knobel.bidding.board import calls, crib, decks, guide, lab, lesson, pad, picking, story, view, words
    from knobel.bidding.coach import advice, awards, call_questions, puzzles
    from knobel.bidding.rules import dealer, events, pad_tally, state
    from knobel.bidding.rules.state import State
    from knobel.bidding.solver import bots, odds
    from knobel.core import contract, extras
    from knobel.core.events import Events
    from knobel.core.puzzles import Puzzles
    from knobel.widgets import extras as shown_extras
    from knobel.widgets import scene
    from knobel.widgets.crib import Crib
    from knobel.widgets.lesson import Lesson
    from knobel.widgets.pad import Pad

    _rules: contract.Rules[State] = state
    _events: Events[State] = events
    _dealer: extras.Dealer[State] = dealer
    _strategy: contract.Strategy[State] = bots
    _odds: extras.Odds[State] = odds
    _view: scene.View[State] = view
    _words: scene.Words[State] = words
    _guide: scene.Guide[State] = guide
    _picking: shown_extras.Picking[State] = picking
    _guessing: shown_extras.Guessing[State] = calls
    _decks: shown_extras.Decks[State] = decks
    _lab: shown_extras.Lab[State] = lab
    _story: shown_extras.Story[State] = story
    _pad: Pad[State, pad_tally.Tally] = pad
    _lesson: Lesson[State] = lesson
    _crib: Crib[State] = crib
    _coach: shown_extras.Coach[State] = advice
    _awards: shown_extras.Awards[State] = awards
    _call_questions: shown_extras.CallQuestions = call_questions
    _puzzles: Puzzles[State] = puzzles
