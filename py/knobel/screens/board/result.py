"""Draws the end of a game."""

import htpy as h

from knobel.screens.board.achievements import achievements
from knobel.screens.board.buttons import undo_button
from knobel.screens.board.outcome import GameOutcome
from knobel.screens.board.play import Play
from knobel.screens.board.podium import award_list, confetti, headline_and_podium
from knobel.screens.board.result_sharing import share_control, share_text
from knobel.screens.evening.standings_view import evening_link
from knobel.screens.frame.address import HOME, link
from knobel.screens.frame.layout import heading, scroller
from knobel.table.undo import undo_point
from knobel.widgets.controls import button, icon_button, icon_link
from knobel.widgets.language import _, translate


def result_body(play: Play) -> h.Node:
    table, outcome = play.table, GameOutcome(play)
    point = undo_point(table)
    standings = headline_and_podium(play, outcome)
    story = [
        play.viewer.banner(play),
        evening_link(play.visit, play.id),
        award_list(play, outcome),
        play.viewer.who_plays_next(play),
        bool(play.id) and achievements(play),
        table.game.has("story") and table.game.story.rounds(play.scene()),
        point is not None and point.is_entry and button(undo_button(play), "undo"),
        h.a(".fair-dice", id="fair-dice", href=play.sheet("seed"))[_("Fair dice")],
    ]
    return h.main(class_=["page", "result", {"won": outcome.is_won_here}])[
        h.header(".top")[
            icon_link(_("Back"), HOME, "back", "back", "back"),
            heading(translate(table.game.title)),
            icon_button(share_control(play.visit, share_text(play, outcome)), "share-result", "share"),
            icon_link(_("Menu"), play.sheet("menu"), "menu", "menu"),
        ],
        scroller([h.div(".standings")[standings], h.div(".story")[story]], _("Result")),
        h.div(".bar")[
            bool(play.id) and h.a(".button", id="review", href=link("review", id=play.id))[_("Review")],
            play.mode.way_on(play),
        ],
        outcome.is_won_here and confetti(),
    ]
