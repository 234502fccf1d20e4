"""Enters dice, one tap for each. A tap on an entered die takes it back."""

import htpy as h

from knobel.core.dice import DiceSet, Hand
from knobel.widgets.actions import Die, Remove
from knobel.widgets.dice import die, die_name, waiting_dice
from knobel.widgets.language import _


class DiceEntry:
    """Holds the dice that have been tapped in. `room` says how many of each kind there may be."""

    def __init__(self, dice: DiceSet, room: tuple[int, ...], hand: Hand) -> None:
        self._dice, self._room = dice, room
        self.tapped = [hand.picked([at]) for at in range(len(hand))]  # one die each, in the order of the taps

    @property
    def hand(self) -> Hand:
        return sum(self.tapped, self._dice.empty)

    @property
    def missing(self) -> int:
        return sum(self._room) - len(self.tapped)

    @property
    def last(self) -> int | None:
        """Returns the position in the hand of the die that was tapped last."""
        return min(self.hand.positions(self.tapped[-1])) if self.tapped else None

    def add(self, text: str) -> bool:
        """Adds the die of the action `Die` if there is room for it, and says whether there was."""
        added = self._dice.read(text)
        sizes = zip((self.hand + added).sizes, self._room, strict=True)
        if fits := len(added) == 1 and all(size <= most for size, most in sizes):
            self.tapped.append(added)
        return fits

    def remove(self, position: int) -> None:
        if position < len(self.tapped):
            removed = self.hand.picked([position])
            del self.tapped[max(at for at, tapped in enumerate(self.tapped) if tapped == removed)]

    def keys(self, completes: str | None = None) -> h.Node:
        """Draws the dice so far and the keys for more. `completes` is the move that the last die makes."""
        return [_entered(self._dice, self.hand, self._room), _keys(self._dice, self.hand, self._room, completes)]


def _entered(dice: DiceSet, hand: Hand, room: tuple[int, ...]) -> h.Element:
    missing = tuple(most - size for size, most in zip(hand.sizes, room, strict=True))
    return h.div(".tray.entered", role="group", aria_label=_("Dice"))[
        (
            h.button(
                ".spot",
                id=f"entered-{at}",
                type="button",
                data_action=str(Remove(at)),
                aria_label=_("Take back: {die}", die=die_name(dice, kind, face)),
            )[die(dice.kinds[kind].name, face)]
            for at, (kind, face) in enumerate(hand)
        ),
        (h.span(".spot")[blank] for blank in waiting_dice(dice, missing)),
    ]


def _keys(dice: DiceSet, hand: Hand, room: tuple[int, ...], completes: str | None) -> h.Element:
    rows = []
    for number, kind in enumerate(dice.kinds):
        is_full = hand.sizes[number] >= room[number]
        keys = [
            h.button(
                ".button",
                id=f"enter-{kind.name}-{face}",
                type="button",
                data_action=str(Die(str(dice.one(number, face)))),
                data_move=completes if not is_full and len(hand) + 1 == sum(room) else None,
                aria_label=die_name(dice, number, face),
                aria_disabled="true" if is_full else None,
                title=_("No such die is left.") if is_full else None,
            )[die(kind.name, face)]
            for face in kind.faces
        ]
        rows.append(h.div[keys])
    return h.div(".keys", role="group", aria_label=_("Keys for dice"))[rows]
