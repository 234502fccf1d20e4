"""Writes a result as a few lines for a chat, and draws the button that sends them."""

import htpy as h

from knobel.core import odds_loading
from knobel.screens.board.outcome import GameOutcome
from knobel.screens.board.play import Play
from knobel.screens.frame.visit import Visit
from knobel.widgets.actions import Say
from knobel.widgets.awards import UNLIKELY
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _, percent, translate


def share_control(visit: Visit, text: str, address: str = "") -> Control:
    """The page shares the text and the link during the tap, or else copies them."""
    return Control(_("Share"), Say(_("The result is copied.")), link_to_share=f"{text}\n{visit.request.site}{address}")


def share_button(visit: Visit, text: str, address: str = "", css: str = "button") -> h.Node:
    return button(share_control(visit, text, address), "share-result", css)


def share_text(play: Play, outcome: GameOutcome) -> str:
    lines = [
        f"Knobel · {translate(play.table.game.title)}",
        outcome.headline_for_others(),
        *(_row(play, seat) for seat in outcome.ranking),
    ]
    if (chance := _least_chance_of_a_throw(play)) < UNLIKELY:
        title, odds = _("The luckiest throw"), _("a chance of {chance}", chance=percent(chance, 1))
        lines.append(f"🎲 {title}: {odds}")
    return "\n".join(lines)


def _least_chance_of_a_throw(play: Play) -> float:
    game, names = play.table.game, play.table.setup.names
    if not game.has("story"):
        return 1
    throws = odds_loading.if_loaded(lambda: game.story.lucky_throws(play.log.past(), names))
    return min((throw.chance for throw in throws or ()), default=1)


def _row(play: Play, seat: int) -> str:
    game, player = play.table.game, play.players[seat]
    emoji = game.story.emoji_row(play.log.past(), seat) if game.has("story") else ""
    return f"{emoji} {play.table.state.scores[seat]} {player.name} {'🤖' * bool(player.level)}".strip()
