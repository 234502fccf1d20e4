"""Marks who plays “Spot it yourself” at a table on several phones, so that a big screen gives nothing away.

It is noted among the record's guesses, which reach the other phones.
"""

from typing import TYPE_CHECKING

from knobel.core.guess import with_guess

if TYPE_CHECKING:
    from knobel.screens.board.play import Play

_KIND = "spotter"


def note_who_spots(play: "Play") -> None:
    """Notes this phone's setting for each of its players, unless the table knows it already."""
    if play.source.latest.state.over:
        return
    for who in play.source.latest.setup.people:
        if (who.seat in _spotters(play)) != play.spots_it:
            play.source.note_guesses(with_guess(play.source.latest.guesses, 0, who.seat, _KIND, int(play.spots_it)))


def spotters_elsewhere(play: "Play") -> frozenset[int]:
    """A bot that stands in for one of them has nothing to spot."""
    return _spotters(play) & frozenset(play.audience) - {who.seat for who in play.table.setup.people}


def _spotters(play: "Play") -> frozenset[int]:
    return frozenset(guess.seat for guess in play.source.latest.guesses if guess.kind == _KIND and guess.value)
