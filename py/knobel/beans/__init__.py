"""Bean Dice, after the rules of Würfel Bohnanza. Each edition is a game of its own, made of the same parts."""

from typing import TYPE_CHECKING

from knobel.beans.editions import bean_dice, five_beans
from knobel.beans.rules.edition import Edition
from knobel.core.game import Game, Loader, as_editions, instance, module


def game_of(edition: Edition, **own_parts: Loader) -> Game:
    """A part that is a module finds the edition in the states and the orders that it is given."""
    parts = {
        "rules": instance("knobel.beans.rules.state", "Rules", edition),
        "events": module("knobel.beans.rules.events"),
        "dealer": instance("knobel.beans.rules.dealer", "Dealer", edition),
        "strategy": instance("knobel.beans.solver.bots", "Bots", edition),
        "odds": module("knobel.beans.solver.odds"),
        "view": module("knobel.beans.board.view"),
        "words": module("knobel.beans.board.words"),
        "guide": instance("knobel.beans.board.guide", "Guide", edition),
        "lengths": instance("knobel.beans.board.lengths", "lengths", edition),
        "picking": module("knobel.beans.board.picking"),
        "decks": module("knobel.beans.board.decks"),
        "lab": instance("knobel.beans.board.lab", "Lab", edition),
        "story": module("knobel.beans.board.story"),
        "pad": module("knobel.beans.board.pad"),
        "coach": module("knobel.beans.coach.advice"),
        "crib": instance("knobel.beans.board.crib", "Crib", edition),
        "awards": module("knobel.beans.coach.awards"),
        "call_questions": instance("knobel.beans.coach.call_questions", "CallQuestions", edition),
        "guessing": module("knobel.beans.board.spotting"),
        "spotting": module("knobel.beans.board.spotting"),
        "answers": module("knobel.beans.board.answers"),
    }
    return Game(edition.key, edition.title, "knobel.beans", parts | own_parts, edition.package)


def lesson_of(edition: Edition) -> Loader:
    """Loads the lesson of an edition that has a lesson.json."""
    return instance("knobel.beans.board.lesson", "Lesson", edition)


BEAN_DICE = game_of(
    bean_dice.EDITION, lesson=lesson_of(bean_dice.EDITION), puzzles=module("knobel.beans.coach.puzzles")
)
FIVE_BEANS = game_of(five_beans.EDITION, lesson=lesson_of(five_beans.EDITION))
as_editions(BEAN_DICE, FIVE_BEANS)

if TYPE_CHECKING:  # the type checker holds each part to its protocol
    from knobel.beans.board import answers, crib, decks, guide, lab, lesson, pad, picking, spotting, story, view, words
    from knobel.beans.coach import advice, awards, call_questions, puzzles
    from knobel.beans.rules import dealer, events, pad_tally, state
    from knobel.beans.rules.state import State
    from knobel.beans.solver import bots, odds
    from knobel.core import contract, extras
    from knobel.core.events import Events
    from knobel.core.puzzles import Puzzles
    from knobel.widgets import extras as shown_extras
    from knobel.widgets import scene
    from knobel.widgets.crib import Crib
    from knobel.widgets.lesson import Lesson
    from knobel.widgets.pad import Pad

    _rules: contract.Rules[State] = state.Rules(bean_dice.EDITION)
    _events: Events[State] = events
    _dealer: extras.Dealer[State] = dealer.Dealer(bean_dice.EDITION)
    _strategy: contract.Strategy[State] = bots.Bots(bean_dice.EDITION)
    _odds: extras.Odds[State] = odds
    _view: scene.View[State] = view
    _words: scene.Words[State] = words
    _guide: scene.Guide[State] = guide.Guide(bean_dice.EDITION)
    _picking: shown_extras.Picking[State] = picking
    _decks: shown_extras.Decks[State] = decks
    _lab: shown_extras.Lab[State] = lab.Lab(bean_dice.EDITION)
    _story: shown_extras.Story[State] = story
    _pad: Pad[State, pad_tally.Tally] = pad
    _lesson: Lesson[State] = lesson.Lesson(bean_dice.EDITION)
    _coach: shown_extras.Coach[State] = advice
    _crib: Crib[State] = crib.Crib(bean_dice.EDITION)
    _awards: shown_extras.Awards[State] = awards
    _call_questions: shown_extras.CallQuestions = call_questions.CallQuestions(bean_dice.EDITION)
    _puzzles: Puzzles[State] = puzzles
    _guessing: shown_extras.Guessing[State] = spotting
    _spotting: shown_extras.Spotting[State] = spotting
    _answers: shown_extras.Answers = answers
