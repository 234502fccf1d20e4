"""The pages that a lesson shows in place of its board."""

import htpy as h

from knobel.coach.words import who_won
from knobel.core.moves import DRAW_CARD
from knobel.screens.board.play import Play
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, move_control
from knobel.widgets.language import _, translate
from knobel.widgets.scene import Chapter


def idea_body(title: str, idea: Chapter, understood: Action) -> h.Node:
    return titled_page(title, _card(idea), button(Control(_("Got it"), understood), "main", "button main")).body


def farewell_body(play: Play) -> h.Node:
    game, state = play.table.game, play.table.state
    real_game = link("new", game=game.key, seats="human,casual")
    content = [
        state.over and h.p(".lesson-winner", id="prompt")[who_won(state, play.table.setup.names)],
        _card(game.lesson.farewell()),
    ]
    bar = [
        not state.over and button(move_control(_("Play on"), play.seat, DRAW_CARD), "second", "button"),
        h.a(".button.main", id="main", href=real_game, data_history="replace")[_("Play a real game")],
    ]
    return titled_page(translate(game.title), content, bar).body


def _card(idea: Chapter) -> h.Node:
    return h.section(".idea.paper", id="idea")[
        h.div(".illustration")[idea.picture], h.h2(id="idea-title")[idea.title], h.p[idea.text]
    ]
