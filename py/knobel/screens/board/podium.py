"""The players on their steps. They are listed by rank, and the styles put the first in the middle."""

import htpy as h

from knobel.screens.board.name_form import can_rename
from knobel.screens.board.outcome import Outcome
from knobel.screens.board.play import Play
from knobel.widgets.dice import sprite
from knobel.widgets.language import _
from knobel.widgets.players import avatar, player_name

_CONFETTI = 18


def podium(play: Play, outcome: Outcome) -> h.Element:
    return h.ol(".ranking")[(_step(play, outcome, seat) for seat in outcome.ranking)]


def _step(play: Play, outcome: Outcome, seat: int) -> h.Element:
    player, place, score = play.players[seat], outcome.place(seat), outcome.scores[seat]
    return h.li(class_=f"place-{place}")[
        h.span(".unseen")[_("Place {place}", place=place)],
        place == 1 and outcome.is_won_here and sprite("crown", "crown"),
        h.span(".portrait")[avatar(player), h.span(".own-stone")[h.i(class_=f"token seat-{seat}")]],
        player_name(player),
        play.id and can_rename(play.table.setup, seat) and _rename_link(play, seat),
        h.span(".plinth", aria_hidden="true")[score],
        h.b(".unseen")[play.table.game.words.score(score)],
    ]


def _rename_link(play: Play, seat: int) -> h.Element:
    """The styles lay it over the whole step."""
    label = _("Correct the name of {name}", name=play.players[seat].name)
    return h.a(".rename", id=f"rename-{seat}", href=play.sheet("name", seat=seat), aria_label=label)


def confetti() -> h.Element:
    return h.div(".confetti", id="confetti", aria_hidden="true")[
        (h.i(class_=f"seat-{piece % 5}") for piece in range(_CONFETTI))
    ]
