"""Lists the lengths in which Bidding Dice is offered."""

from knobel.bidding.rules.state import MOST_ROUNDS
from knobel.core.lengths import FULL, MEDIUM, SHORT, Duration, Lengths
from knobel.widgets.language import ngettext


def lengths() -> Lengths:
    units = {SHORT: 3, MEDIUM: 5, FULL: MOST_ROUNDS}
    return Lengths("rounds", units, _rounds, Duration(base=-4.3, per_person=7.5, per_bot=6.5, without_bots=36.0))


def _rounds(count: int) -> str:
    return ngettext("{n} round", "{n} rounds", count)
