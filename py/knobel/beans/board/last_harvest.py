"""Tells who ended the game, and whom the last harvest paid after that."""

from collections import Counter
from dataclasses import dataclass

from knobel.beans.rules.events import Harvested
from knobel.beans.rules.state import State
from knobel.widgets.language import _
from knobel.widgets.scene import Scene


@dataclass(frozen=True)
class Ending:
    name: str  # of the one who reached the target
    is_overtaken: bool
    gains: str  # all that was paid after that

    @property
    def in_words(self) -> str:
        name, gains = self.name, self.gains
        if self.is_overtaken:
            return _(
                "{name} reached the target, but was overtaken in the last harvest: {gains}.", name=name, gains=gains
            )
        if gains:
            return _("{name} reached the target. Last harvest: {gains}.", name=name, gains=gains)
        return _("{name} reached the target. Last harvest: no card had enough orders.", name=name)


def ending_of(scene: Scene[State]) -> Ending | None:
    """Returns None unless the game has ended with a last harvest."""
    state = scene.state
    if not (state.over and state.edition.has_last_harvest):
        return None
    scores, paid = list(state.scores), Counter[int]()
    for harvest in (event for event in reversed(scene.past) if isinstance(event, Harvested)):
        (seat,) = harvest.seats
        scores[seat] -= harvest.taler
        if max(scores) < state.rules.target:
            gains = (f"{scene.names[each]}\N{NO-BREAK SPACE}+{taler}" for each, taler in paid.most_common())
            return Ending(scene.names[seat], seat not in state.winners, ", ".join(gains))
        paid[seat] += harvest.taler
    return None
