"""Decides, for the awards of all games, who holds a record and who gets which title."""

from collections.abc import Iterable, Mapping, Sequence

from knobel.core.errors import N_
from knobel.widgets.extras import Award, LuckyThrow
from knobel.widgets.language import _, listed, ngettext, percent, translate
from knobel.widgets.players import Player

UNLIKELY = 0.3  # the chance below which a throw is worth telling
_FOR_ANYONE = (N_("Good company"), N_("A good sport"), N_("Unshakeable"), N_("One to watch"), N_("Heart of the table"))


def holders(figures: Mapping[int, float]) -> list[int]:
    """Returns the seats with the highest figure."""
    return [seat for seat, figure in figures.items() if round(max(figures.values()) - figure, 9) == 0]


def best_guesser(seats: Sequence[int], title: str, fact: str, players: Sequence[Player]) -> Award:
    """It outweighs all other awards. The first of several equals gets it, and the rest are named."""
    if others := [players[seat].name for seat in seats[1:]]:
        fact = _("{fact}, level with {names}", fact=fact, names=listed(others))
    return Award(seats[0], title, fact, 1)


def calls_in_words(calls: int, mean_error: float) -> str:
    off = ngettext("{n} percentage point", "{n} percentage points", round(mean_error))
    return ngettext("{n} call, off by {off}", "{n} calls, off by {off} on average", calls, off=off)


def luckiest_throw(throws: Iterable[tuple[Sequence[int], LuckyThrow]]) -> list[Award]:
    """Each throw comes with the seats that it served."""
    unlikely = [(seats, throw) for seats, throw in throws if throw.chance < UNLIKELY]
    least = min((round(throw.chance, 12) for _seats, throw in unlikely), default=0)
    return [
        Award(seat, _("The luckiest throw"), f"{throw.caption}: {percent(throw.chance, 1)}", 0.98 - least, throw)
        for seats, throw in unlikely
        for seat in seats
        if round(throw.chance, 12) == least
    ]


def one_each(awards: Iterable[Award], seats: int) -> dict[int, Award]:
    """Returns one award for each seat. The most remarkable are given first, and no title twice."""
    fact = _("stayed to the very end")
    for_anyone = (Award(seat, translate(title), fact, 0) for title in _FOR_ANYONE for seat in range(seats))
    given: dict[int, Award] = {}
    for award in [*sorted(awards, key=lambda award: -award.weight), *for_anyone]:
        if award.seat not in given and all(award.title != other.title for other in given.values()):
            given[award.seat] = award
    return given
