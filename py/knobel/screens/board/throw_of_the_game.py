"""The least likely throw that met a goal, if any was unlikely."""

import htpy as h

from knobel.core import odds_loading
from knobel.screens.board.play import Play
from knobel.widgets.dice import lying_die
from knobel.widgets.extras import LuckyThrow
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, percent, sentence

_UNLIKELY = 0.3


def throw_of_the_game(play: Play) -> LuckyThrow | None:
    table = play.table
    if not table.game.has("story"):
        return None
    throws = odds_loading.if_loaded(lambda: table.game.story.lucky_throws(play.log.past(), table.setup.names)) or []
    unlikely = [throw for throw in throws if throw.chance < _UNLIKELY]
    return min(reversed(unlikely), key=lambda throw: round(throw.chance, 12), default=None)  # of equals, the latest


def odds_of(throw: LuckyThrow) -> str:
    return _("a chance of {chance}", chance=percent(throw.chance, 1))


def throw_card(throw: LuckyThrow) -> h.Element:
    counting = throw.goal.useful(throw.dice)
    return h.section(".paper.best-throw", id="best-throw")[
        h.h2[_("The throw of the game")],
        h.div(".thrown")[(lying_die(throw.goal.dice, *die, at in counting) for at, die in enumerate(throw.dice))],
        h.p(".feat")[goal_words(throw.goal), " ", h.strong[sentence(odds_of(throw))]],
        h.p(".caption")[throw.caption],
    ]
