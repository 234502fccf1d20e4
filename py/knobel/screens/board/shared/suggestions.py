"""Keeps the dice that team-mates suggest to whoever decides for their team. A suggestion holds for one position."""

from knobel.screens.board.play import Play
from knobel.table.seats import Guest
from knobel.widgets.scene import Picked


class Suggestions:
    def __init__(self) -> None:
        # By seat, with its revision: a suggestion may come before this board has shown the throw.
        self._latest: dict[int, tuple[str, Picked]] = {}

    def note(self, seat: int, revision: str, picked: Picked) -> None:
        self._latest[seat] = revision, picked

    def after_tap(self, play: Play, seat: int, number: int) -> Picked:
        picking, state = play.table.game.picking, play.table.state
        return picking.after_tap(state, play.draft.suggestions.get(seat, picking.first_picks(state)), number)

    def show(self, play: Play) -> None:
        """Dice that are left as they lay suggest nothing, so that is how a suggestion is taken back."""
        table, mates = play.table, _team_mates(play)
        is_decided_elsewhere = isinstance(table.awaited, Guest) and play.visit.network.has_relay
        here = (who.seat for who in table.setup.people if who.seat in mates and is_decided_elsewhere)
        play.draft.suggester = next(here, None)
        play.draft.suggestions = {
            seat: picked
            for seat, (revision, picked) in sorted(self._latest.items())
            if seat in mates and revision == table.revision and _says_something(play, picked)
        }


def _team_mates(play: Play) -> list[int]:
    """Returns the seats that share the open decision with the one who makes it."""
    table, state = play.table, play.table.state
    if not (len(state.actors) > 1 and table.game.has("picking") and table.awaited and state.choices()):
        return []
    return [seat for seat in state.actors if seat != table.awaited.seat]


def _says_something(play: Play, picked: Picked) -> bool:
    picking, state = play.table.game.picking, play.table.state
    can_be_picked = all(number in picking.after_tap(state, frozenset(), number) for number in picked)
    return can_be_picked and picked != picking.first_picks(state)
