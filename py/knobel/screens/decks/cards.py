"""Draws what was read from a deck's text: its faults and doubts, and each card's picture and odds."""

from collections.abc import Callable

import htpy as h
from markupsafe import Markup

from knobel.core.errors import N_, KnobelError
from knobel.core.goal import Card, Goal
from knobel.core.job import Job
from knobel.games import Game
from knobel.storage.deck_file import CardLine, DeckFile, easiness, impossibility
from knobel.widgets.controls import progress
from knobel.widgets.goal_keys import fault_in
from knobel.widgets.goal_picture import goal_picture
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, per_language, percent, said


def fault_of_card(title: str, number: int, cause: KnobelError) -> KnobelError:
    if not title.strip():
        return KnobelError(N_("Card {number}: {cause}"), number=number, cause=cause)
    return KnobelError(N_("“{deck}”, card {number}: {cause}"), deck=title, number=number, cause=cause)


def deck_state(file: DeckFile, title: str = "") -> h.Element:
    too_small = file.too_small()
    faults = [
        fault_of_card(title, number, line.fault if line.number == number else line.refusal(line.fault))
        for number, line in enumerate(file.lines, 1)
        if line.fault
    ]
    fault = file.wrong_edition() or next(iter(faults), None)
    return h.div(id="deck-state", role="status")[
        h.p[ngettext("{n} card", "{n} cards", len(file.lines))],
        too_small is not None and h.p(".fault")[said(too_small)],
        fault is not None and h.p(".fault")[said(fault)],
        (
            h.p(".small")[_("Line {number} is taken for a title: {text}", number=row.number, text=row)]
            for row in file.sheet.passed_over[:1]
            if not row.is_comment
        ),
        (h.p(".doubt")[said(guess)] for guess in file.guesses()),
    ]


def drawing(file: DeckFile, control: Callable[[int], h.Node] = lambda _number: None) -> Job[Markup]:
    """Returns a job that draws the cards, and needs numpy. `control` draws what stands beside a numbered card."""
    cards = (_card(file.game, number, line, control(number)) for number, line in enumerate(file.lines, 1))
    return Job(cards, len(file.lines))


def card_list(game: Game, drawn: Job[Markup]) -> h.Node:
    return [
        h.p(".small")[game.decks.chances_caption()],
        h.ol(".paper.rows.cards")[drawn.results]
        if drawn.finished
        else progress(_("Working out the odds…"), drawn.done),
    ]


def _card(game: Game, number: int, line: CardLine, control: h.Node) -> Markup:
    reading = fault_in(line.text, line.fault) if line.fault else _card_odds(game, line.card)
    return Markup(h.li[h.b[number], h.div[reading], control])


@per_language
def _card_odds(game: Game, card: Card) -> Markup:
    chances = [percent(chance) for chance in game.odds.card_chances(card)]
    warning = impossibility(game, card) or easiness(game, card)
    return Markup(
        h.fragment[
            _orders(card, chances) if card[1:] else [_picture(card[0]), h.small[" · ".join(chances)]],
            warning is not None and h.p(".fault")[said(warning)],
        ]
    )


def _orders(card: Card, chances: list[str]) -> h.Node:
    """As on the board, order 1 is at the bottom. Each has its number and its chance beside it."""
    orders = list(enumerate(zip(card, chances, strict=True), 1))
    return [
        h.div(".deck-order")[h.small[number], _picture(goal), h.small[chance]]
        for number, (goal, chance) in orders[::-1]
    ]


def _picture(goal: Goal) -> h.Element:
    return h.span(role="img", aria_label=goal_words(goal))[goal_picture(goal)]
