"""Draws what a finished game leaves its people: a rung of the ladder, and a challenge to send or to answer."""

import htpy as h

from knobel.core import limits
from knobel.screens.board.play import Play
from knobel.screens.frame.address import link
from knobel.screens.ladder.challenge import Challenge, answers_in, challenge_of
from knobel.screens.ladder.comparison import comparison, verdict
from knobel.screens.ladder.games import link_to_play, outright_wins, why_it_does_not_count
from knobel.table.record import Record
from knobel.widgets.actions import Say
from knobel.widgets.controls import Control, button, icon
from knobel.widgets.language import _, translate
from knobel.widgets.players import avatar


def achievements(play: Play) -> h.Node:
    record = play.table.record
    if (challenge := challenge_of(record)) is None:
        return _rung(record)
    own, *challenger = challenge.attempts
    sending = [
        _send_button(play, challenge, _("Send your answer") if challenger else _("Challenge a friend")),
        not own.is_named
        and h.a(".add-name", id="add-name", href=play.sheet("name", seat=challenge.seat))[_("Put your name on it")],
    ]
    if not (others := [*answers_in(record), *challenger]):
        return [_rung(record), sending]
    compared = h.section(".paper.panel.challenge")[
        h.h2(id="verdict")[verdict(challenge.deal, own, others[0])], comparison(challenge.deal, own, others), sending
    ]
    return [compared, _rung(record)]


def _rung(record: Record) -> h.Node:
    beaten = [opponent for opponent, has_won in outright_wins(record).items() if has_won]
    if not beaten:
        return None
    if why_not := why_it_does_not_count(record):
        return h.p(".small.uncounted", id="uncounted")[
            _("This win does not count for the ladder."), " ", translate(why_not)
        ]
    game, best = record.setup.game, max(beaten, key=lambda opponent: opponent.level)
    mark = _("Level {level} beaten", level=best.level) if best.above else _("The top of the ladder!")
    return h.div(".climbed")[
        h.a(id="to-ladder", href=link("ladder", game=game.key))[icon("check"), mark],
        best.above is not None
        and h.a(".button", id="next-opponent", href=link_to_play(game, best.above), data_history="replace")[
            avatar(best.above.at(1)), _("Next: {name}", name=best.above.name)
        ],
    ]


def _send_button(play: Play, challenge: Challenge, label: str) -> h.Node:
    if challenge.sender.accuracy is None:
        return button(Control(label, why_not=_("One moment: your game is still being graded.")), "send-challenge")
    if len(address := challenge.address) > limits.LINK_LENGTH:
        return button(Control(label, why_not=_("These cards are too many for a link.")), "send-challenge")
    copied = Say(_("The link is copied."))
    return button(Control(label, copied, link_to_share=play.visit.request.site + address), "send-challenge")
