"""Draws the board of a game with real dice or cards, while the players tap in what came."""

import htpy as h

from knobel.core.moves import Throw
from knobel.screens.board.buttons import main_buttons, undo_button
from knobel.screens.board.play import Play
from knobel.screens.frame.layout import titled_page
from knobel.screens.panels.card_entry import known_cards
from knobel.widgets.controls import button, icon_button
from knobel.widgets.parts import part


def throw_entry(play: Play) -> h.Node:
    return h.div(".stage")[play.draft.dice.keys(Throw.VERB)]


def card_entry_body(play: Play) -> h.Node:
    game, entry = play.table.game, play.draft.card
    offers = known_cards(game, play.visit.decks.known_cards(game), entry.text)
    return titled_page(play.prompt(), entry.builder(offers), button_bar(play)).body


def button_bar(play: Play) -> h.Node:
    main, second = main_buttons(play)
    is_up = play.asked or play.draft.gap or play.paused or play.question or play.table.state.over
    # In the order of the Tab key: the main button comes first, and the style sheet puts it under the thumb.
    bar = h.div(".bar.three")[
        main is not None and button(main, "main", "button main" if main.is_urgent or is_up else "button main calm"),
        second is not None and button(second, "second", "button second"),
        play.mode.corner(play) or play.viewer.corner(play) or icon_button(undo_button(play), "undo", "undo"),
    ]
    return part("buttons", bar)
