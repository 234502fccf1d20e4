"""Draws the standings, for the page `#tonight` and for any screen that shows them too."""

from collections.abc import Sequence

import htpy as h

from knobel.evening.standings import Standing, Standings
from knobel.screens.evening import words
from knobel.screens.frame.address import link
from knobel.screens.frame.visit import Visit
from knobel.widgets.controls import icon
from knobel.widgets.dice import hand_picture, sprite
from knobel.widgets.language import _, listed, ngettext, sentence
from knobel.widgets.players import Player, avatar, player_name

MOST_CROWNS = 4  # more are drawn as one, with their number
MOST_PORTRAITS = 3


def evening_link(visit: Visit, game_id: str) -> h.Node:
    """Draws the line that leads from a result to the standings, from the evening's second game on."""
    standings = visit.evenings.of_game(game_id)
    if not (standings and len(standings.games) > 1 and standings is visit.evenings.current()):
        return None
    return h.a(".evening-line", id="to-tonight", href=link("tonight"))[
        sprite("crown", "crown"), h.span[words.summary_line(standings)], icon("forward")
    ]


def leader_portrait(standings: Standings) -> h.Element:
    return h.div(".evening-leader")[
        bool(standings.leaders)
        and h.div(aria_hidden="true")[
            (h.span[sprite("crown", "crown"), avatar(player)] for player in standings.leaders[:MOST_PORTRAITS])
        ],
        h.h2(id="leader")[words.headline(standings)],
        h.p(id="games-so-far")[words.games_so_far(standings)],
    ]


def standings_list(standings: Standings) -> h.Element:
    noses = standings.nose.players if standings.nose else ()
    return h.ol(".evening-ranking", id="standings", aria_label=_("Standings"))[
        (_row(each, len(standings.games), each.player in noses) for each in standings.ranking)
    ]


def _row(standing: Standing, games: int, has_the_best_nose: bool) -> h.Element:
    return h.li[
        avatar(standing.player),
        h.div[
            player_name(standing.player),
            standing.games < games and h.small[_("{played} of {games} games", played=standing.games, games=games)],
        ],
        has_the_best_nose and h.span(".badge")[_("best nose")],
        crowns(standing.wins),
    ]


def crowns(wins: int) -> h.Element:
    crown = sprite("crown", "crown")
    return h.span(".crowns", role="img", aria_label=ngettext("{n} win", "{n} wins", wins))[
        [crown] * wins if wins <= MOST_CROWNS else [wins, crown]
    ]


def highlight_list(standings: Standings) -> h.Node:
    nose, best = standings.nose, standings.throw
    rows = []
    if best:
        dice = hand_picture(best.result.game.rules.DICE, best.throw.dice)
        rows.append(_highlight("best-throw", _("The throw of the evening"), best.players, words.throw_fact(best), dice))
    if nose:
        rows.append(_highlight("best-nose", _("The best nose"), nose.players, words.nose_fact(nose)))
    return bool(rows) and h.ul(".paper.awards", aria_label=_("Awards"))[rows]


def _highlight(element_id: str, title: str, players: Sequence[Player], fact: str, dice: h.Node = None) -> h.Element:
    names = listed([player.name for player in players])
    return h.li(id=element_id)[
        avatar(players[0]), h.div[h.p[h.b[title], " ", h.bdi[names]], h.small[sentence(fact)], dice]
    ]
