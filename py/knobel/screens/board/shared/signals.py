"""Sends and shows what is no move: reactions, the dice that the roller has picked, and suggestions. None is kept."""

from time import monotonic

from knobel.core.errors import N_
from knobel.core.spelling import whole_number
from knobel.screens.board.play import Play
from knobel.screens.board.shared.source import Shared
from knobel.table.seats import Guest
from knobel.widgets.language import _, translate
from knobel.widgets.scene import Picked

REACTIONS = {
    "cheer": ("🎉", N_("Hooray!")),
    "clap": ("👏", N_("Well played!")),
    "hope": ("🤞", N_("Fingers crossed!")),
    "gasp": ("😱", N_("No way!")),
    "laugh": ("😄", N_("Ha ha!")),
    "groan": ("😩", N_("Oh no!")),
}
_REACTION_SECONDS = 4


class Signals:
    def __init__(self, source: Shared) -> None:
        self._source = source
        self._reactions: dict[int, tuple[str, float]] = {}  # by seat, with the time that it goes
        self._picks_sent: tuple[str, frozenset[int]] = "", frozenset()  # at this revision
        self._picks_heard: tuple[Guest, str, Picked] | None = None  # they wait until the board shows that revision
        self._suggested: dict[int, tuple[str, Picked]] = {}  # by seat, with the revision; these wait too
        self._listeners: frozenset[str] = frozenset()  # the devices that were at the table when last looked
        self.to_say: list[str] = []

    def reaction_of(self, seat: int) -> str:
        return self._reactions.get(seat, ("",))[0]

    @property
    def reaction_ends_in_ms(self) -> int | None:
        ends = (max(round(1000 * (end - monotonic())), 1) for _sign, end in self._reactions.values())
        return min(ends, default=None)

    def react(self, play: Play, reaction: str) -> None:
        self._show_reaction(play.seat, reaction)
        play.visit.network.signal(self._source.shared, f"react {play.seat} {reaction}")

    def suggest(self, play: Play, seat: int, number: int) -> None:
        if seat == play.draft.suggester and play.visit.request.revision == play.table.revision:
            picking, state = play.table.game.picking, play.table.state
            picked = picking.after_tap(state, play.draft.suggestions.get(seat, picking.first_picks(state)), number)
            self._suggested[seat] = play.table.revision, picked
            self._send_dice(play, "suggest", seat, picked)

    def take_suggestion(self, play: Play, seat: int) -> None:
        if play.asked and seat in play.draft.suggestions and play.visit.request.revision == play.table.revision:
            play.draft.picked, play.draft.is_touched, play.question = play.draft.suggestions[seat], True, None
            play.remember()

    def catch_up(self, play: Play) -> None:
        """Lets old reactions go, shows what was heard of this position, and tells of a pick that has changed."""
        self._reactions = {seat: shown for seat, shown in self._reactions.items() if shown[1] > monotonic()}
        (revision, picked), self._picks_sent = self._picks_sent, (play.table.revision, play.draft.picked)
        if play.asked and revision == play.table.revision and picked != play.draft.picked:
            self._send_dice(play, "pick", play.seat, play.draft.picked)
        if self._picks_heard and self._picks_heard[:2] == (play.table.awaited, play.table.revision):
            play.draft.picked = self._picks_heard[2]
        self._show_suggestions(play)
        self._tell_newcomers(play)

    def _show_suggestions(self, play: Play) -> None:
        """Dice that are left as they lay suggest nothing, so that is how a suggestion is taken back."""
        table, mates = play.table, _team_mates(play)
        is_decided_elsewhere = isinstance(table.awaited, Guest) and play.visit.network.has_relay
        here = (who.seat for who in table.setup.people if who.seat in mates and is_decided_elsewhere)
        play.draft.suggester = next(here, None)
        play.draft.suggestions = {
            seat: picked
            for seat, (revision, picked) in sorted(self._suggested.items())
            if seat in mates and revision == table.revision and _says_something(play, picked)
        }

    def _tell_newcomers(self, play: Play) -> None:
        """Sends our suggestion again when a phone comes, since a page that has reloaded has forgotten it."""
        view, seat = play.visit.network.views.get(self._source.shared.key.topic), play.draft.suggester
        before, self._listeners = self._listeners, view.present if view else frozenset()
        if self._listeners - before and seat in play.draft.suggestions:
            self._send_dice(play, "suggest", seat, play.draft.suggestions[seat])

    def _send_dice(self, play: Play, verb: str, seat: int, picked: Picked) -> None:
        picks = " ".join(map(str, sorted(picked)))
        play.visit.network.signal(self._source.shared, f"{verb} {seat} {play.table.revision} {picks}")

    def hear(self, play: Play, device: str, text: str) -> None:
        verb, number, *rest = text.split() + [""] * 3
        seat, members = whole_number(number), self._source.shared.members
        if seat is None or seat not in members or members[seat].phone.device != device:
            return
        if verb == "react" and rest[0] in REACTIONS:
            self._show_reaction(seat, rest[0])
            self.to_say.append(f"{play.table.setup.names[seat]}: {translate(REACTIONS[rest[0]][1])}")
            return
        picked = frozenset(pick for pick in map(whole_number, rest[1:]) if pick is not None)
        if verb == "pick":
            self._picks_heard = Guest(seat), rest[0], picked
        elif verb == "suggest":
            is_first = seat not in play.draft.suggestions
            self._suggested[seat] = rest[0], picked
            self._show_suggestions(play)
            if play.asked and is_first and seat in play.draft.suggestions:
                self.to_say.append(_("{name} suggests dice.", name=play.table.setup.names[seat]))

    def _show_reaction(self, seat: int, reaction: str) -> None:
        self._reactions[seat] = REACTIONS[reaction][0], monotonic() + _REACTION_SECONDS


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
