"""A title for every player of a finished game, with the fact that bears it out."""

import htpy as h

from knobel.core import odds_loading
from knobel.screens.board.outcome import Outcome
from knobel.screens.board.play import Play
from knobel.widgets.awards import one_each
from knobel.widgets.dice import hand_picture
from knobel.widgets.extras import Award, LuckyThrow
from knobel.widgets.language import _, sentence, translate
from knobel.widgets.players import HELP_MARKS, Player, avatar


def award_list(play: Play, outcome: Outcome) -> h.Node:
    table, scene = play.table, play.scene()
    if not (table.game.has("awards") and odds_loading.is_loaded):
        return None
    given = one_each(table.game.awards.awards(scene, table.states, table.moves), len(scene.players))
    return h.ul(".paper.awards", id="awards", aria_label=_("Awards"))[
        (_row(scene.players[seat], given[seat]) for seat in outcome.ranking)
    ]


def _row(player: Player, award: Award) -> h.Element:
    return h.li(id=f"award-{player.seat}")[
        avatar(Player(player.seat, player.name, player.face)),
        h.div[
            h.p[h.b[award.title], " ", h.bdi[player.name]],
            h.small[sentence(award.fact), bool(player.help) and [" · ", translate(HELP_MARKS[player.help])]],
            award.throw is not None and _dice_that_count(award.throw),
        ],
    ]


def _dice_that_count(throw: LuckyThrow) -> h.Node:
    return hand_picture(throw.goal.dice, throw.dice.picked(throw.goal.useful(throw.dice)) or throw.dice)
