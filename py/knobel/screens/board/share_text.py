"""A result as a few lines for a chat."""

from knobel.screens.board.outcome import Outcome
from knobel.screens.board.play import Play
from knobel.screens.board.throw_of_the_game import odds_of
from knobel.widgets.extras import LuckyThrow
from knobel.widgets.language import _, translate


def share_text(play: Play, outcome: Outcome, throw: LuckyThrow | None) -> str:
    lines = [
        f"Knobel · {translate(play.table.game.title)}",
        outcome.headline_for_others(),
        *(_row(play, seat) for seat in outcome.ranking),
    ]
    if throw:
        lines.append(f"🎲 {_('The throw of the game')}: {odds_of(throw)}")
    return "\n".join(lines)


def _row(play: Play, seat: int) -> str:
    game, player = play.table.game, play.players[seat]
    emoji = game.story.emoji_row(play.log.past(), seat) if game.has("story") else ""
    return f"{emoji} {play.table.state.scores[seat]} {player.name} {'🤖' * bool(player.level)}".strip()
