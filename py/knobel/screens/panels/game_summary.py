"""Draws a stored game in one row of a list."""

from collections.abc import Sequence

import htpy as h

from knobel.screens.frame.address import link
from knobel.screens.players import in_todays_language, players_of
from knobel.storage.saved_games import ListedGame
from knobel.table.setup import Kind, Setup
from knobel.widgets.controls import icon
from knobel.widgets.language import _, date_in_words, said, translate
from knobel.widgets.length_choice import unusual_length
from knobel.widgets.players import avatar, player_name


def game_summary(game: ListedGame, scores_so_far: Sequence[int] = (), progress: str = "") -> h.Element:
    setup = in_todays_language(game.record.setup) if game.record else None
    length = unusual_length(setup.game, setup.rules) if setup and setup.kind is not Kind.LESSON else ""
    return h.span(".summary")[
        h.span[
            h.b[translate(setup.game.title) if setup else _("Unreadable game")],
            " ",
            h.small[
                setup is not None and setup.kind is Kind.LESSON and [_("Lesson"), " · "],
                setup is not None and setup.kind is Kind.PAD and [_("Score pad"), " · "],
                game.record is not None and game.record.is_copy and [_("Copy of a game on several phones"), " · "],
                game.record is not None and game.record.is_watched and [_("Watched"), " · "],
                bool(length) and [h.span(".unbroken")[length], bool(game.updated) and " · "],
                h.span(".unbroken")[date_in_words(game.updated)],
                bool(progress) and [" · ", h.span(".unbroken")[progress]],
            ],
        ],
        setup is not None and _standing(setup, game.final_scores or scores_so_far),
        game.fault is not None and h.small(".fault")[said(game.fault)],
    ]


def resume_row(game: ListedGame, scores: Sequence[int], is_our_turn: bool = False) -> h.Node:
    return h.a(".row.resume", id=f"resume-{game.id}", href=link("game", id=game.id))[
        game_summary(game, scores),
        is_our_turn and h.b(".your-move")[_("Your move")],
        h.span(".go")[icon("play"), h.span(".unseen")[_("Resume")]],
    ]


def _standing(setup: Setup, scores: Sequence[int]) -> h.Element:
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores) > min(scores)]
    return h.small(".standing")[
        (
            h.span[
                avatar(player, False, player.seat in leaders),
                player_name(player),
                " ",
                h.b[scores[player.seat] if scores else None],
            ]
            for player in players_of(setup)
        )
    ]
