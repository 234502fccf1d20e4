"""What the entries on a pad of Bean Dice add up to."""

from dataclasses import dataclass, replace

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.core.pad_entry import CARD, MOST_POINTS, SCORE, Entry, unknown_entry
from knobel.core.seats import replaced

ORDER, HARVEST, DONE = "order", "harvest", "done"


@dataclass(frozen=True)
class Tally:
    edition: Edition
    target: int
    farms: tuple[Farm, ...]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(farm.taler_at_the_end if self.over else farm.taler for farm in self.farms)

    @property
    def over(self) -> bool:
        return any(farm.taler >= self.target for farm in self.farms)


def blank(start: State) -> Tally:
    return Tally(start.edition, start.rules.target, start.farms)


def after(tally: Tally, entry: Entry) -> Tally:
    """Entries are taken past the target too: the others still check the throw that reached it."""
    return replace(tally, farms=replaced(tally.farms, entry.seat, _farm_after(tally.farms[entry.seat], entry)))


def harvest_of(tally: Tally, seat: int) -> Entry:
    return Entry(HARVEST, (seat,), str(tally.farms[seat].done))


def restated(entry: Entry, was: Tally, now: Tally) -> Entry:
    """A harvest follows its ticks. One that is left with too few pays nothing, until a tick is put in again."""
    follows = entry.verb == HARVEST and was.farms[entry.seat].done != now.farms[entry.seat].done
    return harvest_of(now, entry.seat) if follows else entry


def _farm_after(farm: Farm, entry: Entry) -> Farm:
    if entry.verb == ORDER:
        return replace(farm, done=min(farm.done + 1, farm.edition.orders))
    if entry.verb == HARVEST:  # it names its orders, since the real card may show more than were ticked
        return Farm(farm.edition, farm.taler + farm.edition.taler_for(entry.number(0, farm.edition.orders)))
    if entry.verb == CARD:
        return replace(farm, active=farm.edition.read_card(entry.detail))
    if entry.verb == SCORE:
        return replace(farm, taler=entry.number(0, MOST_POINTS))
    if entry.verb == DONE:
        return replace(farm, done=entry.number(0, farm.edition.orders))
    raise unknown_entry(entry)
