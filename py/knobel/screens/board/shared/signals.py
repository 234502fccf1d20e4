"""Sends and shows what is no move: reactions, and the dice that the roller has picked. None of it is kept."""

from time import monotonic

from knobel.core.errors import N_
from knobel.core.spelling import whole_number
from knobel.screens.board.play import Play
from knobel.screens.board.shared.source import Shared
from knobel.table.seats import Guest
from knobel.widgets.language import translate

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
        self.to_say: list[str] = []

    def reaction_of(self, seat: int) -> str:
        return self._reactions.get(seat, ("",))[0]

    @property
    def reaction_ends_in_ms(self) -> int | None:
        ends = (max(round(1000 * (end - monotonic())), 1) for _sign, end in self._reactions.values())
        return min(ends, default=None)

    def react(self, play: Play, reaction: str) -> None:
        self._show(play.seat, reaction)
        play.visit.network.signal(self._source.shared, f"react {play.seat} {reaction}")

    def catch_up(self, play: Play) -> None:
        """Lets old reactions go, and tells the others of a pick that has changed."""
        self._reactions = {seat: shown for seat, shown in self._reactions.items() if shown[1] > monotonic()}
        (revision, picked), self._picks_sent = self._picks_sent, (play.table.revision, play.draft.picked)
        if play.asked and revision == play.table.revision and picked != play.draft.picked:
            picks = " ".join(map(str, sorted(play.draft.picked)))
            play.visit.network.signal(self._source.shared, f"pick {play.seat} {revision} {picks}")

    def hear(self, play: Play, device: str, text: str) -> None:
        verb, number, *rest = text.split() + [""] * 3
        seat, members = whole_number(number), self._source.shared.members
        if seat is None or seat not in members or members[seat].phone.device != device:
            return
        if verb == "react" and rest[0] in REACTIONS:
            self._show(seat, rest[0])
            self.to_say.append(f"{play.table.setup.names[seat]}: {translate(REACTIONS[rest[0]][1])}")
        elif verb == "pick" and (play.table.awaited, play.table.revision) == (Guest(seat), rest[0]):
            play.draft.picked = frozenset(pick for pick in map(whole_number, rest[1:]) if pick is not None)

    def _show(self, seat: int, reaction: str) -> None:
        self._reactions[seat] = REACTIONS[reaction][0], monotonic() + _REACTION_SECONDS
