"""Draws the players of a finished game: on their steps, and each with an award and the fact that bears it out."""

import htpy as h

from knobel.core import odds_loading
from knobel.screens.board.name_form import can_rename
from knobel.screens.board.outcome import GameOutcome
from knobel.screens.board.play import Play
from knobel.widgets.awards import one_each
from knobel.widgets.dice import hand_picture, sprite
from knobel.widgets.extras import Award
from knobel.widgets.language import _, sentence, translate
from knobel.widgets.players import HELP_MARKS, Player, avatar, player_name

_CONFETTI = 18


def headline_and_podium(play: Play, outcome: GameOutcome) -> h.Node:
    return [
        h.div(".headline")[h.h2(id="prompt")[outcome.headline()], h.p(id="remark")[outcome.remark()]],
        h.ol(".ranking")[(_step(play, outcome, seat) for seat in outcome.ranking)],
    ]


def _step(play: Play, outcome: GameOutcome, seat: int) -> h.Element:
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


def award_list(play: Play, outcome: GameOutcome) -> h.Node:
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
            award.throw is not None and hand_picture(award.throw.goal.dice, award.throw.dice_that_count),
        ],
    ]
