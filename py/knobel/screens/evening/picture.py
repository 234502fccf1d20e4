"""Draws the standings as an SVG, which web/js/picture.js turns into a PNG. No style sheet reaches into it."""

from collections.abc import Sequence

import htpy as h

from knobel.evening.standings import Standing, Standings
from knobel.screens.evening import words
from knobel.screens.evening.standings_view import MOST_CROWNS, MOST_PORTRAITS
from knobel.widgets.language import _, date_in_words, listed, sentence
from knobel.widgets.players import Player

_WIDTH, _MARGIN, _GAP = 1080, 60, 14
_INNER = _WIDTH - 2 * _MARGIN
_ROW, _CROWN, _DIE, _SPRITE = 112, 72, 84, 48
# The colours of the light theme in web/css/theme.css.
_FELT, _FELT_DARK, _CREAM, _GOLD = "#237050", "#154634", "#fffaee", "#ffce3f"
_ON_FELT, _SOFT_ON_FELT, _INK, _SOFT_INK, _ACCENT = "#fffdf5", "#d3e8dc", "#26221c", "#5a5242", "#a33a0c"
_SEATS = ("#ff9a5c", "#7db6ff", "#72d184", "#d59cf2", "#f5dc6a")

_Block = tuple[int, h.Node]  # with its height


def picture(standings: Standings, day: str) -> str:
    blocks = [_title(day), _leaders(standings), *map(_row, standings.ranking), *_highlights(standings)]
    top, drawn = 0, []
    for height, block in blocks:
        drawn.append(h.g(transform=f"translate({_MARGIN} {top})")[block])
        top += height + _GAP
    return str(h.svg(width=_WIDTH, height=top + _MARGIN - _GAP)[h.rect(width="100%", height="100%", fill=_FELT), drawn])


def _title(day: str) -> _Block:
    return 120, [
        h.rect(y=40, width=72, height=72, rx=18, fill=_CREAM),
        _sprite(["logo"], 4, 44, 64),
        _text("Knobel", 90, 94, 50, 400),
        _text(date_in_words(day), _INNER, 90, 36, 400, _SOFT_ON_FELT, "end"),
    ]


def _leaders(standings: Standings) -> _Block:
    leaders, size, step = standings.leaders[:MOST_PORTRAITS], 240, 270
    left, top = (_INNER - step * (len(leaders) - 1) - size) // 2, 350 if leaders else 0
    return top + 170, [
        (
            [_sprite(["crown"], left + at * step + 60, 0, 120), _avatar(player, left + at * step, 110, size)]
            for at, player in enumerate(leaders)
        ),
        _text(words.headline(standings), _INNER // 2, top + 80, 72, _INNER, anchor="middle"),
        _text(words.games_so_far(standings), _INNER // 2, top + 136, 40, _INNER, _SOFT_ON_FELT, "middle"),
    ]


def _row(standing: Standing) -> _Block:
    is_counted = standing.wins > MOST_CROWNS
    crowns = 1 if is_counted else standing.wins
    crowns_left = _INNER - 24 - _CROWN * (crowns + is_counted)
    return _ROW, [
        h.rect(width=_INNER, height=_ROW, rx=32, fill=_FELT_DARK),
        _avatar(standing.player, 16, 10, _ROW - 20),
        _text(standing.player.name, 130, 73, 48, crowns_left - 146),
        is_counted and _text(str(standing.wins), _INNER - 30 - _CROWN, 76, 54, _CROWN, _GOLD, "end"),
        (_sprite(["crown"], _INNER - 24 - _CROWN * (at + 1), 20, _CROWN) for at in range(crowns)),
    ]


def _highlights(standings: Standings) -> list[_Block]:
    blocks: list[_Block] = [(10, None)]
    if best := standings.throw:
        kinds = best.result.game.rules.DICE.kinds
        dice = [
            _sprite([f"body-{kinds[kind].name}", f"face-{face}"], 130 + at * (_DIE + 10), 180, _DIE)
            for at, (kind, face) in enumerate(best.throw.dice)
        ]
        blocks.append(_card(_("The throw of the evening"), best.players, words.throw_fact(best), dice))
    if nose := standings.nose:
        blocks.append(_card(_("The best nose"), nose.players, words.nose_fact(nose), []))
    return blocks


def _card(title: str, players: Sequence[Player], fact: str, dice: Sequence[h.Node]) -> _Block:
    height, room = 186 + bool(dice) * (_DIE + 20), _INNER - 160
    return height, [
        h.rect(width=_INNER, height=height, rx=32, fill=_CREAM),
        _avatar(players[0], 16, 24, _ROW - 20),
        _text(title, 130, 56, 34, room, _ACCENT),
        _text(listed([player.name for player in players]), 130, 110, 48, room, _INK),
        _text(sentence(fact), 130, 158, 34, room, _SOFT_INK),
        dice,
    ]


def _avatar(player: Player, x: int, y: int, size: int) -> h.Node:
    rim, middle = size // 14, size // 2
    ring = h.circle(cx=x + middle, cy=y + middle, r=middle - rim // 2, stroke=_SEATS[player.seat], stroke_width=rim)
    return h.g(fill=_CREAM)[ring], _sprite([f"avatar-{player.face}"], x + rim, y + rim, size - 2 * rim)


def _sprite(names: Sequence[str], x: int, y: int, size: int) -> h.Element:
    return h.g(transform=f"translate({x} {y}) scale({size / _SPRITE:g})")[(h.use(href=f"#{name}") for name in names)]


def _text(text: str, x: int, y: int, size: int, room: int, fill: str = _ON_FELT, anchor: str = "start") -> h.Element:
    """A text that is wider than its room is set smaller."""
    return h.text(x=x, y=y, font_size=size, font_weight=800, fill=fill, text_anchor=anchor, data_room=room)[text]
