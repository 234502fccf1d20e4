"""Bean Dice, after the rules of Würfel Bohnanza."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the type checker holds each module to its part of the contract
    from knobel.beans import (
        answers,
        coach,
        dealer,
        decks,
        events,
        facts,
        guide,
        lab,
        lesson,
        odds,
        pad,
        pad_tally,
        picking,
        puzzles,
        rules,
        story,
        strategy,
        view,
        words,
    )
    from knobel.core import contract, extras
    from knobel.core import events as shared
    from knobel.core.puzzles import Puzzles
    from knobel.widgets import extras as shown_extras
    from knobel.widgets import scene
    from knobel.widgets.lesson import Lesson
    from knobel.widgets.pad import Pad

    _rules: contract.Rules[rules.State] = rules
    _strategy: contract.Strategy[rules.State] = strategy
    _events: shared.Events[rules.State] = events
    _view: scene.View[rules.State] = view
    _words: scene.Words[rules.State] = words
    _guide: scene.Guide[rules.State] = guide
    _dealer: extras.Dealer[rules.State] = dealer
    _facts: extras.Facts[rules.State] = facts
    _odds: extras.Odds[rules.State] = odds
    _answers: shown_extras.Answers = answers
    _picking: shown_extras.Picking[rules.State] = picking
    _coach: shown_extras.Coach[rules.State] = coach
    _decks: shown_extras.Decks[rules.State] = decks
    _lab: shown_extras.Lab[rules.State] = lab
    _lesson: Lesson[rules.State] = lesson
    _pad: Pad[rules.State, pad_tally.Tally] = pad
    _puzzles: Puzzles[rules.State] = puzzles
    _story: shown_extras.Story[rules.State] = story
